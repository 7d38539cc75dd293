package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
)

// The README has its table, and then a few lines of benchstat's, each between such comments.
var figures = regexp.MustCompile(`(?s)(<!-- (figures|report): written by ./benchstat.sh publish -->\n).*?(<!-- end of \w+ -->\n)`)

const howToInstall = `the comparison needs g++ and Highway 1.4.0 (Debian's Highway is too old to compile
the rival). Install g++, then:
  micromamba create -y -p ~/highway -c conda-forge libhwy=1.4.0
and run this again with HIGHWAY=~/highway`

// findHighway tells the benchmarks where the C++ rival's library is.
func (l *lab) findHighway() error {
	dir, _ := filepath.Abs(os.Getenv("HIGHWAY"))
	if _, err := os.Stat(filepath.Join(dir, "include/hwy/contrib/sort/vqsort.h")); err != nil {
		return errors.New(howToInstall)
	}
	l.env = append(l.env, "HIGHWAY="+dir)
	return nil
}

func (l *lab) publish(ctx context.Context) error {
	if err := l.findHighway(); err != nil {
		return err
	}
	s, err := l.buildOurs(ctx)
	if err != nil {
		return err
	}
	if err := s.runRounds(ctx, only("")); err != nil {
		return err
	}
	return l.render(ctx, s.run.text)
}

func (l *lab) rerender(ctx context.Context) error {
	raw, err := os.ReadFile(filepath.Join(l.root, "results", "run.txt"))
	if err != nil {
		return err
	}
	return l.render(ctx, raw)
}

func (l *lab) render(ctx context.Context, raw []byte) error {
	files, err := l.publication(ctx, raw)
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
func (l *lab) publication(ctx context.Context, raw []byte) (map[string][]byte, error) {
	r, err := parseRun("the run", raw)
	if err != nil {
		return nil, err
	}
	for _, family := range []string{"Process", "Solve", "Ladder", "Scale"} {
		if len(r.family(family)) == 0 {
			return nil, fmt.Errorf("the run lacks Benchmark%s", family)
		}
	}
	files := map[string][]byte{"results/run.txt": raw, "results/README.md": resultsPage(r)}
	var errs [5]error
	files["results/cpp.svg"], errs[0] = rivalChart(r)
	files["results/ladder.svg"], errs[1] = ladderChart(r)
	files["results/scale.svg"], errs[2] = scaleChart(r)
	files["results/report.txt"], errs[3] = l.textReport(ctx, r)
	files["README.md"], errs[4] = l.readme(ctx, r)

	byPath := map[string][]byte{}
	for name, content := range files {
		byPath[filepath.Join(l.root, name)] = content
	}
	return byPath, errors.Join(errs[:]...)
}

func (l *lab) readme(ctx context.Context, r *savedRun) ([]byte, error) {
	text, err := os.ReadFile(filepath.Join(l.root, "README.md"))
	if err != nil {
		return nil, err
	}
	report, err := l.benchstat(ctx, []string{"-col=/impl@(naive onecore)", "-filter=.unit:sec/op", "-table=", "-ignore=.config"}, "Solve", r)
	if err != nil {
		return nil, err
	}
	if len(figures.FindAll(text, -1)) != 2 {
		return nil, errors.New("README.md has lost the comments that mark its figures")
	}
	content := map[string]string{"figures": headline(r), "report": "```\n" + string(report) + "```\n"}
	return figures.ReplaceAllFunc(text, func(old []byte) []byte {
		parts := figures.FindSubmatch(old)
		return fmt.Appendf(nil, "%s\n%s\n%s", parts[1], content[string(parts[2])], parts[3])
	}), nil
}
