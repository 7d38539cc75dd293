package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/perf/benchfmt"

	"github.com/nimsum/nimsum/bench/internal/summary"
)

// benchstatTables sets several runs side by side, or else the implementations of one. Those
// differ from family to family, so each gets its own tables, unless the user has laid them out.
func (l *lab) benchstatTables(ctx context.Context, runs []*savedRun) ([]byte, error) {
	flags := l.benchstatFlags
	hasImpls := slices.ContainsFunc(runs[0].benchmarks, func(b *benchmark) bool { return b.impl != "" })
	placesImpl := slices.ContainsFunc(flags, func(flag string) bool { return !strings.HasPrefix(flag, "-filter") && strings.Contains(flag, "/impl") })
	byImpl := len(runs) == 1 && hasImpls && !l.given["col"] && !placesImpl
	if byImpl {
		flags = append([]string{"-col=/impl"}, flags...)
	}
	if !byImpl || l.given["row"] || l.given["table"] {
		return l.benchstat(ctx, flags, "", runs...)
	}
	var parts [][]byte
	for _, f := range summary.Families(runs[0].summary()) {
		tables, err := l.benchstat(ctx, flags, f.Name(), runs[0])
		if err != nil {
			return nil, err
		}
		if len(tables) > 0 {
			parts = append(parts, tables)
		}
	}
	return bytes.Join(parts, []byte("\n")), nil
}

// benchstat runs the version in our go.mod, on one family or, for "", on all.
func (l *lab) benchstat(ctx context.Context, flags []string, family string, runs ...*savedRun) ([]byte, error) {
	if l.benchstatPath == "" {
		// With GOCACHEPROG, Go would not keep the program.
		path, err := execute(ctx, l.root, []string{"GOCACHEPROG=", "GOWORK=off", "GOFLAGS=-mod=readonly"}, "go", "tool", "-n", "benchstat")
		if err != nil {
			return nil, err
		}
		l.benchstatPath = strings.TrimSpace(string(path))
	}
	args := append([]string{l.benchstatPath}, flags...)
	args = append(args, "--")
	for i, r := range runs {
		path := filepath.Join(l.scratch, fmt.Sprint("run", i))
		if err := os.WriteFile(path, r.forBenchstat(family), 0o600); err != nil {
			return nil, err
		}
		args = append(args, strings.ReplaceAll(r.label, "=", ":")+"="+path)
	}
	var complaint bytes.Buffer
	cmd := exec.CommandContext(ctx, args[0], args[1:]...)
	cmd.Stderr = &complaint
	tables, err := cmd.Output()
	if complaint.Len() > 0 { // it exits with 0 even then
		return nil, errors.New(strings.TrimSpace(complaint.String()))
	}
	return tables, err
}

// forBenchstat writes a family's results, with naive's first, which makes that the base.
func (r *savedRun) forBenchstat(family string) []byte {
	var text bytes.Buffer
	w := benchfmt.NewWriter(&text)
	for _, unit := range r.units {
		_ = w.Write(unit) // a Buffer cannot fail
	}
	for _, wantsNaive := range []bool{true, false} {
		for _, b := range r.benchmarks {
			isWanted := (family == "" || b.family == family) && (b.impl == "naive") == wantsNaive
			for _, result := range b.results {
				if isWanted && len(result.Values) > 0 {
					_ = w.Write(result)
				}
			}
		}
	}
	return text.Bytes()
}
