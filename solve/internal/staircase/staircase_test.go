package staircase

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/nimsum/nimsum/internal/testutil"
)

// plainSum follows the rule word for word.
func plainSum(cells []uint32) (sum uint32) {
	cells = slices.Sorted(slices.Values(append([]uint32{0}, cells...)))
	for i := len(cells) - 1; i > 0; i -= 2 {
		sum ^= cells[i] - cells[i-1] - 1
	}
	return sum
}

// callSize is the most numbers in a call of a kernel, where there are kernels.
const callSize = 16 << 10

// sizes returns every small size, and those around the ends of a kernel's calls.
func sizes() (all []int) {
	for n := range 80 {
		all = append(all, n, callSize-40+n)
	}
	return append(all, 3*callSize+1)
}

// skipsSize reports whether a size is one of the long ones that only the slow run takes.
func skipsSize(n int) bool {
	return !testutil.FullSizes() && n > 80 && n%16 > 1
}

// places returns indexes below n: all of a few, or those near the ends of calls.
func places(n int) (some []int) {
	for i := range n {
		if i < 80 || i >= n-20 || (i+40)%callSize < 44 {
			some = append(some, i)
		}
	}
	return some
}

func TestSum(t *testing.T) {
	rng, memory := rand.New(rand.NewPCG(1, 2)), testutil.Guard[uint32](t, 4*callSize)
	testutil.EachPath(t, func(t *testing.T) {
		for _, n := range sizes() {
			board, cell := make([]uint32, n), uint32(0)
			for i := range board {
				cell += 1 + rng.Uint32N(math.MaxUint32/uint32(n)>>rng.IntN(14))
				board[i] = cell
			}
			want := plainSum(board)
			memory.AtEachEdge(board, func(cells []uint32) {
				if sum, legal := Sum(cells); sum != want || !legal {
					t.Fatalf("%d cells: got %d, %t; want %d", n, sum, legal, want)
				}
			})
			if skipsSize(n) {
				continue
			}
			for _, i := range places(n) {
				kept := board[i]
				if board[i] = 0; i > 0 {
					board[i] = board[i-1]
				}
				if _, legal := Sum(board); legal {
					t.Fatalf("%d cells: missed the repeat at %d", n, i)
				}
				board[i] = kept
				if i == 0 {
					continue
				}
				for _, lower := range []uint32{board[i-1] - 1, 0} {
					board[i] = lower
					if sum, legal := Sum(board); sum != 0 || legal {
						t.Fatalf("%d cells: missed the fall to %d at %d", n, lower, i)
					}
				}
				board[i] = kept
			}
		}
	})
}

// A signed comparison, or the sign of a difference, would misjudge these neighbours.
func TestSumComparesCellsAsUnsigned(t *testing.T) {
	const n = 40
	testutil.EachPath(t, func(t *testing.T) {
		for low := 1; low < n; low++ {
			var cells []uint32
			for i := range uint32(n) {
				cells = append(cells, 1+i)
			}
			for i := low; i < n; i++ {
				cells[i] += math.MaxUint32 - n
			}
			if sum, legal := Sum(cells); sum != plainSum(cells) || !legal {
				t.Fatalf("%v: got %d, %t", cells, sum, legal)
			}
			rotated := slices.Concat(cells[low:], cells[:low])
			if _, legal := Sum(rotated); legal {
				t.Fatalf("%v is accepted", rotated)
			}
		}
	})
}

type smallKernel struct {
	name string
	most int // pieces on a board
	sums func(sums, boards []uint32) (solved, used int)
}

func smallKernels() []smallKernel {
	return append(vectorKernels(), smallKernel{"portable", smallBoard, smallSumsPortable})
}

// A network sorts everything if it sorts all inputs of two values. Here the two
// are ranges, so that the cells are distinct and a wrong order changes the sum.
func TestNetworksSortEveryBoard(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, kernel := range smallKernels() {
		for n := range kernel.most + 1 {
			step := 1
			if n > smallBoard && !testutil.SlowTestsWanted() {
				step = 29
			}
			for pattern := 0; pattern < 1<<n; pattern += step {
				board := []uint32{uint32(n)}
				for i := range n {
					board = append(board, uint32(pattern>>i&1)<<31|rng.Uint32()>>6<<5|uint32(i+1))
				}
				var sums [8]uint32
				want := plainSum(board[1:])
				solved, used := kernel.sums(sums[:], append(slices.Repeat(board, 8), slices.Repeat([]uint32{math.MaxUint32}, 99)...))
				if solved != 8 || used != 8*len(board) || slices.Min(sums[:]) != want || slices.Max(sums[:]) != want {
					t.Fatalf("%s on %v: solved %d, used %d, sums %d, want %d", kernel.name, board, solved, used, sums, want)
				}
			}
		}
	}
}

func TestNetworksStopAtIllegalBoards(t *testing.T) {
	for _, kernel := range smallKernels() {
		for n := 1; n <= kernel.most+1; n++ {
			for pair := range n * n {
				good := pair % 19 // boards before the illegal one
				boards := append(slices.Repeat([]uint32{1, 7}, good), uint32(n))
				for k := range n {
					boards = append(boards, uint32(3*k+1))
				}
				cells, i, j := boards[2*good+1:], pair/n, pair%n
				if cells[i] = cells[j]; i == j {
					cells[i] = 0
				}
				if solved, used := kernel.sums(make([]uint32, 40), append(boards, make([]uint32, 120)...)); solved > good || solved < good&^7 || used != 2*solved {
					t.Fatalf("%s on %v: solved %d, used %d", kernel.name, boards, solved, used)
				}
			}
		}
	}
}

// The boards are cut short at every number, and the sums at every board.
func TestNetworksStayInsideTheirBuffers(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	numbers, room := testutil.Guard[uint32](t, 1000), testutil.Guard[uint32](t, 50)
	for _, kernel := range smallKernels() {
		for _, least := range []int{0, kernel.most} {
			var boards, want []uint32
			ends := []int{0}
			for range 50 {
				cells := make([]uint32, least+rng.IntN(kernel.most+1-least))
				for i := range cells {
					cells[i] = rng.Uint32()<<5 | uint32(i+1)
				}
				boards = append(append(boards, uint32(len(cells))), cells...)
				want, ends = append(want, plainSum(cells)), append(ends, len(boards))
			}
			for size := range len(boards) + 1 {
				numbers.AtEachEdge(boards[:size], func(boards []uint32) {
					for _, sums := range [][]uint32{room.Last(size % 51), room[:50]} {
						solved, used := kernel.sums(sums, boards)
						if used > size || used != ends[solved] || !slices.Equal(sums[:solved], want[:solved]) {
							t.Fatalf("%s on %v: solved %d, used %d", kernel.name, boards, solved, used)
						}
					}
				})
			}
		}
	}
}
