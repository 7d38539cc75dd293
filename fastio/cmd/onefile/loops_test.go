package main

import (
	"strings"
	"testing"
)

func TestLoopVariableWarnings(t *testing.T) {
	bodies := map[string]bool{
		"best = &e":                                      true,
		"pointer = &e.w":                                 true,
		"p := &i; pointer = p":                           true,
		"all = append(all, []*int{&i})":                  true,
		"all = append(all, e.row[:])":                    true,
		"f := func() { _ = i }; all = append(all, f)":    true,
		"later = func() { _ = i }":                       true,
		"defer func() { _ = i }()":                       true,
		"func() { _ = i }()":                             false,
		"use(&i, func() { _ = e })":                      false,
		"var f func(); f = func() { _ = i; f() }; f()":   false,
		"j := i; pointer = &j; best = &edges[i]":         false,
		"pointer = &e.list[0]; all = append(all, e.row)": false,
	}
	for body, warns := range bodies {
		t.Run(body, func(t *testing.T) {
			t.Parallel()
			program := `package main
				type edge struct { w int; row [2]int; list []int }
				var (edges []edge; best *edge; pointer *int; all []any; later func())
				func use(...any) {}
				func main() { for i, e := range edges { _, _ = i, e; ` + body + ` } }`
			if status, _, stderr := onefile(program, "-"); status != 0 || strings.Contains(stderr, "stdin.go:5:") != warns {
				t.Errorf("status %d, %q", status, stderr)
			}
		})
	}
}
