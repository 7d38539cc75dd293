//go:build !purego

package radix

// NEON has no quick way to partition a vector. So the portable methods take the keys
// that columns do not suit, and msdSort splits a long slice into buckets that they do.

const (
	minVectorSort     = maxInsertion + 1
	maxWithoutScratch = maxInsertion
)

// denseScratch is empty, as the portable bitmap takes dense keys.
type denseScratch struct{}

func (*denseScratch) reserve(int) {}

func vectorSpare(n int) int { return portableSpare(n) }

func sortUnsigned(s *Sorter[uint32], keys []uint32) {
	bounds := vectorBounds(keys)
	suitsColumns := evenSample <= len(keys) && len(keys) <= maxColumnKeys && looksEven(keys, bounds)
	if suitsColumns && s.vector.columns.columnSort(keys, keys, bounds) {
		return
	}
	spread := distance(bounds.low, bounds.high)
	if isDense(len(keys), spread) && s.bitmapSort(keys, uint64(bounds.low), spread) {
		return
	}
	s.boundedSort(keys, bounds.low, bounds.high)
}

func sortSpills(spills []uint32) { insertionSort(spills) }

// columnLanes is how many columns a tile has.
func columnLanes() int { return 4 }

//go:noescape
func clearColumns(cells, cursors []uint32)

//go:noescape
func sortColumns(cells, cursors []uint32)
