package main

import (
	"testing"

	"github.com/nimsum/nimsum/solve/internal/cases"
	"github.com/nimsum/nimsum/solve/judge"
)

func TestJudgesCases(t *testing.T) {
	for _, p := range judge.Problems() {
		for _, c := range cases.Load(t, p.Name) {
			for _, strict := range []string{"-strict=false", "-strict"} {
				if got := nimsum(c.Input, p.Name, strict); got.status != 0 || !cases.Same(got.stdout, c.Output) {
					t.Errorf("%s %s: got %.200v, want %.200q", c.Name, strict, got, c.Output)
				}
			}
		}
	}
}
