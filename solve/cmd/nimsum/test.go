package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/nimsum/nimsum/internal/solution"
)

// test is nimsum test.
func (c console) test(args []string) error {
	t := &trial{checkerNeedsAnswer: true}
	operands, err := t.parse(new(flag.FlagSet), args)
	if err != nil {
		return err
	}
	if len(t.solution) == 0 || len(operands) != 1 {
		return badUsage("give a folder, and then your program after --, as in: nimsum test samples -- ./a.out")
	}
	dir := operands[0]
	names, err := casesIn(dir)
	if err != nil {
		return usageError{err}
	}
	ctx, finish, err := t.begin()
	defer finish()
	if err != nil {
		return usageError{err}
	}

	width := len(slices.MaxFunc(names, func(a, b string) int { return len(a) - len(b) }))
	var firstFailure string // its report
	failed, unchecked := 0, 0
	for _, name := range names {
		o, hasAnswer, err := c.tryCase(ctx, t, filepath.Join(dir, name))
		if err != nil {
			return c.abandon(t, fmt.Errorf("%s: %w", name, err))
		}
		verdict, shown := "ok", ""
		switch {
		case o.Cause != nil:
			verdict = verdictOf(o.Fault())
			failed++
			if failed == 1 {
				firstFailure = "\n" + name + " is the first to fail.\nInput:\n" + excerpt(o.Input, noPlace) + describe(&o.Failure, hasAnswer, "")
			}
		case !hasAnswer && t.interactor.words == nil:
			verdict, shown = "no answer", excerpt(o.Got, noPlace)
			unchecked++
		}
		if err := c.print(fmt.Sprintf("%-*s  %-9s  %8s  %s\n%s", width, name, verdict, o.cost.Time(), o.cost.Memory(), shown)); err != nil {
			return usageError{err}
		}
	}
	if failed > 0 {
		return cmp.Or(c.print(firstFailure), fmt.Errorf("%d of %d cases failed", failed, len(names)))
	}
	summary := fmt.Sprintf("%d of %d cases are right.", len(names)-unchecked, len(names))
	if unchecked > 0 {
		summary += fmt.Sprintf(" %d had no answer to check against.", unchecked)
	}
	return c.pass(t, summary)
}

// verdictOf names the way in which a case has failed.
func verdictOf(fault solution.Fault) string {
	switch fault {
	case solution.Crash:
		return "crashed"
	case solution.TimeOut:
		return "too slow"
	case solution.TooMuchOutput:
		return "flooded"
	}
	return "wrong"
}

// casesIn returns each NAME that has a file NAME.in, in natural order: 2 comes before 10.
func casesIn(dir string) (names []string, err error) {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		name, isInput := strings.CutSuffix(entry.Name(), ".in")
		if isInput && !entry.IsDir() && !strings.HasPrefix(name, "._") { // macOS packs such files beside the real ones
			names = append(names, name)
		}
	}
	if err == nil && names == nil {
		err = fmt.Errorf("%s has no cases: a case is NAME.in, with its answer in NAME.out or NAME.ans", dir)
	}
	digits := regexp.MustCompile(`\d+`)
	padded := func(name string) string {
		return digits.ReplaceAllStringFunc(name, func(number string) string { return fmt.Sprintf("%020s", number) })
	}
	slices.SortStableFunc(names, func(a, b string) int { return strings.Compare(padded(a), padded(b)) })
	return names, err
}

// tryCase takes the path of a case's files, less their extensions.
func (c console) tryCase(ctx context.Context, t *trial, stem string) (o *outcome, hasAnswer bool, err error) {
	input, err := c.readText(stem + ".in")
	if err != nil {
		return nil, false, err
	}
	var answer []byte
	for _, extension := range []string{".out", ".ans"} {
		text, err := c.readText(stem + extension)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			continue
		case err != nil:
			return nil, false, err
		case hasAnswer && t.tokens.Compare(text, answer) != nil:
			return nil, false, errors.New("its .out and its .ans differ; remove the one that is not the right answer")
		}
		answer, hasAnswer = text, true
	}
	if err := errors.Join(t.write(inputFile, input), t.write(answerFile, answer)); err != nil {
		return nil, false, err
	}
	o, err = t.try(ctx, filepath.Base(stem), hasAnswer)
	return o, hasAnswer, err
}

// readText returns a file as a judge would have it: in UTF-8, with no byte order mark, and with
// an LF at the end of each line.
func (c console) readText(path string) (text []byte, err error) {
	err = c.withInput([]string{path}, func(in io.Reader) (err error) {
		text, err = io.ReadAll(in)
		return err
	})
	text = bytes.ReplaceAll(bytes.TrimPrefix(text, []byte("\ufeff")), []byte("\r\n"), []byte("\n"))
	text = bytes.ReplaceAll(bytes.TrimSuffix(text, []byte("\x1a")), []byte("\r"), []byte("\n"))
	if len(text) > 0 && text[len(text)-1] != '\n' {
		text = append(text, '\n')
	}
	return text, err
}
