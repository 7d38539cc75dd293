package staircase

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/nimsum/nimsum/internal/testutil"
)

// longBoard is past the most pieces that any network takes.
const longBoard = 520

// strips have cells that are dense, that just fit in 15 and 16 bits, that just do not, and so on.
var strips = [][2]uint32{
	{1, 600}, {1, 10_000}, {1, math.MaxInt16}, {1, 1<<16 - 1}, {1, 1 << 16}, {1e6, 1e6 + 2000},
	{1, 1e9}, {1, math.MaxUint32}, {math.MaxUint32 - 2000, math.MaxUint32},
}

// randomBoard returns n distinct cells from low to high, in any order. One of them is high.
func randomBoard(rng *rand.Rand, n int, low, high uint32) []uint32 {
	cells := make([]uint32, n)
	for i := range cells {
		share := (high - low) / uint32(n)
		cells[i] = low + uint32(i)*share + rng.Uint32N(share)
	}
	if n > 0 {
		cells[n-1] = high
	}
	rng.Shuffle(n, func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	return cells
}

// boardSizes are all up to longBoard, or only those beside a multiple of eight.
func boardSizes(all bool) (sizes []int) {
	for n := range longBoard {
		if all || n < 35 || (n+1)%32 <= 2 {
			sizes = append(sizes, n)
		}
	}
	return sizes
}

func TestSumsOfEverySize(t *testing.T) {
	orders := []func(cells []uint32){
		func([]uint32) {},
		slices.Sort[[]uint32],
		func(cells []uint32) { slices.Sort(cells); slices.Reverse(cells) },
		func(cells []uint32) { // begins with the least cells, in no order
			slices.Sort(cells)
			slices.Reverse(cells[:min(len(cells), 3)])
		},
	}
	memory := testutil.Guard[uint32](t, 3*longBoard)
	testutil.EachPath(t, func(t *testing.T) {
		rng, solver := rand.New(rand.NewPCG(1, 2)), new(Solver)
		for _, n := range boardSizes(testutil.FullSizes()) {
			for _, strip := range strips {
				for _, order := range orders {
					var boards, want []uint32
					for _, size := range []int{rng.IntN(20), n, n} {
						cells := randomBoard(rng, size, strip[0], strip[1])
						order(cells)
						boards = append(append(boards, uint32(size)), cells...)
						want = append(want, plainSum(cells))
					}
					memory.AtEachEdge(boards, func(guarded []uint32) {
						got := make([]uint32, 4)
						if solved, used := solver.Sums(got, guarded); used != len(boards) || !slices.Equal(got[:solved], want) {
							t.Fatalf("%v: got %d, want %d", boards, got[:solved], want)
						}
					})
				}
			}
		}
	})
}

// The networks find a fault by its rank, and the other sorts by its place. This tries each of both.
func TestARepeatOrAZeroIsFoundAtEverySizeAndPlace(t *testing.T) {
	testutil.EachPath(t, func(t *testing.T) {
		rng, solver := rand.New(rand.NewPCG(1, 2)), new(Solver)
		var boards []uint32
		for _, n := range boardSizes(testutil.FullSizes()) {
			for _, top := range []uint32{10_000, 1e9} {
				cells := randomBoard(rng, n, 1, top)
				sorted := slices.Sorted(slices.Values(cells))
				for place, cell := range cells {
					rank, _ := slices.BinarySearch(sorted, cell)
					for _, fault := range []uint32{0, sorted[(rank+1)%n]} {
						if fault == cell {
							continue
						}
						boards = append(append(boards[:0], 1, 7, uint32(n)), cells...)
						boards[3+place] = fault
						if solved, used := solver.Sums(make([]uint32, 3), append(boards, 1, 7)); solved != 1 || used != 2 {
							t.Fatalf("%d in place %d of %v: solved %d boards", fault, place, cells, solved)
						}
					}
				}
			}
		}
	})
}

// The radix sort would hide a bitmap that is never used.
func TestDenseCellsUseTheBitmap(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, strip := range [][2]uint32{{1, 10_000}, {1e6, 1e6 + 10_000}} {
		cells := randomBoard(rng, 1000, strip[0], strip[1])
		if !new(Solver).bitmapSort(cells) || !slices.IsSorted(cells) {
			t.Errorf("cells from %d to %d went elsewhere", strip[0], strip[1])
		}
	}
}
