package main

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"regexp"
	"strings"

	"github.com/nimsum/nimsum/internal/workload"
	"github.com/nimsum/nimsum/solve/gen"
	"github.com/nimsum/nimsum/solve/judge"
)

// race times the user's program beside naive and nimsum. An input that it fails on
// is named, and left out.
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
	path, err := l.destination("latest.txt")
	if err != nil {
		return err
	}
	s, err := l.build(ctx, workingTree, selection{Regexp: regexp.MustCompile(""), onlyProcesses: true})
	if err != nil {
		return err
	}
	if err := s.buildPrograms(ctx, "stopwatch", "naive", "nimsum"); err != nil {
		return err
	}
	var failures []error
	for _, row := range raceRows(problem.Name) {
		name := fmt.Sprintf("Race/problem=%s/%s/impl=", problem.Name, row.name)
		in := &input{problem: problem.Name, generate: row.generate}
		yours := &job{name: name + "yours", command: l.contestant, input: in}
		if err := s.check(ctx, yours); errors.As(err, new(*jobFailure)) {
			failures = append(failures, err)
			fmt.Fprintf(&s.output, "--- FAIL: Benchmark%s\n", yours.name)
			continue
		} else if err != nil {
			return err
		}
		s.jobs = append(s.jobs,
			&job{name: name + "naive", command: []string{s.program("naive"), problem.Name}, input: in, checked: true},
			yours,
			&job{name: name + "nimsum", command: []string{s.program("nimsum"), problem.Name}, env: l.environment(), input: in})
	}
	if len(s.jobs) > 0 {
		if err := s.runAndReport(ctx, path); errors.As(err, new(*jobFailure)) {
			failures = append(failures, err)
		} else if err != nil {
			return err
		}
	}
	if len(failures) == 0 {
		return nil
	}
	fmt.Fprintf(l.stderr, "\n%s failed:\n%v\n", strings.Join(l.contestant, " "), errors.Join(failures...))
	if problem.Name == "poj1704" {
		fmt.Fprintln(l.stderr, "Only the workload judge keeps to the statement's limits.")
	}
	return exitStatus(1)
}

type raceRow struct {
	name     string
	generate func() []byte
}

// raceRows are the main job's workloads, or else each shape at the statement's limits.
func raceRows(problem string) (rows []raceRow) {
	if problem == "poj1704" {
		for _, w := range workload.All {
			rows = append(rows, raceRow{"workload=" + w.Name, w.Text})
		}
		return rows
	}
	for _, shape := range gen.Shapes(problem) {
		rows = append(rows, raceRow{"shape=" + shape.Name, func() []byte { return shape.Text(gen.Max, 1) }})
	}
	return rows
}
