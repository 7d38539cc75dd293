package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/nimsum/nimsum/bench/internal/summary"
)

// The README has its figures between such comments.
var figures = regexp.MustCompile(`(?s)(<!-- figures: written by ./benchstat.sh publish -->\n).*?(<!-- end of figures -->\n)`)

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
	l.defaultTo(6, 100*time.Millisecond)
	if err := s.runRounds(ctx, only("")); err != nil {
		return err
	}
	l.rounds *= 3 // more, for the figures that are quoted
	if err := s.runRounds(ctx, only("Process").without(func(name string) bool { return strings.Contains(name, "/from=pipe/") })); err != nil {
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
	for _, family := range []string{"Process", "Solve", "Ladder", "Size"} {
		if len(r.family(family)) == 0 {
			return nil, fmt.Errorf("the run lacks Benchmark%s", family)
		}
	}
	files := map[string][]byte{"results/run.txt": raw, "results/README.md": resultsPage(r)}
	var errs [3]error
	files["results/size.svg"], errs[0] = sizeChart(r)
	files["results/report.txt"], errs[1] = l.narrowReport(ctx, r)
	files["README.md"], errs[2] = os.ReadFile(filepath.Join(l.root, "README.md"))
	marks := figures.FindSubmatch(files["README.md"])
	if marks == nil {
		return nil, errors.New("README.md has lost the comments that mark its figures")
	}
	files["README.md"] = figures.ReplaceAllLiteral(files["README.md"], fmt.Appendf(nil, "%s\n%s\n%s", marks[1], headline(r), marks[2]))

	byPath := map[string][]byte{}
	for name, content := range files {
		byPath[filepath.Join(l.root, name)] = content
	}
	return byPath, errors.Join(errs[:]...)
}

// narrowReport has benchstat set each implementation beside its baseline, in a table that fits a screen.
func (l *lab) narrowReport(ctx context.Context, r *savedRun) (report []byte, err error) {
	for _, f := range summary.Families(r.summary()) {
		impls := f.Impls()
		for _, impl := range impls[1:] {
			flags := []string{"-col=/impl@(" + impls[0] + " " + impl + ")", "-filter=.unit:(sec/op OR allocs/op OR peak-B)", "-table=", "-ignore=.config"}
			tables, err := l.benchstat(ctx, flags, f.Name(), r)
			if err != nil {
				return nil, err
			}
			report = fmt.Appendln(report, string(tables))
		}
	}
	return report, nil
}
