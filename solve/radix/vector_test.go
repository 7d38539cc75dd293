//go:build (amd64 || arm64) && !purego

package radix

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/nimsum/nimsum/internal/codepath"
	"github.com/nimsum/nimsum/internal/testutil"
)

func eachVectorPath(t *testing.T, test func(t *testing.T, rng *rand.Rand)) {
	testutil.EachPath(t, func(t *testing.T) {
		if !codepath.HasKernels() {
			t.Skip("no kernels")
		}
		Sort(randomKeys(rand.New(rand.NewPCG(1, 2)), 300)) // makes the tables
		test(t, rand.New(rand.NewPCG(1, 2)))
	})
}

func randomKeys(rng *rand.Rand, n int) []uint32 {
	keys := make([]uint32, n)
	for i := range keys {
		keys[i] = rng.Uint32()
	}
	return keys
}

func inOrder(keys []uint32) []uint32 { return slices.Sorted(slices.Values(keys)) }

var everyKey = span{0, math.MaxUint32}

func TestBounds(t *testing.T) {
	memory := testutil.Guard[uint32](t, 2*maxCall)
	eachVectorPath(t, func(t *testing.T, rng *rand.Rand) {
		for _, first := range []int{16, maxCall - 10, 2*maxCall - 70} {
			for n := first; n < first+20; n++ {
				memory.AtEachEdge(randomKeys(rng, n), func(keys []uint32) {
					if got := vectorBounds(keys); got != (span{slices.Min(keys), slices.Max(keys)}) {
						t.Fatalf("%d keys: got %v", n, got)
					}
				})
			}
		}
	})
}

// The runtime cannot preempt assembly, so a long call would hold up the collector.
func TestACallOfAKernelIsShort(t *testing.T) {
	const limit = 128 << 10 // bytes
	if most := 4 * max(callSize(1<<28), callSize(maxCall), maxColumnKeys); most > limit {
		t.Errorf("a kernel may be given %d bytes", most)
	}
}

// A network that sorts every column of zeros and ones sorts every column.
func TestColumnNetworkByTheZeroOnePrinciple(t *testing.T) {
	eachVectorPath(t, func(t *testing.T, _ *rand.Rand) {
		lanes := columnLanes()
		tile := make([]uint32, rows*lanes)
		full := slices.Repeat([]uint32{(emptyCount + rows) << 16}, lanes)
		for first := 0; first < 1<<rows; first += lanes {
			for i := range tile {
				row, lane := i/lanes, i%lanes
				tile[i] = uint32((first + lane) >> row & 1)
			}
			sortColumns(tile, full)
			for i, got := range tile {
				pattern, rank := first+i/rows, i%rows
				if wantOne := rank >= rows-bits.OnesCount(uint(pattern)); (got == 1) != wantOne {
					t.Fatalf("%016b is sorted to %v", pattern, tile[i-rank:][:rows])
				}
			}
		}
	})
}

// guardedColumns runs columnSort with each of its slices against a guard page.
type guardedColumns struct{ cells, cursors, spills, keys testutil.Guarded[uint32] }

func guardColumns(t *testing.T) guardedColumns {
	guard := func(n int) testutil.Guarded[uint32] { return testutil.Guard[uint32](t, n) }
	return guardedColumns{guard(1 << 16), guard(1 << 16 / rows), guard(maxSpills), guard(maxColumnKeys)}
}

// check holds columnSort to slices.Sort, and reports whether it took the keys.
func (g guardedColumns) check(t *testing.T, keys []uint32, bounds span) (accepted bool) {
	t.Helper()
	columns, sorted := columnCount(len(keys)), inOrder(keys)
	scratches := []columnScratch{
		{g.cells, g.cursors, g.spills},
		{g.cells.Last(rows * columns), g.cursors.Last(columns), g.spills.Last(spillLimit(len(keys)))},
	}
	g.keys.AtEachEdge(keys, func(got []uint32) {
		accepted = scratches[0].columnSort(got, got, bounds)
		scratches = scratches[1:]
		if accepted && !slices.Equal(got, sorted) || !accepted && !slices.Equal(got, keys) {
			t.Fatalf("%d keys in %v: accepted is %t, and the keys are wrong", len(keys), bounds, accepted)
		}
	})
	return accepted
}

