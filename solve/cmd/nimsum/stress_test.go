package main

import (
	"os"
	"runtime"
	"strings"
	"testing"

	"github.com/nimsum/nimsum/internal/workload"
	"github.com/nimsum/nimsum/solve/gen"
)

func TestStress(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs a Unix shell")
	}
	install(t)
	saved := t.TempDir() + "/in.txt"
	for _, c := range []struct {
		args, script string
		status       int
		says         string
	}{
		{"cf717d -runs 20", `nimsum cf717d | sed 's/$/01\r/'`, 0, "No difference in 20 runs"},
		{"cf705b -runs 20", `nimsum cf705b | tr '\n' ' '`, 0, "No difference"},
		{"cf630r -o " + saved, "echo 1", 1, "Input:\n  2\nYour answer:\n  1\nThe right answer:\n  2\nWhy:\n  The second player wins."},
		{"cf630r", "echo oops >&2; exit 3", 1, "exit status 3\n  oops"},
		{"cf630r -timeout 100ms", "sleep 60", 1, "did not end within 100ms"},
		{"cf630r -runs 0", "true", 2, "positive"},
		{"cf630", "true", 2, "unknown problem"},
	} {
		got := nimsum("", append(strings.Fields("stress "+c.args), "--", "sh", "-c", c.script)...)
		if got.status != c.status || !strings.Contains(got.stdout+got.stderr, c.says) {
			t.Errorf("%s on %s: got %+v", c.script, c.args, got)
		}
	}
	if input, _ := os.ReadFile(saved); string(input) != "2\n" {
		t.Errorf("saved %q", input)
	}
	for _, args := range []string{"stress cf630r -- ./missing", "stress cf630r --", "stress cf630r true"} {
		if got := nimsum("", strings.Fields(args)...); got.status != 2 {
			t.Errorf("%s: got %+v", args, got)
		}
	}
}

func TestGenTakesShapeSizeAndWorkload(t *testing.T) {
	for args, want := range map[string][]byte{
		"cf786a -shape odd -seed 5":  gen.Shapes("cf786a")[3].Text(gen.Tiny, 5),
		"cf346a -size tenfold":       gen.Shapes("cf346a")[0].Text(gen.Tenfold, 1),
		"poj1704 -workload judge":    workload.All[0].Text(),
		"cf786a -shape even":         nil,
		"cf786a -workload many":      nil,
		"cf786a -max -size tiny":     nil,
		"poj1704 -workload enormous": nil,
	} {
		if got := nimsum("", strings.Fields("gen "+args)...); got.stdout != string(want) || (got.status == 2) != (want == nil) {
			t.Errorf("%s: got %.200v", args, got)
		}
	}
}
