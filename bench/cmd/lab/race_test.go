package main

import (
	"runtime"
	"strings"
	"testing"

	"github.com/nimsum/nimsum/bench/internal/summary"
	"github.com/nimsum/nimsum/internal/testutil"
)

func TestRace(t *testing.T) {
	if !testutil.SlowTestsWanted() {
		t.Skip("builds and races whole programs")
	}
	if runtime.GOOS == "windows" {
		t.Skip("needs a Unix shell")
	}
	dir := t.TempDir()
	if _, err := execute(t.Context(), projectRoot, nil, "go", "build", "-o", dir, "./bench/rivals/naive"); err != nil {
		t.Fatal(err)
	}
	// The script is right, with more decimals, but only on the first input that it is given.
	script := "if [ -e $0/used ] && ! tee $0/latest | cmp -s - $0/used; then echo 2; " +
		"else [ -e $0/used ] || cat >$0/used; $0/naive cf717d <$0/used | sed s/$/01/; fi"
	for _, c := range []struct {
		script string
		status int
		says   string
	}{
		{"$0/naive cf717d | sed s/$/01/", 0, "peak-B"},
		{script, 1, `lopsided/impl=yours: wrong answer: token 1 is "2"`},
		{`test -f /dev/stdin && printf '\357\273\277' && $0/naive cf717d`, 0, "peak-B"},
		{"seq 9999 >&2; kill -ABRT $$", 1, "9999\nsignal SIGABRT"},
		{"yes", 1, "too much output"},
		{"echo oops >&2; exit 3", 1, "oops\nexit status 3"},
	} {
		path := t.TempDir() + "/run.txt"
		status, output := call(t.Context(), projectRoot, "race", "-rounds", "2", "-benchtime", "1x", "-o", path, "CF717D", "--", "sh", "-c", c.script, dir)
		if status != c.status || !strings.Contains(output, c.says) {
			t.Fatalf("%s: status %d\n%s", c.script, status, output)
		}
		if r, err := readRun(path); c.script == script && (err != nil || r.failure == "" || len(r.benchmarks) != 3) {
			t.Errorf("the run with a wrong answer is saved as %+v, %v", r, err)
		} else if status == 0 && (err != nil || len(r.benchmarks) != 6 || r.setting("goos")[0] != runtime.GOOS || len(r.benchmarks[1].of("cpu-ns/op")) != 2) {
			t.Errorf("the run is saved as %+v, %v", r, err)
		}
	}
}

func TestStartUpCanBeGated(t *testing.T) {
	if !testutil.SlowTestsWanted() {
		t.Skip("builds and races whole programs")
	}
	path := t.TempDir() + "/run.txt"
	// The threshold keeps the verdict from hanging on the clock.
	status, output := call(t.Context(), projectRoot, "diff", "-threshold=1e6", "-rounds=4", "-benchtime=1x", "-o", path, ".", ".", "Process/judge/file/(naive|nimsum)")
	r, err := readRun(path)
	if status != 0 || err != nil || !strings.Contains(output, "in 1 benchmarks") {
		t.Fatalf("status %d, %v\n%s", status, err, output)
	}
	// This test's own memory, which is far more, must not count.
	if peak := summary.Median(r.benchmarks[0].of("peak-B")); runtime.GOOS == "linux" && (peak < 1e6 || peak > 10_000<<10) {
		t.Errorf("the peak memory is %g bytes", peak)
	}
}