func TestColumnsOfEverySmallSize(t *testing.T) {
	g := guardColumns(t)
	eachVectorPath(t, func(t *testing.T, rng *rand.Rand) {
		sizes := []int{4000, maxColumnKeys - 1, maxColumnKeys}
		for n := keysPerColumn; n < 600; n++ {
			sizes = append(sizes, n)
		}
		refused := 0
		for _, n := range sizes {
			keys := randomKeys(rng, n)
			keys[rng.IntN(n)], keys[rng.IntN(n)] = math.MaxUint32, math.MaxUint32 // as the filler is
			if !g.check(t, keys, everyKey) {
				refused++
			}
		}
		if refused > len(sizes)/20 {
			t.Errorf("refused %d of %d slices of random keys", refused, len(sizes))
		}
	})
}

func TestColumnsOnEveryShape(t *testing.T) {
	g := guardColumns(t)
	eachVectorPath(t, func(t *testing.T, rng *rand.Rand) {
		for _, shape := range testutil.KeyShapes {
			for _, n := range []int{129, 1000, 5000} {
				keys := testutil.FillKeys(make([]uint32, n), shape, rng)
				g.check(t, keys, vectorBounds(keys))
			}
		}
	})
}

// Half of the columns are exactly full, and the others empty. Keys then move to the first,
// a middle or the last column, where they all spill.
func TestFullColumnsAndSpillsUpToTheLimit(t *testing.T) {
	g := guardColumns(t)
	eachVectorPath(t, func(t *testing.T, rng *rand.Rand) {
		for _, n := range []int{256, 4096} {
			columns, limit := columnCount(n), spillLimit(n)
			width := uint32(1 << 32 / uint64(columns))
			inColumn := func(column int) uint32 { return uint32(column)*width + rng.Uint32N(width) }
			for _, spills := range []int{0, 1, 2, 3, limit - 1, limit, limit + 1} {
				for _, crowded := range []int{0, columns / 4, columns - 1} {
					keys := make([]uint32, n)
					for i := range keys {
						keys[i] = inColumn(i / rows)
					}
					for i := range rows {
						keys[n-1-i] = inColumn(columns - 1)
					}
					for i := range spills {
						keys[rows+i] = inColumn(crowded)
					}
					keys[n-1] = math.MaxUint32
					rng.Shuffle(n, func(i, j int) { keys[i], keys[j] = keys[j], keys[i] })
					if accepted := g.check(t, keys, everyKey); accepted != (spills <= limit) {
						t.Errorf("%d keys with %d spills from column %d: accepted is %t", n, spills, crowded, accepted)
					}
				}
			}
		}
	})
}

// The other methods would hide columns that are never used.
func TestRandomKeysUseColumns(t *testing.T) {
	eachVectorPath(t, func(t *testing.T, rng *rand.Rand) {
		for _, n := range []int{1000, maxInCache + 1, 100_000} {
			var sorter Sorter[uint32]
			sorter.Sort(randomKeys(rng, n))
			if sorter.vector.columns.cursors[0] == 0 {
				t.Errorf("%d keys went elsewhere", n)
			}
		}
	})
}

func TestTheSampleTellsEvenKeysFromUneven(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	const tries = 200
	for _, c := range []struct {
		name string
		key  func() uint32
	}{
		{"even", rng.Uint32},
		{"bell", func() uint32 { return uint32(1<<31 + rng.NormFloat64()*(1<<26)) }},
		{"skewed", func() uint32 { return rng.Uint32() >> rng.IntN(24) }},
		{"clusters", func() uint32 { return rng.Uint32N(7)*1e8 + rng.Uint32N(1e6) }},
		{"few values", func() uint32 { return rng.Uint32N(50) * 81_000_001 }},
	} {
		for _, n := range []int{999, 1000} {
			even := c.name == "even"
			keys, right := make([]uint32, n), 0
			for range tries {
				for i := range keys {
					keys[i] = c.key()
				}
				if looksEven(keys, span{slices.Min(keys), slices.Max(keys)}) == even {
					right++
				}
			}
			if right < tries*85/100 || c.name == "even" && right < tries*95/100 {
				t.Errorf("%d %s keys were judged rightly %d times in %d", n, c.name, right, tries)
			}
		}
	}
}

func TestReservedColumnsSuitEverySize(t *testing.T) {
	eachVectorPath(t, func(t *testing.T, _ *rand.Rand) {
		var scratch columnScratch
		for n := 1; n <= 600; n++ {
			scratch.reserve(n)
			if columnCount(n) > len(scratch.cursors) || spillLimit(n) > len(scratch.spills) {
				t.Fatalf("%d keys have only %d columns and %d spills", n, len(scratch.cursors), len(scratch.spills))
			}
		}
	})
}
