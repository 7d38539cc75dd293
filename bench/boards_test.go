package bench

import (
	"bufio"
	"fmt"
	"io"
	"testing"

	"github.com/nimsum/nimsum/bench/internal/textbook"
	"github.com/nimsum/nimsum/solve/gen"
)

// Benchmarks run in the order of their files' names, and this file's come first.

// eachWorkload runs a row for each POJ 1704 workload.
func eachWorkload(b *testing.B, row func(*testing.B, gen.Workload)) {
	for _, w := range gen.Workloads {
		b.Run("workload="+w.Name, func(b *testing.B) { row(b, w) })
	}
}

// BenchmarkSolve is the whole main job, from text in memory to verdicts. Only
// impl=nimsum uses more than one core.
func BenchmarkSolve(b *testing.B) {
	eachWorkload(b, func(b *testing.B, w gen.Workload) {
		race(b, w.Text,
			impl[program]{"naive", naive("poj1704")},
			impl[program]{"fscan", fscanPOJ1704},
			impl[program]{"portable", withoutKernels(oneCore())},
			impl[program]{"onecore", oneCore()},
			impl[program]{"nimsum", nimsum("poj1704")})
	})
}

// sampled returns w with only as many boards as hold about that many pieces.
func sampled(w gen.Workload, pieces int) gen.Workload {
	w.Boards.Count = 2 * pieces / (w.Boards.Least + w.Boards.Most)
	return w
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
