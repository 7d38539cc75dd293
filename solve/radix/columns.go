//go:build (amd64 || arm64) && !purego

package radix

// The second pass scatters keys into columns by value, so that every key of a column is
// below every key of the next. A column has 16 rows, and is about half full. Its empty
// cells hold the filler, which is the greatest uint32. Columns lie side by side in
// tiles, so that a row of a tile is one vector:
//
//	           scattered        sorted         read in turn
//	row 0     12 25 31 47     10 22 31 44
//	row 1     10 22 38 44     12 25 35 47     10 12 17 | 22 25 | 31 35 38 | 44 47
//	row 2     17  . 35  .     17  . 38  .
//	row 3      .  .  .  .      .  .  .  .
//
// A sorting network on the rows then sorts all of a tile's columns at once, with min
// and max alone. Reading the columns in turn gives the keys in order. The few keys that
// find their column full are spills, which are sorted apart and merged in.

const (
	rows          = 16
	keysPerColumn = 8      // on average; about one key in a thousand then spills
	maxColumnKeys = 32_000 // so that a cell's index fits in 16 bits
	maxLanes      = 16     // the most columns in a tile

	// A spill costs as much as dozens of other keys. The sort allows a few, and one
	// more for every so many keys, up to a limit.
	minSpills    = 4
	keysPerSpill = 32
	maxSpills    = 128
)

// Each column has a cursor. Its low half is the index of the column's next free cell. Its
// high half is emptyCount plus the number of keys, so that adding a key to a full
// column makes the cursor overflow.
//
//lint:ignore U1000 the kernels use it
const emptyCount = 1<<16 - 1 - rows

type columnScratch struct {
	cells   []uint32
	cursors []uint32
	spills  []uint32
}

func (c *columnScratch) reserve(n int) {
	n = min(n, maxColumnKeys)
	columns := n/keysPerColumn + maxLanes
	if columns > len(c.cursors) {
		c.cells = make([]uint32, columns*rows)
		c.cursors = make([]uint32, columns)
		c.spills = make([]uint32, spillLimit(n))
	}
}

func spillLimit(n int) int { return min(minSpills+n/keysPerSpill, maxSpills) }

// columnCount returns the columns for n keys, rounded up to whole tiles.
func columnCount(n int) int {
	lanes := columnLanes()
	return (n/keysPerColumn + lanes - 1) &^ (lanes - 1)
}

// columnSort sorts from keysPerColumn to maxColumnKeys keys into sorted, which may be the
// same slice. If too many spill, it changes neither slice, and returns false.
func (c *columnScratch) columnSort(sorted, keys []uint32, bounds span) bool {
	columns := columnCount(len(keys))
	cells, cursors := c.cells[:columns*rows], c.cursors[:columns]
	spills := c.spills[:spillLimit(len(keys))]

	clearColumns(cells, cursors) // fills the cells, and resets the cursors
	spilled := scatterColumns(cells, cursors, spills, keys, bounds.low, bounds.scale(columns), columnLanes())
	if spilled > len(spills) {
		return false
	}
	sortColumns(cells, cursors) // leaves the keys in order, at the start of cells

	spills = spills[:spilled]
	sortSpills(spills)
	merge(sorted, cells[:len(keys)-spilled], spills)
	return true
}

// scatterColumns adds each key to column (key-low) * scale >> 32, or to spills if that
// is full. It returns the number of spills, and gives up at the first that does not fit.
//
//go:noescape
func scatterColumns(cells, cursors, spills, keys []uint32, low uint32, scale uint64, lanes int) int
