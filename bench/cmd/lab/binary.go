package main

import (
	"bytes"
	"context"
	"debug/buildinfo"
	"errors"
	"fmt"
	"os"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"
)

// A binary is the benchmarks of one package, compiled.
type binary struct {
	*side
	file   string
	dir    string            // where it runs, as under go test
	folder string            // that, from the project's; it tells which binaries of two sides are twins
	source map[string]string // of the benchmarks, by file, if the lab has built it
	isOurs bool
}

// A row is one benchmark of a binary.
type row struct {
	*binary
	name      string
	firstCall time.Duration
	result    *benchmark // once it has had a round
}

// list finds the benchmarks by running each once, as go test cannot list sub-benchmarks.
func (b *binary) list(ctx context.Context, chosen selection) error {
	info, err := buildinfo.ReadFile(b.file)
	if err != nil {
		return err
	}
	b.isOurs = info.Path == ourModule+"/bench.test"
	patterns := []string{"."} // ours skip their work while they are listed
	if !b.isOurs {
		patterns = chosen.forGoTest
	}
	for _, pattern := range patterns {
		out, err := b.bench(ctx, b.timeout, pattern, "1x", "NIMSUM_BENCH_NAMES=1")
		if err != nil {
			return err
		}
		listing := newRun(b.run.label)
		if err := errors.Join(listing.read(out), b.listing.read(slices.Concat(b.header, out))); err != nil {
			return err
		}
		for _, found := range listing.benchmarks {
			r := &row{binary: b, name: found.ownName()}
			if seconds := found.of(timeUnit); len(seconds) > 0 {
				r.firstCall = time.Duration(1e9 * seconds[0])
			}
			b.rows = append(b.rows, r)
		}
		if listing.benchmarks != nil {
			break
		}
	}
	return nil
}

// ownName is the name that b has in a test binary here. On one core, go test adds no
// suffix, so one such as -1024 is part of the name.
func (b *benchmark) ownName() string {
	if runtime.GOMAXPROCS(0) == 1 && b.results != nil {
		return b.results[0].Name.String()
	}
	return b.name
}

var (
	startedBenchmark = regexp.MustCompile(`(?m)^Benchmark\S*$`)
	settingLine      = regexp.MustCompile(`(?m)^\p{Ll}[^\s:]*:.*\n`)
	goTestsSetting   = regexp.MustCompile(`^(goos|goarch|pkg|cpu):`)
)

// bench runs the benchmarks that match go test's pattern, and gives each so much time. Only
// nimsum's own heed the variables NIMSUM_BENCH_…, which spare them needless work.
func (b *binary) bench(ctx context.Context, timeout time.Duration, pattern, benchtime string, env ...string) ([]byte, error) {
	env = slices.Concat(b.env, b.project.env, []string{"NIMSUM_BENCH_CACHE=" + b.scratch, "NIMSUM_BENCH_MATCH="}, env)
	if b.path == "avx2" {
		env = append(env, "GODEBUG="+strings.TrimPrefix(os.Getenv("GODEBUG")+",cpu.avx512f=off", ","))
	}
	isListing := slices.Contains(env, "NIMSUM_BENCH_NAMES=1")
	watched, giveUp := context.WithCancel(ctx)
	defer giveUp()
	out := &watchdog{timer: time.AfterFunc(timeout, giveUp), timeout: timeout}
	defer out.timer.Stop()
	err := executeTo(watched, out, b.dir, env, b.file, "-test.run=^$", "-test.bench="+pattern, "-test.benchtime="+benchtime,
		fmt.Sprint("-test.short=", b.isShort),
		fmt.Sprint("-test.benchmem=", !b.isOurs), // ours say which rows have allocations worth counting
		fmt.Sprint("-test.v=", isListing))        // which names each benchmark as it starts
	if watched.Err() != nil {
		started := append([]string{"a benchmark"}, startedBenchmark.FindAllString(string(out.text), -1)...)
		return nil, fmt.Errorf("%s: %s did not end within %v, the -timeout", b.run.label, started[len(started)-1], timeout)
	}
	if err != nil {
		return nil, fmt.Errorf("the benchmarks of %s: %w\n%s", b.run.label, err, lastPart(out.text))
	}
	// A log such as "seed: 123" looks like a setting, and would keep the rounds apart.
	return settingLine.ReplaceAllFunc(withoutLogs(out.text), func(line []byte) []byte {
		if goTestsSetting.Match(line) {
			return line
		}
		return nil
	}), nil
}

// A watchdog keeps a binary's output, and restarts a timer at each benchmark in it.
type watchdog struct {
	text    []byte
	timer   *time.Timer
	timeout time.Duration
}

func (w *watchdog) Write(p []byte) (int, error) {
	w.text = append(w.text, p...)
	if bytes.Contains(p, []byte("Benchmark")) {
		w.timer.Reset(w.timeout)
	}
	return len(p), nil
}

// runInto runs the row's benchmark alone, adds its result to a run, and returns it as it stands there.
func (r *row) runInto(ctx context.Context, run *savedRun, benchtime string, env ...string) (*benchmark, error) {
	exactly := "^Benchmark" + strings.ReplaceAll(regexp.QuoteMeta(r.name), "/", "$/^") + "$"
	out, err := r.bench(ctx, r.timeout, exactly, benchtime, env...)
	if err != nil {
		return nil, fmt.Errorf("in Benchmark%s, %w", r.name, err)
	}
	below := []byte("Benchmark" + r.name + "/") // go test runs these too
	lines := slices.DeleteFunc(slices.Collect(bytes.Lines(out)), func(line []byte) bool { return bytes.HasPrefix(line, below) })
	run.latest = nil
	if err := r.record(run, bytes.Join(lines, nil)); err != nil {
		return nil, err
	}
	if run.latest == nil {
		return nil, fmt.Errorf("%s: Benchmark%s gave a result at first, and now gives none", run.label, r.name)
	}
	return run.latest, nil
}
