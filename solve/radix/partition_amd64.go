//go:build !purego

package radix

// maxOutOfPlace is the most keys that are partitioned into a copy, by one call of the kernel.
const maxOutOfPlace = maxColumnKeys

// A part is what is known of the keys that partitionSort is given.
type part struct {
	span          // which may be loose
	repeats  bool // whether two keys nearby are known to be equal
	uneven   bool // whether a sample from this span has looked uneven
	spilled  bool // whether keys nearby have overfilled their columns
	lopsided bool // whether halving the span has just left most keys on one side
}

// partitionSort sorts keys into sorted. It is an MSD radix sort in base two: it halves
// the span until a part can be sorted whole. After a lopsided split it takes one step of
// quicksort. So at least every second step halves the span, which bounds the recursion.
//
// A long part is split in place, and free is just scratch. A short one moves back and
// forth between its slice and free, and sorted is one of the two.
func (v *vectorScratch) partitionSort(sorted, keys, free []uint32, p part) {
	for !v.sortWhole(sorted, keys, &p) {
		n, pivot := len(keys), p.pivot(keys)
		var below int
		lowerFree, upperFree := free, free
		if n > maxOutOfPlace {
			below = partitionInPlace(keys, free, pivot)
		} else {
			below = partitionVector(free[:n], keys, pivot)
			lowerFree, upperFree = keys, keys[below:]
			keys = free[:n]
		}
		if below == 0 || below == n {
			p.span = vectorBounds(keys)
			p.uneven, p.lopsided = false, false
			free = lowerFree
			continue
		}
		p.noteSplit(below, n)
		lower := p
		lower.high = pivot - 1
		p.low = pivot
		v.partitionSort(sorted[:below], keys[:below], lowerFree, lower)
		sorted, keys, free = sorted[below:], keys[below:], upperFree
	}
}

// pivot returns the least key of the upper side.
func (p *part) pivot(keys []uint32) uint32 {
	if p.lopsided {
		return max(sample(keys)[sampleSize/2], p.low+1)
	}
	return p.low + (p.high-p.low)/2 + 1
}

// noteSplit chooses the next kind of pivot. It never chooses a sampled one twice in a row.
func (p *part) noteSplit(below, n int) {
	p.lopsided = !p.lopsided && min(below, n-below) < n/8
}

// sortWhole sorts keys into sorted if some method suits them as they are, and reports
// whether it did. It notes in p what it learns of them.
func (v *vectorScratch) sortWhole(sorted, keys []uint32, p *part) bool {
	n := len(keys)
	if n <= maxNetwork {
		networkSort(sorted, keys)
		return true
	}
	if p.low == p.high {
		copy(sorted, keys)
		return true
	}
	p.repeats = p.repeats || uint32(n-1) > p.high-p.low
	if !p.repeats && suitsByteMap(n, p.span) {
		if v.dense.byteMapSort(sorted, keys, p.span) {
			return true
		}
		p.repeats = true
	}
	if !p.maySuitColumns(n) {
		return false
	}
	p.uneven = !looksEven(keys, p.span)
	if p.uneven {
		return false
	}
	p.spilled = !v.columns.columnSort(sorted, keys, p.span)
	return !p.spilled
}

func (p *part) maySuitColumns(n int) bool {
	// A long part of uneven keys may itself be even. A short one is not worth the sample.
	const minSecondLook = 2000
	if p.spilled || p.uneven && n < minSecondLook {
		return false
	}
	// Close keys are faster to halve until they fit the byte map. If they repeat, they
	// may use columns, unless so many share each value that they would spill.
	const closeSpread, maxCopies = 6, 4
	spread := uint64(p.high - p.low)
	suitsMapLater := !p.repeats && spread < closeSpread*uint64(n)
	wouldSpill := spread*maxCopies < uint64(n)
	if suitsMapLater || wouldSpill {
		return false
	}
	return minColumnKeys() <= n && n <= maxColumnKeys
}

// partitionInPlace moves the keys below pivot to the front, and counts them. It is for
// more than maxOutOfPlace keys. Setting keys aside makes room at both ends. Each step takes
// a block from the end that has less room, so each end always has room for a whole block.
func partitionInPlace(keys, free []uint32, pivot uint32) (below int) {
	const block = 2 << 10
	unread, unreadEnd := 2*block+len(keys)%block, len(keys)-2*block
	aside := append(free[:0], keys[:unread]...)
	aside = append(aside, keys[unreadEnd:]...)
	placedAtBack := len(keys)
	for unread < unreadEnd {
		from := unread
		if unread-below <= placedAtBack-unreadEnd {
			unread += block
		} else {
			unreadEnd -= block
			from = unreadEnd
		}
		lows := partitionVector(keys[below:placedAtBack], keys[from:from+block], pivot)
		below += lows
		placedAtBack -= block - lows
	}
	return below + partitionVector(keys[below:placedAtBack], aside, pivot)
}
