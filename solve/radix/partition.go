//go:build !purego

package radix

// maxOutOfPlace is the most keys that fit in cache together with a copy.
const maxOutOfPlace = 64 << 10

// A part is what is known of the keys that partitionSort is given.
type part struct {
	low, high uint32 // bounds, which may be loose
	repeats   bool   // whether two keys nearby have proved equal
	skewed    bool   // whether splitting the range has just left most keys on one side
}

// partitionSort sorts keys into sorted. It is an MSD radix sort in base two: it
// splits the range near its middle, until a part is dense or short. After a lopsided
// split it takes one step of quicksort. So at least every second step cuts a third
// or so off the range, which bounds the recursion.
//
// A long part is split in place, and free is just scratch. A short one moves back and
// forth between its slice and free, and sorted is one of the two.
func (v *vectorScratch) partitionSort(sorted, keys, free []uint32, p part) {
	for len(keys) > maxNetwork {
		n, spread := len(keys), p.high-p.low
		if spread == 0 {
			copy(sorted, keys)
			return
		}
		if !p.repeats && spread < maxByteMap && isDense(n, uint64(spread)) {
			if v.byteMapSort(sorted, keys, p.low, spread) {
				return
			}
			p.repeats = true
		}
		pivot := p.low + lowerShare(spread, n) + 1
		if p.skewed {
			pivot = max(sample(keys)[sampleSize/2], p.low+1)
		}
		below, lowerFree, upperFree := 0, free, free
		if n > maxOutOfPlace {
			below = partitionInPlace(keys, free, pivot)
		} else {
			below = partition(free[:n], keys, pivot)
			keys, lowerFree, upperFree = free[:n], keys, keys[below:]
		}
		p.skewed = !p.skewed && min(below, n-below) < n/8
		if below == 0 || below == n {
			p.low, p.high = vectorBounds(keys)
			p.skewed, free = false, lowerFree
			continue
		}
		lower := p
		lower.high, p.low = pivot-1, pivot
		v.partitionSort(sorted[:below], keys[:below], lowerFree, lower)
		sorted, keys, free = sorted[below:], keys[below:], upperFree
	}
	networkSort(sorted, keys)
}

// lowerShare returns half of spread, or as little as a third if evenly spread keys
// then fill their networks better: 370 keys need three networks, not four.
func lowerShare(spread uint32, n int) uint32 {
	const aim = maxNetwork - 4 // parts vary in size, and most should fit
	if parts := uint32(n/aim + 1); parts%2 == 1 && n < maxCall && spread >= parts && spread < 1<<31 {
		return spread / parts * (parts / 2)
	}
	return spread / 2
}

// partition copies keys to dst, those below pivot first, and counts those. There
// must be minCall keys or more, all within 2^31 of pivot.
func partition(dst, keys []uint32, pivot uint32) (below int) {
	for len(keys) > 0 {
		size := callSize(len(keys))
		lows := partitionVector(dst, keys[:size], pivot)
		dst, keys, below = dst[lows:len(dst)-(size-lows)], keys[size:], below+lows
	}
	return below
}

// partitionInPlace is partition for more than maxOutOfPlace keys. Setting keys aside
// makes room at both ends. Each step takes a piece from the end that has less room,
// and so each end always has room for a whole piece.
func partitionInPlace(keys, free []uint32, pivot uint32) (below int) {
	const piece = 2 << 10
	unread, unreadEnd := 2*piece+len(keys)%piece, len(keys)-2*piece
	aside := append(append(free[:0], keys[:unread]...), keys[unreadEnd:]...)
	placedAtBack := len(keys)
	for unread < unreadEnd {
		from := unread
		if unread-below <= placedAtBack-unreadEnd {
			unread += piece
		} else {
			unreadEnd -= piece
			from = unreadEnd
		}
		lows := partitionVector(keys[below:placedAtBack], keys[from:from+piece], pivot)
		below, placedAtBack = below+lows, placedAtBack-(piece-lows)
	}
	return below + partition(keys[below:placedAtBack], aside, pivot)
}
