package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/nimsum/nimsum/bench/internal/summary"
	"github.com/nimsum/nimsum/solve/judge"
)

// race has BenchmarkRace time the user's program beside naive and nimsum.
func (l *lab) race(ctx context.Context, problemName string) error {
	problem, ok := judge.Find(problemName)
	if !ok {
		return fmt.Errorf(`unknown problem %q; "nimsum list" names them`, problemName)
	}
	if len(l.contestant) == 0 {
		return errors.New("race needs your program after --, as in: race poj1704 -- ./a.out")
	}
	if _, err := exec.LookPath(l.contestant[0]); err != nil {
		return err
	}
	dir, err := os.Getwd()
	if err != nil {
		return err
	}
	entry := summary.Contestant{Problem: problem.Name, Command: l.contestant, Dir: dir, Timeout: l.timeout, Failures: filepath.Join(l.scratch, "failures")}
	encoded, _ := json.Marshal(entry) // its fields cannot fail
	l.env = append(l.env, summary.RaceVariable+"="+string(encoded))

	err = l.runOurs(ctx, only("Race"))
	failures, _ := os.ReadFile(entry.Failures)
	if failures == nil {
		return err
	}
	fmt.Fprintf(l.stderr, "\n%s failed:\n%s", strings.Join(l.contestant, " "), failures)
	if problem.Name == "poj1704" {
		fmt.Fprintln(l.stderr, "Only the workload judge keeps to the statement's limits.")
	}
	return exitStatus(1)
}
