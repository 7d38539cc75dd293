package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"time"
)

// profile covers only the timed loops of nimsum's own rows: not the making of their
// inputs, and no baseline unless the pattern picks nothing else.
func (l *lab) profile(ctx context.Context, chosen selection) error {
	path, err := l.destination("latest.pprof")
	if err != nil {
		return err
	}
	s, err := l.buildOurs(ctx)
	if err != nil {
		return err
	}
	rows := s.among(chosen.toRun().withoutBaselines(s.rows))
	if len(rows) == 0 {
		return chosen.nothingMatches()
	}
	l.defaultTo(1, max(3*time.Second/time.Duration(len(rows)), 300*time.Millisecond))
	for _, r := range rows {
		fmt.Fprintln(l.stderr, "profiling", r.name)
		if _, err := r.runInto(ctx, s.run, l.benchtime, "NIMSUM_BENCH_PROFILES="+l.scratch); err != nil {
			return err
		}
	}
	parts, _ := filepath.Glob(filepath.Join(l.scratch, "*.pprof"))
	if parts == nil {
		return errors.New("a whole process cannot be profiled; Solve has the main job, and Read and Write have fastio")
	}
	pprof := func(flags ...string) ([]byte, error) {
		return execute(ctx, l.root, nil, append(append([]string{"go", "tool", "pprof"}, flags...), parts...)...)
	}
	merged, err := pprof("-proto")
	if err != nil {
		return err
	}
	top, err := pprof("-top", "-nodecount=20")
	if err != nil {
		return err
	}
	if err := save(map[string][]byte{path: merged}); err != nil {
		return err
	}
	_, err = fmt.Fprintf(l.stdout, "%s\nThe profile is saved. To explore it: go tool pprof %s\n", wordyNames.ReplaceAll(top, nil), path)
	return err
}

// wordyNames matches what pprof's names say and a reader does not need.
var wordyNames = regexp.MustCompile(`github\.com/nimsum/nimsum/(\w+/)*|go\.shape\.`)
