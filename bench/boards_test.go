package bench

import (
	"bufio"
	"fmt"
	"io"
	"testing"

	"github.com/nimsum/nimsum/bench/internal/textbook"
	"github.com/nimsum/nimsum/internal/workload"
	"github.com/nimsum/nimsum/solve/gen"
)

// Benchmarks run in the order of their files' names, and this file's come first.

// eachWorkload runs a row for each POJ 1704 workload.
func eachWorkload(b *testing.B, row func(*testing.B, workload.Workload)) {
	for _, w := range workload.All {
		b.Run("workload="+w.Name, func(b *testing.B) { row(b, w) })
	}
}

// BenchmarkSolve is the whole main job, from text in memory to verdicts. Only
// impl=nimsum uses more than one core.
func BenchmarkSolve(b *testing.B) {
	eachWorkload(b, func(b *testing.B, w workload.Workload) {
		race(b, w.Text,
			impl[program]{"naive", naive("poj1704")},
			impl[program]{"fscan", fscanPOJ1704},
			impl[program]{"portable", withoutKernels(oneCore())},
			impl[program]{"onecore", oneCore()},
			impl[program]{"nimsum", nimsum("poj1704")})
	})
}

// BenchmarkScale is the main job on boards of n pieces, on a strip of 10^9 cells.
// Each input has workload.ScalePieces(n) pieces in all.
func BenchmarkScale(b *testing.B) {
	for n := 10; n <= 1e7; n *= 10 {
		b.Run(fmt.Sprint("n=", n), func(b *testing.B) {
			w := workload.Workload{Boards: gen.Boards{Count: workload.ScalePieces(n) / n, Least: n, Most: n, Cells: 1e9}}
			race(b, w.Text,
				impl[program]{"naive", naive("poj1704")},
				impl[program]{"nimsum", nimsum("poj1704")},
				impl[program]{"floor", floor()})
		})
	}
}

func fscanPOJ1704(r io.Reader, w io.Writer) {
	in, out := bufio.NewReader(r), bufio.NewWriter(w)
	defer out.Flush()
	var v int
	textbook.POJ1704(func() int {
		if _, err := fmt.Fscan(in, &v); err != nil {
			panic(err)
		}
		return v
	}, out)
}
