package main

import (
	"fmt"
	"io"
	"time"
)

// A progress announces each round, and guesses from the last how long is left.
type progress struct {
	out          io.Writer
	round, total int
	began        time.Time
}

func (l *lab) newProgress() *progress { return &progress{out: l.stderr, total: l.rounds} }

func (p *progress) beginRound() {
	p.round++
	if p.round == 1 {
		fmt.Fprintf(p.out, "round 1 of %d, which also makes the inputs\n", p.total)
	} else {
		left := time.Since(p.began) * time.Duration(p.total-p.round+1)
		fmt.Fprintf(p.out, "round %d of %d, about %v left\n", p.round, p.total, left.Round(time.Second))
	}
	p.began = time.Now()
}
