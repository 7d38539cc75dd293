package main

import (
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/nimsum/nimsum/internal/testutil"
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
		loop   string
		copies bool
	}{
		{loop: "for _, e := range edges { use(&e.w) }", copies: true},
		{loop: "for _, e := range edges { e.pointer() }", copies: true},
		{loop: "for _, e := range edges { func() { use(e) }() }", copies: true},
		{loop: "for _, e := range edges { use(e.value(), &e.list[0], e.list[:], &e.next.w, e.next.pointer()) }"},
		{loop: "func() { for _, e := range edges { use(e) } }()"},
		{loop: "for e := new(edge); e.pointer(); e = e.next { use(&e.w) }"},
	} {
		t.Run(c.loop, func(t *testing.T) {
			t.Parallel()
			status, source, stderr := onefile("", "-go", "1.18", loopModule(t, c.loop, "go1.22"))
			copies := strings.Contains(source, "e := e\n")
			if status != 0 || copies != c.copies || stderr != "" {
				t.Errorf("status %d, %q\n%s", status, stderr, source)
			}
		})
	}
}

func TestClosuresSeeWhatTheSourceMeans(t *testing.T) {
	const loop = `var later []func()
		for i := 0; i < 3; i++ { later = append(later, func() { print(i) }) }
		for _, f := range later { f() }`
	for language, want := range map[string]string{"go1.21": "333", "go1.22": "012"} {
		status, source, stderr := onefile("", loopModule(t, loop, language))
		if status != 0 || stderr != "" {
			t.Fatalf("%s: status %d, %s", language, status, stderr)
		}
		for _, g := range testutil.GosSince(t, "go1.18") {
			if got := runAlone(t, g, source, ""); got != want {
				t.Errorf("%s source prints %s on %s, want %s", language, got, g.Version, want)
			}
		}
	}
}

func TestLoopsThatAreRefused(t *testing.T) {
	for _, c := range []struct{ language, loop, want string }{
		{"go1.21", "for e := range make(chan int) { use(&e) }", "all iterations share e"},
		{"go1.21", "var e [2]int; for e := range e { use(&e) }", "all iterations share e"},
		{"go1.21", "again: for _, e := range edges { use(&e); goto again }", "goto cannot jump"},
		{"go1.22", "again: for e := 0; use(&e); { goto again }", "goto cannot jump"},
	} {
		status, source, stderr := onefile("", loopModule(t, c.loop, c.language))
		if status != 1 || source != "" || !strings.Contains(stderr, "main.go:7:") || !strings.Contains(stderr, c.want) {
			t.Errorf("%s: status %d, %q", c.loop, status, stderr)
		}
	}
}
