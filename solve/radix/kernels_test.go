//go:build !purego

package radix

import (
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"github.com/nimsum/nimsum/internal/codepath"
	"github.com/nimsum/nimsum/internal/kerneltest"
)

// These tests call each kernel on memory between guard pages.

func eachVectorPath(t *testing.T, test func(t *testing.T, rng *rand.Rand)) {
	kerneltest.EachPath(t, func(t *testing.T) {
		if !hasPartitions() {
			t.Skip("no kernels")
		}
		tablesOnce.Do(makeTables)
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

// digest is the same for any order of the same keys, and is quicker than sorting them.
func digest(keys []uint32) (sum uint64) {
	for _, key := range keys {
		sum += uint64(key) * uint64(key)
	}
	return sum
}

// The portable methods would hide a vector sort that is never used.
func TestSortUsesTheKernels(t *testing.T) {
	kerneltest.EachPath(t, func(t *testing.T) {
		var sorter Sorter[uint32]
		keys := make([]uint32, 1000)
		for i := range keys {
			keys[i] = uint32(1 + i*7%len(keys))
		}
		sorter.Sort(keys)
		if used := sorter.vector.listed[0] == 1; used != (runtime.GOARCH == "amd64" && codepath.HasKernels()) {
			t.Errorf("the byte map was used: %v", used)
		}
	})
}

func TestPartitionAndBounds(t *testing.T) {
	const most = 2*maxCall + 100
	source, target := kerneltest.Guard[uint32](t, most), kerneltest.Guard[uint32](t, most)
	eachVectorPath(t, func(t *testing.T, rng *rand.Rand) {
		for _, first := range []int{minCall, maxCall - 10, 2*maxCall - 70} {
			for n := first; n < first+40; n++ {
				keys := randomKeys(rng, n)
				for i := range keys {
					keys[i] = keys[i]/2 + 1<<30
				}
				pivot := keys[0]
				wantBelow := slices.DeleteFunc(slices.Clone(keys), func(key uint32) bool { return key >= pivot })
				source.AtEachEdge(keys, func(keys []uint32) {
					if low, high := vectorBounds(keys); low != slices.Min(keys) || high != slices.Max(keys) {
						t.Fatalf("%d keys: wrong bounds", n)
					}
					target.AtEachEdge(make([]uint32, n), func(got []uint32) {
						below := partition(got, keys, pivot)
						if below != len(wantBelow) || digest(got[:below]) != digest(wantBelow) || digest(got) != digest(keys) {
							t.Fatalf("%d keys: wrong partition", n)
						}
						if n < 200 && !slices.Equal(append(inOrder(got[:below]), inOrder(got[below:])...), inOrder(keys)) {
							t.Fatalf("%d keys: the parts hold other keys", n)
						}
					})
				})
			}
		}
	})
}

func TestNetworks(t *testing.T) {
	source, target := kerneltest.Guard[uint32](t, maxNetwork), kerneltest.Guard[uint32](t, maxNetwork)
	eachVectorPath(t, func(t *testing.T, rng *rand.Rand) {
		for n := range maxNetwork + 1 {
			keys := randomKeys(rng, n)
			source.AtEachEdge(keys, func(guarded []uint32) {
				target.AtEachEdge(make([]uint32, n), func(got []uint32) {
					if networkSort(got, guarded); !slices.Equal(got, inOrder(keys)) {
						t.Fatalf("%d keys are sorted wrongly", n)
					}
				})
				if n > 0 && n%runSize == 0 {
					if sortWholeRuns(guarded); !slices.Equal(guarded, inOrder(keys)) {
						t.Fatalf("%d runs are sorted wrongly", n/runSize)
					}
				}
			})
		}
	})
}

func TestByteMap(t *testing.T) {
	source, listed := kerneltest.Guard[uint32](t, 600), kerneltest.Guard[uint32](t, 600)
	byteMap := kerneltest.Guard[byte](t, 600)
	eachVectorPath(t, func(t *testing.T, rng *rand.Rand) {
		const cells, low = 8 * mapBlock, 1<<32 - 8*mapBlock
		for n := 8; n <= cells; n++ {
			keys := make([]uint32, n)
			for i, cell := range rng.Perm(cells)[:n] {
				keys[i] = low + uint32(cell)
			}
			source.AtEachEdge(keys, func(keys []uint32) {
				byteMap.AtEachEdge(make([]byte, cells), func(marks []byte) {
					scratch, got := vectorScratch{marks, listed.Last(n + mapBlock)}, make([]uint32, n)
					if !scratch.byteMapSort(got, keys, low, cells-1) || !slices.Equal(got, inOrder(keys)) || slices.Max(marks) != 0 {
						t.Fatalf("%d keys are sorted wrongly, or left marks", n)
					}
					if scratch.byteMapSort(got, append(keys[1:], keys[1]), low, cells-1) || slices.Max(marks) != 0 {
						t.Fatalf("%d keys with a repeat were accepted, or left marks", n)
					}
				})
			})
		}
	})
}

func TestPartitionInPlace(t *testing.T) {
	const most = maxOutOfPlace + 3000
	memory, scratch := kerneltest.Guard[uint32](t, most), kerneltest.Guard[uint32](t, most)
	eachVectorPath(t, func(t *testing.T, rng *rand.Rand) {
		for _, n := range []int{maxOutOfPlace + 1, maxOutOfPlace + 2047, maxOutOfPlace + 2048, most} {
			keys := make([]uint32, n)
			for i, key := range rng.Perm(n) {
				keys[i] = uint32(key)
			}
			for _, pivot := range []int{0, 1, n / 9, n / 2, n - 1, n} {
				memory.AtEachEdge(keys, func(keys []uint32) {
					below, seen := partitionInPlace(keys, scratch.Last(n), uint32(pivot)), make([]bool, n)
					for i, key := range keys {
						if below != pivot || seen[key] || (i < below) != (int(key) < pivot) {
							t.Fatalf("%d keys about %d: %d are below, and key %d is %d", n, pivot, below, i, key)
						}
						seen[key] = true
					}
				})
			}
		}
	})
}
