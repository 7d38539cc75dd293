package bench

import (
	"io"
	"runtime"
	"sort"
	"testing"

	"github.com/nimsum/nimsum/bench/internal/textbook"
	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/internal/codepath"
	"github.com/nimsum/nimsum/internal/workload"
	"github.com/nimsum/nimsum/solve"
	"github.com/nimsum/nimsum/solve/radix"
)

// BenchmarkLadder climbs from fmt.Fscan to nimsum with one change a rung, on about
// two million pieces of each large workload. The baseline is listed first.
func BenchmarkLadder(b *testing.B) {
	for _, w := range workload.All[1:] {
		b.Run("workload="+w.Name, func(b *testing.B) {
			sorter := new(radix.Sorter[uint32])
			race(b, w.Sample(2e6).Text, []impl[program]{
				{"naive", naive("poj1704")},
				{"fscan", fscanPOJ1704},
				{"fastio", withoutKernels(boardByBoard((*fastio.Scanner).Ints, sort.Ints, textbook.StaircaseSum))},
				{"radix", withoutKernels(boardByBoard((*fastio.Scanner).Uint32s, sorter.Sort, textbook.StaircaseSum))},
				{"unrolled", withoutKernels(boardByBoard((*fastio.Scanner).Uint32s, sorter.Sort, solve.StaircaseSum))},
				{"vector", boardByBoard((*fastio.Scanner).Uint32s, sorter.Sort, solve.StaircaseSum)},
				{"batches", onOneCore(nimsum("poj1704"))},
				{"nimsum", nimsum("poj1704")},
				{"floor", floor()},
			}...)
		})
	}
}

// boardByBoard is the naive program on fastio, with its three steps as given.
func boardByBoard[T int | uint32](read func(*fastio.Scanner, []T), order func([]T), sum func([]T) T) program {
	in, out := new(fastio.Scanner), fastio.NewWriter(nil)
	var cells []T
	return func(r io.Reader, w io.Writer) {
		in.Reset(r)
		out.Reset(w)
		for range in.Int() {
			n := in.Int()
			if n > cap(cells) {
				cells = make([]T, n)
			}
			read(in, cells[:n])
			order(cells[:n])
			out.WriteString(textbook.Verdict(sum(cells[:n]) != 0))
		}
		out.Flush()
	}
}

func onOneCore(p program) program {
	return func(r io.Reader, w io.Writer) {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
		p(r, w)
	}
}

func withoutKernels(p program) program {
	return func(r io.Reader, w io.Writer) {
		defer codepath.Use(codepath.Portable)()
		p(r, w)
	}
}
