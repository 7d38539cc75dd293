package main

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// report runs benchmarks, saves the run and prints its tables.
func (l *lab) report(ctx context.Context, selection string, withRivals bool) error {
	path := cmp.Or(l.output, filepath.Join(l.root, "results", "latest.txt"))
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return fmt.Errorf("%s is a folder; -o takes a file", path)
	} else if _, err := os.Stat(filepath.Dir(path)); err != nil && l.output != "" {
		return err
	}
	raw, err := l.measure(ctx, selection, withRivals)
	if err != nil {
		return err
	}
	tables, err := l.benchstat(ctx, raw, "sec/op")
	if err != nil {
		return err
	}
	if err := save(map[string][]byte{path: raw}); err != nil {
		return err
	}
	_, err = fmt.Fprintf(l.stdout, "%s\nThe run is saved in %s.\n", tables, path)
	return err
}

// benchstat gives each family its own tables, as each has its own columns. The
// first of them is the baseline, which a run always lists first.
func (l *lab) benchstat(ctx context.Context, raw []byte, units ...string) ([]byte, error) {
	r, err := parseRun("the run", raw)
	if err != nil {
		return nil, err
	}
	var tables, stderr bytes.Buffer
	fmt.Fprintln(&tables, r.machine())
	for _, family := range r.families() {
		filter := fmt.Sprintf(".name:%s .unit:(%s)", family, strings.Join(units, " OR "))
		cmd := exec.CommandContext(ctx, "go", "tool", "benchstat", "-col", "/impl", "-table", "", "-ignore", ".config", "-filter", filter, "-")
		cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = l.root, bytes.NewReader(raw), &tables, &stderr
		if fmt.Fprintln(&tables); cmd.Run() != nil {
			return nil, fmt.Errorf("benchstat failed: %s", &stderr)
		}
	}
	return tables.Bytes(), nil
}

// save replaces files, each of them whole, and none until all have been written.
func save(files map[string][]byte) error {
	const suffix = ".partial"
	for path, content := range files {
		defer os.Remove(path + suffix)
		if err := os.WriteFile(path+suffix, content, 0o644); err != nil {
			return err
		}
	}
	for path := range files {
		if err := os.Rename(path+suffix, path); err != nil {
			return err
		}
	}
	return nil
}
