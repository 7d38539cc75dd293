package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// The README's figures stand between these two lines.
const (
	figuresStart = "<!-- figures: written by ./benchstat.sh publish -->\n"
	figuresEnd   = "<!-- end of figures -->\n"
)

func (l *lab) publish(ctx context.Context) error {
	if _, err := highway(); err != nil {
		return err
	}
	s, err := l.build(ctx, workingTree, selection{Regexp: regexp.MustCompile(""), processes: true, rivals: true})
	if err != nil {
		return err
	}
	if err := s.runRounds(ctx); err != nil {
		return err
	}
	return l.render(s.output.Bytes())
}

func (l *lab) rerender() error {
	raw, err := os.ReadFile(filepath.Join(l.root, "results", "run.txt"))
	if err != nil {
		return err
	}
	return l.render(raw)
}

func (l *lab) render(raw []byte) error {
	files, err := l.publication(raw)
	if err != nil {
		return err
	}
	if err := save(files); err != nil {
		return err
	}
	_, err = fmt.Fprintln(l.stdout, "Rewrote results/ and the README's figures.")
	return err
}

// publication returns, by path, every file that is made from a full run.
func (l *lab) publication(raw []byte) (map[string][]byte, error) {
	r, err := parseRun("the run", raw)
	if err != nil {
		return nil, err
	}
	for _, family := range []string{"Process", "Ladder", "Scale"} {
		if r.rows(family) == nil {
			return nil, fmt.Errorf("the run lacks Benchmark%s", family)
		}
	}
	files := map[string][]byte{"results/run.txt": raw, "results/README.md": summary(r), "results/report.txt": runReport(r).render("text")}
	var errs [4]error
	files["results/cpp.svg"], errs[0] = rivalChart(r)
	files["results/ladder.svg"], errs[1] = ladderChart(r)
	files["results/scale.svg"], errs[2] = scaleChart(r)
	files["README.md"], errs[3] = l.readmeWith(headline(r))

	byPath := map[string][]byte{}
	for name, content := range files {
		byPath[filepath.Join(l.root, name)] = content
	}
	return byPath, errors.Join(errs[:]...)
}

func (l *lab) readmeWith(figures string) ([]byte, error) {
	text, err := os.ReadFile(filepath.Join(l.root, "README.md"))
	if err != nil {
		return nil, err
	}
	before, rest, _ := strings.Cut(string(text), figuresStart)
	_, after, found := strings.Cut(rest, figuresEnd)
	if !found {
		return nil, errors.New("README.md has lost the comments that mark its figures")
	}
	return []byte(before + figuresStart + figures + figuresEnd + after), nil
}
