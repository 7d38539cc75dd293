package main

import (
	"strings"
	"testing"

	"golang.org/x/tools/txtar"
)

func loopModule(t *testing.T, loop, goVersion string) string {
	program := `-- main.go --
		package main
		type edge struct { w int; list []int; next *edge }
		func (e *edge) pointer() bool { return e.w > 0 }
		func (e edge) value() bool { return e.w > 0 }
		var edges []edge
		func use(...any) bool { return true }
		func main() { ` + loop + ` }`
	return module(t, txtar.Parse([]byte(program)), goVersion)
}

func TestWhichLoopsAreCopied(t *testing.T) {
	for _, c := range []struct {
		loop          string
		copies, warns bool
	}{
		{loop: "for _, e := range edges { use(&e.w) }", copies: true},
		{loop: "for _, e := range edges { e.pointer() }", copies: true},
		{loop: "for _, e := range edges { func() { use(e) }() }", copies: true},
		{loop: "for _, e := range edges { use(e.value(), &e.list[0], e.list[:], &e.next.w, e.next.pointer()) }"},
		{loop: "func() { for _, e := range edges { use(e) } }()"},
		{loop: "for e := new(edge); e.pointer(); e = e.next { use(&e.w) }"},
		{loop: "for e := (edge{}); e.pointer(); {}", warns: true},
		{loop: "for e := 0; e < 2; func() { e++ }() {}", warns: true},
	} {
		t.Run(c.loop, func(t *testing.T) {
			t.Parallel()
			status, source, stderr := onefile("", "-go", "1.18", loopModule(t, c.loop, "go1.22"))
			copies := strings.Contains(source, "e := e\n")
			warns := strings.Contains(stderr, "main.go:7:")
			if status != 0 || copies != c.copies || warns != c.warns {
				t.Errorf("status %d, %q\n%s", status, stderr, source)
			}
		})
	}
}

func TestSourceWhoseIterationsShareVariables(t *testing.T) {
	dir := loopModule(t, "for _, e := range edges { use(&e) }", "go1.21")
	for release, warns := range map[string]bool{"1.18": false, "1.22": true} {
		status, source, stderr := onefile("", "-go", release, dir)
		if status != 0 || strings.Contains(source, "e := e\n") || strings.Contains(stderr, "share e") != warns {
			t.Errorf("-go %s: status %d, %q\n%s", release, status, stderr, source)
		}
	}
}
