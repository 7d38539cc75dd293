package main

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"time"
)

// runRounds runs all the chosen rows of our own benchmarks once a round, so that drift in the
// machine's speed hits them alike.
func (s *side) runRounds(ctx context.Context, chosen selection) error {
	rows := s.among(chosen)
	if len(rows) == 0 {
		return chosen.nothingMatches()
	}
	var names []string
	for _, r := range rows {
		names = append(names, regexp.QuoteMeta(r.name))
	}
	onlyThese := "NIMSUM_BENCH_MATCH=^Benchmark(" + strings.Join(names, "|") + ")$"
	for round := range s.rounds {
		s.announce(round + 1)
		out, err := rows[0].bench(ctx, math.MaxInt64, ".", s.benchtime, onlyThese)
		if err == nil {
			err = s.record(s.run, out)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// A pair is one benchmark on the old side and on the new. A side that lacks it, or is a saved run, is nil.
type pair struct {
	rows      [2]*row
	benchtime string // a count of iterations, once that has been chosen
	rounds    int
}

// pairUp joins the chosen rows that have one name and one folder. So a module may be renamed.
func pairUp(sides [2]*side, chosen selection) (pairs []*pair) {
	byName := map[[2]string]*pair{}
	for i, s := range sides {
		if s == nil {
			continue
		}
		for _, r := range s.among(chosen) {
			key := [2]string{r.folder, r.name}
			if byName[key] == nil {
				byName[key] = new(pair)
				pairs = append(pairs, byName[key])
			}
			byName[key].rows[i] = r
		}
	}
	return pairs
}

func (p *pair) either() *row { return cmp.Or(p.rows[0], p.rows[1]) }

func (p *pair) present() []*row {
	return slices.DeleteFunc(slices.Clone(p.rows[:]), func(r *row) bool { return r == nil })
}

// takeRound runs the sides back to back, so that they meet the machine in the same state.
// They take turns to go first.
func (p *pair) takeRound(ctx context.Context) (err error) {
	if p.rounds == 0 {
		if p.benchtime, err = p.countIterations(ctx); err != nil {
			return err
		}
	}
	rows := p.present()
	if p.rounds%2 == 1 {
		slices.Reverse(rows)
	}
	p.rounds++
	for _, r := range rows {
		if r.result, err = r.runInto(ctx, r.run, p.benchtime); err != nil {
			return err
		}
	}
	return nil
}

// countIterations has go test find how many iterations fill a round on the slower side. A first
// call may warm up, so a round lasts many times as long as that, up to go test's own default.
func (p *pair) countIterations(ctx context.Context) (benchtime string, err error) {
	const firstCalls, goTestsLength = 10, time.Second
	length, err := time.ParseDuration(p.either().benchtime)
	if err != nil {
		return p.either().benchtime, nil // the user has given a count
	}
	for _, r := range p.present() {
		length = max(length, min(firstCalls*r.firstCall, goTestsLength))
	}
	count := math.MaxInt
	for _, r := range p.present() {
		trial, err := r.runInto(ctx, newRun(r.run.label), length.String())
		if err != nil {
			return "", err
		}
		count = min(count, trial.results[0].Iters)
	}
	return fmt.Sprint(count, "x"), nil
}

// takeRounds gives every pair so many rounds.
func (l *lab) takeRounds(ctx context.Context, pairs []*pair) error {
	for round := range l.rounds {
		l.announce(round + 1)
		for _, p := range pairs {
			if err := p.takeRound(ctx); err != nil {
				return err
			}
		}
	}
	return nil
}

// announce says which round begins, and guesses from the last how long is left.
func (l *lab) announce(round int) {
	if round <= 2 { // the first also makes the inputs, and so is no guide
		fmt.Fprintf(l.stderr, "round %d of %d\n", round, l.rounds)
	} else {
		left := time.Since(l.roundBegan) * time.Duration(l.rounds-round+1)
		fmt.Fprintf(l.stderr, "round %d of %d, about %v left\n", round, l.rounds, left.Round(time.Second))
	}
	l.roundBegan = time.Now()
}
