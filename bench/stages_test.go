package bench

import (
	"bytes"
	"fmt"
	"slices"
	"sort"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/nimsum/nimsum/bench/internal/textbook"
	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/internal/codepath"
	"github.com/nimsum/nimsum/solve"
	"github.com/nimsum/nimsum/solve/gen"
	"github.com/nimsum/nimsum/solve/radix"
)

// A sample is a workload as text and as boards.
type sample struct {
	text           []byte
	numbers        []uint32
	boards, sorted [][]uint32
}

func sampleOf(w gen.Workload) func() sample {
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

// eachStage runs a row for each workload but judge, whose boards are like those of many. Beside
// naive's task, it has ours without assembly and with. A million cells are too many for a branch
// predictor to learn.
func eachStage(b *testing.B, naive, ours func(*testing.B, sample) task) {
	for _, w := range gen.Workloads[1:] {
		sample := sampleOf(sampled(w, 1e6))
		b.Run("workload="+w.Name, func(b *testing.B) {
			rivals := []rival{
				{"naive", func(b *testing.B) task { return naive(b, sample()) }},
				{"portable", func(b *testing.B) task {
					defer codepath.Use(codepath.Portable)()
					t := ours(b, sample())
					return task{t.size, func() { defer codepath.Use(codepath.Portable)(); t.run() }, t.check}
				}},
				{"nimsum", func(b *testing.B) task { return ours(b, sample()) }},
			}
			if strings.HasPrefix(b.Name(), "BenchmarkSlice/") { // which has no kernel
				rivals = rivals[:2]
			}
			compete(b, rivals)
		})
	}
}

// boardByBoard is a stage's task. do handles one board; if asked to, it says whether it did that right.
func boardByBoard(b *testing.B, s sample, do func(i int, checks bool) bool) task {
	for i := range s.boards {
		if !do(i, true) {
			b.Fatal("wrong result for board ", i)
		}
	}
	return task{4 * len(s.numbers), func() {
		for i := range s.boards {
			do(i, false)
		}
	}, func() {}}
}

// BenchmarkScan is the first stage: text to numbers.
func BenchmarkScan(b *testing.B) {
	with := func(scan func(*bytes.Reader, []uint32)) func(*testing.B, sample) task {
		return func(b *testing.B, s sample) task {
			r, got := new(bytes.Reader), make([]uint32, len(s.numbers))
			run := func() {
				r.Reset(s.text)
				scan(r, got)
			}
			run()
			return task{len(s.text), run, func() {
				if !slices.Equal(got, s.numbers) {
					b.Fatal("wrong numbers")
				}
			}}
		}
	}
	var in fastio.Scanner
	eachStage(b, with(func(r *bytes.Reader, dst []uint32) {
		in := textbook.NewScanner(r)
		for i := range dst {
			dst[i] = uint32(in.Int())
		}
	}), with(func(r *bytes.Reader, dst []uint32) {
		in.Reset(r)
		in.Uint32s(dst)
	}))
}

func sameCells(ints []int, cells []uint32) bool {
	return slices.EqualFunc(ints, cells, func(a int, b uint32) bool { return a == int(b) })
}

func widen(dst []int, cells []uint32) {
	for i, cell := range cells {
		dst[i] = int(cell)
	}
}

// BenchmarkSlice is the second stage: room for a board, which is then filled.
func BenchmarkSlice(b *testing.B) {
	with := func(room func(old []int, n int) []int) func(*testing.B, sample) task {
		return func(b *testing.B, s sample) task {
			var cells []int
			return boardByBoard(b, s, func(i int, checks bool) bool {
				cells = room(cells, len(s.boards[i]))
				widen(cells, s.boards[i])
				return checks && sameCells(cells, s.boards[i])
			})
		}
	}
	eachStage(b, with(func(_ []int, n int) []int { return make([]int, n) }), with(func(old []int, n int) []int { return slices.Grow(old[:0], n)[:n] }))
}

// BenchmarkSort is the third stage. Each board is copied, then sorted.
func BenchmarkSort(b *testing.B) {
	eachStage(b, func(b *testing.B, s sample) task {
		var ints []int
		return boardByBoard(b, s, func(i int, checks bool) bool {
			ints = slices.Grow(ints[:0], len(s.boards[i]))[:len(s.boards[i])]
			widen(ints, s.boards[i])
			sort.Ints(ints)
			return checks && sameCells(ints, s.sorted[i])
		})
	}, func(b *testing.B, s sample) task {
		var sorter radix.Sorter[uint32]
		var cells []uint32
		return boardByBoard(b, s, func(i int, checks bool) bool {
			cells = append(cells[:0], s.boards[i]...)
			sorter.Sort(cells)
			return checks && slices.Equal(cells, s.sorted[i])
		})
	})
}

// BenchmarkXOR is the last stage: sorted cells to a nim-sum.
func BenchmarkXOR(b *testing.B) {
	with := func(sum func([]uint32) uint32) func(*testing.B, sample) task {
		return func(b *testing.B, s sample) task {
			return boardByBoard(b, s, func(i int, checks bool) bool {
				got := sum(s.sorted[i])
				return checks && got == textbook.StaircaseSum(s.sorted[i])
			})
		}
	}
	eachStage(b, with(textbook.StaircaseSum[uint32]), with(solve.StaircaseSum))
}
