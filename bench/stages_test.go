package bench

import (
	"bytes"
	"fmt"
	"slices"
	"sort"
	"strconv"
	"sync"
	"testing"

	"github.com/nimsum/nimsum/bench/internal/textbook"
	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/internal/workload"
	"github.com/nimsum/nimsum/solve"
	"github.com/nimsum/nimsum/solve/radix"
)

// A sample is a workload as text and as boards.
type sample struct {
	text           []byte
	numbers        []uint32
	boards, sorted [][]uint32
}

func sampleOf(w workload.Workload) func() sample {
	name := fmt.Sprintf("%+v", w.Boards)
	return sync.OnceValue(func() (s sample) {
		s.text = cached(name, w.Text)()
		s.numbers, s.boards = parseBoards(s.text)
		_, s.sorted = parseBoards(cached(name+" sorted", func() []byte { return sortedText(s.boards) })())
		return s
	})
}

func parseBoards(text []byte) (numbers []uint32, boards [][]uint32) {
	numbers = make([]uint32, bytes.Count(text, []byte(" "))+bytes.Count(text, []byte("\n")))
	fastio.NewScanner(bytes.NewReader(text)).Uint32s(numbers)
	boards = make([][]uint32, 0, numbers[0])
	for rest := numbers[1:]; len(rest) > 0; rest = rest[1+rest[0]:] {
		boards = append(boards, rest[1:][:rest[0]])
	}
	return numbers, boards
}

func sortedText(boards [][]uint32) []byte {
	text := fmt.Append(nil, len(boards))
	for _, board := range boards {
		text = fmt.Append(text, "\n", len(board))
		for _, cell := range slices.Sorted(slices.Values(board)) {
			text = strconv.AppendUint(append(text, ' '), uint64(cell), 10)
		}
	}
	return append(text, '\n')
}

// eachStageImpl runs a row for each workload but judge, whose boards are like
// those of many. A million cells are too many for a branch predictor to learn.
func eachStageImpl[F any](b *testing.B, impls []impl[F], run func(*testing.B, sample, F)) {
	for _, w := range workload.All[1:] {
		sample := sampleOf(w.Sample(1e6))
		b.Run("workload="+w.Name, func(b *testing.B) {
			each(b, impls, func(b *testing.B, f F) { run(b, sample(), f) })
		})
	}
}

// BenchmarkScan is the first stage: text to numbers.
func BenchmarkScan(b *testing.B) {
	var in fastio.Scanner
	eachStageImpl(b, []impl[func(*bytes.Reader, []uint32)]{
		{"naive", func(r *bytes.Reader, dst []uint32) {
			in := textbook.NewScanner(r)
			for i := range dst {
				dst[i] = uint32(in.Int())
			}
		}},
		{"nimsum", func(r *bytes.Reader, dst []uint32) {
			in.Reset(r)
			in.Uint32s(dst)
		}},
	}, func(b *testing.B, s sample, scan func(*bytes.Reader, []uint32)) {
		r, got := bytes.NewReader(s.text), make([]uint32, len(s.numbers))
		if scan(r, got); !slices.Equal(got, s.numbers) {
			b.Fatal("wrong numbers")
		}
		measure(b, len(s.text), func() {
			r.Reset(s.text)
			scan(r, got)
		})
	})
}

// BenchmarkSort is the second stage. Each board is copied, then sorted.
func BenchmarkSort(b *testing.B) {
	var sorter radix.Sorter[uint32]
	var ints []int
	var cells []uint32
	eachStageImpl(b, []impl[func(board, want []uint32) bool]{
		{"naive", func(board, want []uint32) bool {
			ints = ints[:0]
			for _, cell := range board {
				ints = append(ints, int(cell))
			}
			sort.Ints(ints)
			return want == nil || slices.EqualFunc(ints, want, func(a int, b uint32) bool { return a == int(b) })
		}},
		{"nimsum", func(board, want []uint32) bool {
			cells = append(cells[:0], board...)
			sorter.Sort(cells)
			return want == nil || slices.Equal(cells, want)
		}},
	}, func(b *testing.B, s sample, sortsTo func(board, want []uint32) bool) {
		for i, board := range s.boards {
			if !sortsTo(board, s.sorted[i]) {
				b.Fatal("wrong order")
			}
		}
		measure(b, 4*len(s.numbers), func() {
			for _, board := range s.boards {
				sortsTo(board, nil)
			}
		})
	})
}

// BenchmarkXOR is the last stage: sorted cells to a nim-sum.
func BenchmarkXOR(b *testing.B) {
	eachStageImpl(b, []impl[func([]uint32) uint32]{
		{"naive", textbook.StaircaseSum[uint32]},
		{"nimsum", solve.StaircaseSum},
	}, func(b *testing.B, s sample, sum func([]uint32) uint32) {
		for _, board := range s.sorted {
			if sum(board) != textbook.StaircaseSum(board) {
				b.Fatal("wrong sum")
			}
		}
		measure(b, 4*len(s.numbers), func() {
			for _, board := range s.sorted {
				sum(board)
			}
		})
	})
}
