//go:build !purego

package radix

import "math"

// NEON has no quick way to partition a vector. So the portable methods take the keys
// that columns do not suit, and msdSort splits a long slice into buckets that they do.

const (
	minVectorSort     = maxInsertion + 1
	maxWithoutScratch = maxInsertion
	maxSpare          = math.MaxInt
)

// denseScratch is empty, as the portable bitmap takes dense keys.
type denseScratch struct{}

func (*denseScratch) reserve(int) {}

func (s *sorter32) sort(keys []uint32) {
	bounds := vectorBounds(keys)
	suitsColumns := evenSample <= len(keys) && len(keys) <= maxColumnKeys && looksEven(keys, bounds)
	if suitsColumns && s.vector.columns.columnSort(keys, keys, bounds) {
		return
	}
	portable := (*Sorter[uint32])(s)
	low, high := uint64(bounds.low), uint64(bounds.high)
	if isDense(len(keys), high-low) && portable.bitmapSort(keys, low, high-low) {
		return
	}
	portable.sparseSort(keys, low, high)
}

func sortSpills(spills []uint32) { insertionSort(spills) }

// columnLanes is how many columns a tile has.
func columnLanes() int { return 4 }

//go:noescape
func clearColumns(cells, cursors []uint32)

//go:noescape
func sortColumns(cells, cursors []uint32)
