package bench

import (
	"bufio"
	"fmt"
	"io"
	"testing"

	"github.com/nimsum/nimsum/bench/internal/textbook"
	"github.com/nimsum/nimsum/bench/internal/workload"
)

// eachWorkload runs a row for each POJ 1704 workload.
func eachWorkload(b *testing.B, row func(*testing.B, workload.Workload)) {
	for _, w := range workload.All {
		b.Run("workload="+w.Name, func(b *testing.B) { row(b, w) })
	}
}

// BenchmarkSolve is the whole main job, from text in memory to verdicts.
func BenchmarkSolve(b *testing.B) {
	eachWorkload(b, func(b *testing.B, w workload.Workload) {
		race(b, w.Text, naive("poj1704"),
			impl[program]{"fscan", fscanPOJ1704},
			impl[program]{"naive", naive("poj1704")},
			impl[program]{"nimsum", nimsum("poj1704")})
	})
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
