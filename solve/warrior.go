package solve

import "github.com/nimsum/nimsum/solve/radix"

// WarriorAndArcher solves Codeforces 594A. The players strike out points on a
// line in turn until two remain; the first wants them close, the second far.
type WarriorAndArcher struct {
	sorter radix.Sorter[uint32]
}

// Distance sorts points and returns the final distance: the narrowest span of
// n/2+1 neighbours.
//
// The first player has just enough turns to strike all outside that window. The
// second always strikes the median, which keeps the last two n/2 places apart.
//
// The number of points must be even and positive. It takes O(n) time and space.
func (w *WarriorAndArcher) Distance(points []uint32) uint32 {
	w.sorter.Sort(points)
	_, width := narrowestWindow(points)
	return width
}

// Move sorts points and returns the one to strike: an end that lies outside the
// narrowest window. With two points there is no move. Its cost is that of Distance.
func (w *WarriorAndArcher) Move(points []uint32) (point uint32, ok bool) {
	w.sorter.Sort(points)
	start, _ := narrowestWindow(points)
	if start > 0 {
		return points[0], true
	}
	return points[len(points)-1], len(points) > 2
}

func narrowestWindow(sorted []uint32) (start int, width uint32) {
	require(len(sorted) > 0 && len(sorted)%2 == 0, "Warrior and Archer needs a positive, even number of points")
	left, right := sorted[:len(sorted)/2], sorted[len(sorted)/2:]
	width = right[0] - left[0]
	for i := range left {
		if span := right[i] - left[i]; span < width {
			start, width = i, span
		}
	}
	return start, width
}
