//go:build !purego

package radix

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/nimsum/nimsum/internal/testutil"
)

// These tests call each kernel on memory between guard pages.

// digest is the same for any order of the same keys, and is quicker than sorting them.
func digest(keys []uint32) (sum uint64) {
	for _, key := range keys {
		sum += uint64(key) * uint64(key)
	}
	return sum
}

// The other methods would hide a byte map that is never used.
func TestDenseKeysUseTheByteMap(t *testing.T) {
	eachVectorPath(t, func(t *testing.T, rng *rand.Rand) {
		for _, n := range []int{1000, 100_000} {
			var sorter Sorter[uint32]
			keys := make([]uint32, n)
			for i, key := range rng.Perm(n) {
				keys[i] = uint32(1 + 3*key)
			}
			sorter.Sort(keys)
			if sorter.vector.dense.listed[0] == 0 || sorter.vector.columns.cursors[0] != 0 {
				t.Errorf("%d keys went elsewhere", n)
			}
		}
	})
}

// An adversary can make every sampled pivot lopsided. Only halving bounds the recursion.
func TestEverySecondSplitHalvesTheSpan(t *testing.T) {
	keys := make([]uint32, 1000)
	p, splits := splitter{span: everyKey}, 0
	for ; p.low < p.high && splits <= 64; splits++ {
		for i := range keys {
			keys[i] = p.high
		}
		p, _ = p.sides(p.pivot(keys), len(keys)-1, 1)
	}
	if splits > 64 {
		t.Errorf("the span is still %v", p.span)
	}
}

// The runtime cannot preempt the kernel. One call writes to the free space as many keys as
// it is given, so a call that is too long runs into the guard page.
func TestAPartitionTakesOneShortCall(t *testing.T) {
	free := testutil.Guard[uint32](t, maxCall).Last(maxCall)
	eachVectorPath(t, func(t *testing.T, rng *rand.Rand) {
		for _, n := range []int{maxCall, maxCall + 1, 3 * maxCall} {
			keys := make([]uint32, n)
			for i := range keys {
				keys[i] = rng.Uint32()
			}
			var s Sorter[uint32]
			s.reserveVector(n)
			s.vector.sortInPlace(keys, free, splitter{span: vectorBounds(keys)})
			if !slices.IsSorted(keys) {
				t.Errorf("%d keys are not sorted", n)
			}
		}
	})
}

func TestPartition(t *testing.T) {
	const most = 2*maxCall + 100
	source, target := testutil.Guard[uint32](t, most), testutil.Guard[uint32](t, most)
	eachVectorPath(t, func(t *testing.T, rng *rand.Rand) {
		for _, first := range []int{minCall, maxCall - 10, 2*maxCall - 70} {
			for n := first; n < first+40; n++ {
				if first > minCall && n%5 != 0 && !testutil.SlowTestsWanted() {
					continue
				}
				keys := randomKeys(rng, n)
				for i := range keys {
					keys[i] = keys[i]/2 + 1<<30
				}
				pivot := keys[0]
				wantBelow := slices.DeleteFunc(slices.Clone(keys), func(key uint32) bool { return key >= pivot })
				source.AtEachEdge(keys, func(keys []uint32) {
					target.AtEachEdge(make([]uint32, n), func(got []uint32) {
						below := partitionVector(got, keys, pivot)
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
	source, target := testutil.Guard[uint32](t, maxNetwork), testutil.Guard[uint32](t, maxNetwork)
	eachVectorPath(t, func(t *testing.T, rng *rand.Rand) {
		for try := range 3 * (maxNetwork + 1) {
			n := try / 3
			keys := randomKeys(rng, n)
			for i := range keys[:n*min(try%3, 1)] { // zeros and fillers show a missing comparator soonest
				keys[i] = -(keys[i] & 1)
			}
			source.AtEachEdge(keys, func(guarded []uint32) {
				target.AtEachEdge(make([]uint32, n), func(got []uint32) {
					if networkSort(got, guarded); !slices.Equal(got, inOrder(keys)) {
						t.Fatalf("%d keys are sorted wrongly", n)
					}
				})
			})
		}
	})
}

func TestByteMap(t *testing.T) {
	source, listed := testutil.Guard[uint32](t, maxByteMap), testutil.Guard[uint32](t, maxByteMap+mapBlock)
	byteMap := testutil.Guard[byte](t, maxByteMap)
	eachVectorPath(t, func(t *testing.T, rng *rand.Rand) {
		check := func(n, cells int) {
			bounds := span{-uint32(cells), math.MaxUint32}
			keys := make([]uint32, n)
			for i, cell := range rng.Perm(cells)[:n] {
				keys[i] = bounds.low + uint32(cell)
			}
			source.AtEachEdge(keys, func(keys []uint32) {
				byteMap.AtEachEdge(make([]byte, cells), func(marks []byte) {
					scratch, got := denseScratch{marks, listed.Last(n + mapBlock)}, make([]uint32, n)
					if !scratch.byteMapSort(got, keys, bounds) || !slices.Equal(got, inOrder(keys)) || slices.Max(marks) != 0 {
						t.Fatalf("%d keys on %d cells are sorted wrongly, or left marks", n, cells)
					}
					if scratch.byteMapSort(got, append(keys[1:], keys[1]), bounds) || slices.Max(marks) != 0 {
						t.Fatalf("%d keys with a repeat were accepted, or left marks", n)
					}
				})
			})
		}
		for n := 8; n <= 8*mapBlock; n++ {
			if n <= mapBlock || n%7 == 0 || testutil.SlowTestsWanted() {
				check(n, (8+n%4)*mapBlock)
			}
		}
		for _, n := range []int{maxByteMap / 20, maxByteMap / 6, maxByteMap} {
			check(n, maxByteMap)
			check(n-mapBlock, maxByteMap-mapBlock)
		}
	})
}

func TestPartitionInPlace(t *testing.T) {
	const most = maxOutOfPlace + 3000
	memory, scratch := testutil.Guard[uint32](t, most), testutil.Guard[uint32](t, most)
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
