package bench

import (
	"bufio"
	"io"
	"slices"
	"sort"
	"testing"

	"github.com/nimsum/nimsum/bench/internal/summary"
	"github.com/nimsum/nimsum/bench/internal/textbook"
	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/internal/codepath"
	"github.com/nimsum/nimsum/solve"
	"github.com/nimsum/nimsum/solve/gen"
	"github.com/nimsum/nimsum/solve/radix"
)

// BenchmarkLadder climbs from naive to the command, one step a rung, on two million pieces.
func BenchmarkLadder(b *testing.B) {
	for _, w := range gen.Workloads {
		if w.Name == "many" || w.Name == "wide" {
			b.Run("workload="+w.Name, func(b *testing.B) { race(b, sampled(w, 2e6).Text, rungs()...) })
		}
	}
}

func rungs() (impls []impl[program]) {
	ints, uint32s := (*fastio.Scanner).Ints, (*fastio.Scanner).Uint32s
	radixSort := func() func([]uint32) { return new(radix.Sorter[uint32]).Sort } // of 32-bit keys
	programs := map[string]program{
		"naive":    naive("poj1704"),
		"scanner":  withoutKernels(naiveWithScanner),
		"prealloc": withoutKernels(preallocated(ints, sort.Ints, textbook.StaircaseSum)),
		"radix":    withoutKernels(preallocated(uint32s, radixSort(), textbook.StaircaseSum)),
		"unrolled": withoutKernels(preallocated(uint32s, radixSort(), solve.StaircaseSum)),
		"vector":   preallocated(uint32s, radixSort(), solve.StaircaseSum),
		"loop":     oneCore(),
		"nimsum":   nimsum("poj1704"),
	}
	for _, rung := range summary.Rungs {
		impls = append(impls, impl[program]{rung.Impl, programs[rung.Impl]})
	}
	return impls
}

// naiveWithScanner is the naive program, but reads with fastio.
func naiveWithScanner(r io.Reader, w io.Writer) {
	in, out := fastio.NewScanner(r), bufio.NewWriter(w)
	for range in.Int() {
		cells := make([]int, in.Int())
		in.Ints(cells)
		sort.Ints(cells)
		out.WriteString(textbook.Verdict(textbook.StaircaseSum(cells) != 0))
	}
	out.Flush()
}

// preallocated is naiveWithScanner, but keeps its slice and buffers, and takes its three
// steps as given.
func preallocated[T int | uint32](read func(*fastio.Scanner, []T), order func([]T), sum func([]T) T) program {
	in, out := new(fastio.Scanner), bufio.NewWriter(nil)
	var cells []T
	return func(r io.Reader, w io.Writer) {
		in.Reset(r)
		out.Reset(w)
		for range in.Int() {
			n := in.Int()
			cells = slices.Grow(cells[:0], n)[:n]
			read(in, cells)
			order(cells)
			out.WriteString(textbook.Verdict(sum(cells) != 0))
		}
		out.Flush()
	}
}

func withoutKernels(p program) program { return p.runWithoutKernels }

func (p program) runWithoutKernels(r io.Reader, w io.Writer) {
	restore := codepath.Use(codepath.Portable)
	p(r, w)
	restore()
}
