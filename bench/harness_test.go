package bench

import (
	"bytes"
	"flag"
	"io"
	"math"
	"os"
	"strconv"
	"sync"
	"testing"

	"github.com/nimsum/nimsum/bench/internal/textbook"
	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/solve/judge"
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

func naive(problem string) program {
	return func(r io.Reader, w io.Writer) { textbook.Solve(problem, r, w) }
}

// nimsum does what the command does, keeping its buffers from call to call.
func nimsum(problem string) program {
	p, _ := judge.Find(problem)
	solver, in, out := judge.NewSolver(p.New()), new(fastio.Scanner), fastio.NewWriter(nil)
	return func(r io.Reader, w io.Writer) {
		in.Reset(r)
		out.Reset(w)
		if err := solver.Solve(in, out); err != nil {
			panic(err)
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

// race times each program on an input, which is made only if one is selected.
// All must give the same output as reference.
func race(b *testing.B, makeInput func() []byte, reference program, impls ...impl[program]) {
	input := sync.OnceValue(makeInput)
	want := sync.OnceValue(func() []byte { return output(reference, input()) })
	for _, impl := range impls {
		b.Run("impl="+impl.name, func(b *testing.B) {
			if !sameAnswer(output(impl.run, input()), want()) {
				b.Fatal("wrong answer")
			}
			r := new(bytes.Reader)
			measure(b, len(input()), func() {
				r.Reset(input())
				impl.run(r, io.Discard)
			})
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
