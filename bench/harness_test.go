package bench

import (
	"bytes"
	"flag"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"runtime/pprof"
	"strings"
	"sync"
	"testing"

	"github.com/nimsum/nimsum/bench/internal/textbook"
	"github.com/nimsum/nimsum/internal/checker"
	"github.com/nimsum/nimsum/solve/judge"
)

// The command in cmd/lab sets these. They are not flags, so that it can run the
// benchmarks of any revision.
var (
	selected   = regexp.MustCompile(os.Getenv("NIMSUM_BENCH_MATCH")) // anywhere in a full name
	cacheDir   = os.Getenv("NIMSUM_BENCH_CACHE")                     // keeps inputs from round to round
	profileDir = os.Getenv("NIMSUM_BENCH_PROFILES")                  // gets a profile of each timed loop
	namesOnly  = os.Getenv("NIMSUM_BENCH_NAMES") != ""               // leaves the benchmarks empty, to list them
)

// TestMain shortens the default -benchtime, as there are many benchmarks, and ends
// with a summary. This package has no tests, so that the benchmarks start at once.
func TestMain(m *testing.M) {
	if err := flag.Set("test.benchtime", "50ms"); err != nil {
		panic(err)
	}
	if m.Run() == 0 && cacheDir == "" {
		printSummary(os.Stdout)
	}
}

// A program turns an input into an output.
type program func(io.Reader, io.Writer)

// An impl is a named way to do a row's job.
type impl[F any] struct {
	name string
	run  F
}

// each runs a benchmark for each implementation that is selected. Setting up belongs
// inside benchmark, or behind cached, so that the others cost nothing.
func each[F any](b *testing.B, impls []impl[F], benchmark func(*testing.B, F)) {
	skipped := 0
	for _, impl := range impls {
		if !selected.MatchString(b.Name() + "/impl=" + impl.name) {
			skipped++
			continue
		}
		b.Run("impl="+impl.name, func(b *testing.B) {
			if !namesOnly {
				benchmark(b, impl.run)
			}
		})
	}
	if skipped == len(impls) {
		b.SkipNow()
	}
}

// measure times an operation on size bytes.
func measure(b *testing.B, size int, operation func()) {
	b.ReportAllocs()
	b.SetBytes(int64(size))
	if profileDir != "" {
		file, err := os.CreateTemp(profileDir, "*.pprof")
		if err == nil {
			defer file.Close()
			err = pprof.StartCPUProfile(file)
		}
		if err != nil {
			b.Fatal(err)
		}
		defer pprof.StopCPUProfile()
	}
	for b.Loop() {
		operation()
	}
	record(b.Name(), b.Elapsed().Seconds()/float64(b.N))
}

// cached makes data on first use, unless an earlier round has saved it.
func cached(name string, generate func() []byte) func() []byte {
	return sync.OnceValue(func() []byte {
		if cacheDir == "" {
			return generate()
		}
		path := filepath.Join(cacheDir, url.QueryEscape(name))
		data, err := os.ReadFile(path)
		if err != nil {
			data = generate()
			if err := os.WriteFile(path, data, 0o600); err != nil {
				panic(err)
			}
		}
		return data
	})
}

// race times programs on an input. Each must give the output of the first, which
// is the baseline; but the floor gives none.
func race(b *testing.B, makeInput func() []byte, impls ...impl[program]) {
	var baseline []byte // its output, once it has run
	input := cached(b.Name()+" input", makeInput)
	want := cached(b.Name()+" answer", func() []byte {
		if baseline == nil {
			baseline = output(impls[0].run, input())
		}
		return baseline
	})
	each(b, impls, func(b *testing.B, run program) {
		_, name, _ := strings.Cut(b.Name(), "/impl=")
		var got []byte
		if r := bytes.NewReader(input()); name == "naive" || name == "fscan" {
			// These take up to seconds, and keep no buffers, so the timed run is also the checked one.
			out := bytes.NewBuffer(make([]byte, 0, min(4*len(input()), 16<<20)+1<<16))
			measure(b, len(input()), func() { r.Reset(input()); out.Reset(); run(r, out) })
			got = out.Bytes()
		} else {
			got = output(run, input())
			measure(b, len(input()), func() { r.Reset(input()); run(r, io.Discard) })
		}
		if name == impls[0].name {
			baseline = got
		} else if name != "floor" {
			if err := checker.Compare(got, want()); err != nil {
				b.Fatal("wrong answer: ", err)
			}
		}
	})
}

func naive(problem string) program {
	return func(r io.Reader, w io.Writer) { textbook.Solve(problem, r, w) }
}

// nimsum does what the command does, keeping its buffers from call to call.
func nimsum(problem string) program {
	p, _ := judge.Find(problem)
	solver := judge.NewSolver(p.New())
	return func(r io.Reader, w io.Writer) {
		if err := solver.Run(r, w); err != nil {
			panic(err)
		}
	}
}

// floor only reads the input: the least that any solver could do.
func floor() program {
	buf := make([]byte, 64<<10)
	return func(r io.Reader, _ io.Writer) {
		for err := error(nil); err == nil; {
			_, err = r.Read(buf)
		}
	}
}

func output(p program, input []byte) []byte {
	var out bytes.Buffer
	p(bytes.NewReader(input), &out)
	return out.Bytes()
}
