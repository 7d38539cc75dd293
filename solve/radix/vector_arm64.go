//go:build !purego

package radix

// NEON has no quick way to partition a vector. So the portable methods take the keys
// that columns do not suit, and msdSort splits a long slice into buckets that they do.

const (
	minVectorSort     = maxInsertion + 1
	maxWithoutScratch = maxInsertion
	hasPartitions     = false
)

// denseScratch is empty, as NEON has no byte map.
type denseScratch struct{}

func (*denseScratch) reserve(int) {}

func sortUnsigned(s *Sorter[uint32], keys []uint32) {
	bounds := vectorBounds(keys)
	suitsColumns := len(keys) <= maxColumnKeys && looksEven(keys, bounds)
	if !suitsColumns || !s.vector.columns.columnSort(keys, keys, bounds) {
		s.portableSort(keys, bounds.low, bounds.high, maxQuickSplits)
	}
}

func sortSpills(spills []uint32) { insertionSort(spills) }

// columnLanes is how many columns a tile has.
func columnLanes() int { return 4 }

//go:noescape
func clearColumns(cells, cursors []uint32)

//go:noescape
func sortColumns(cells, cursors []uint32)
