package bench

import (
	"bytes"
	"flag"
	"io"
	"math"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"sync"
	"testing"

	"github.com/nimsum/nimsum/bench/internal/textbook"
	"github.com/nimsum/nimsum/solve/judge"
)

// The command in cmd/lab sets these. They are not flags, so that it can run the
// benchmarks of any revision.
var (
	selected = regexp.MustCompile(os.Getenv("NIMSUM_BENCH_MATCH")) // anywhere in a full name
	cacheDir = os.Getenv("NIMSUM_BENCH_CACHE")                     // keeps inputs from round to round
)

// TestMain shortens the default -benchtime, as there are many benchmarks.
func TestMain(m *testing.M) {
	if err := flag.Set("test.benchtime", "400ms"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// A program turns an input into an output.
type program func(io.Reader, io.Writer)

// An impl is a named way to do a row's job.
type impl[F any] struct {
	name string
	run  F
}

// each runs a benchmark for each implementation that is selected.
func each[F any](b *testing.B, impls []impl[F], benchmark func(*testing.B, F)) {
	for _, impl := range impls {
		b.Run("impl="+impl.name, func(b *testing.B) {
			if !selected.MatchString(b.Name()) {
				b.SkipNow()
			}
			benchmark(b, impl.run)
		})
	}
}

// measure times an operation on size bytes.
func measure(b *testing.B, size int, operation func()) {
	b.ReportAllocs()
	b.SetBytes(int64(size))
	for b.Loop() {
		operation()
	}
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
	input := cached(b.Name()+" input", makeInput)
	want := cached(b.Name()+" answer", func() []byte { return output(impls[0].run, input()) })
	row := b.Name()
	each(b, impls, func(b *testing.B, run program) {
		name, r := b.Name()[len(row+"/impl="):], bytes.NewReader(input())
		if name != impls[0].name && name != "floor" && !sameAnswer(output(run, input()), want()) {
			b.Fatal("wrong answer")
		}
		measure(b, len(input()), func() {
			r.Reset(input())
			run(r, io.Discard)
		})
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

// sameAnswer allows a probability the judge's tolerance.
func sameAnswer(got, want []byte) bool {
	if !bytes.Contains(want, []byte(".")) {
		return bytes.Equal(got, want)
	}
	a, errA := strconv.ParseFloat(string(bytes.TrimSpace(got)), 64)
	b, errB := strconv.ParseFloat(string(bytes.TrimSpace(want)), 64)
	return errA == nil && errB == nil && math.Abs(a-b) <= 1e-6
}
