//go:build !purego

package radix

// This is an MSD radix sort in base two: it halves the keys' span until some method suits a
// part whole. A span may be loose.

// maxOutOfPlace is the most keys that are partitioned into a copy, by one call of the kernel.
const maxOutOfPlace = maxColumnKeys

// A splitter chooses the pivots for keys within its span.
type splitter struct {
	span
	lopsided bool // whether halving the span has just left most keys on one side
}

// pivot returns the least key of the upper side. After a lopsided split it takes one step of
// quicksort, which saves a fifth of the time on skewed keys.
func (s splitter) pivot(keys []uint32) uint32 {
	if s.lopsided {
		return max(medianOfThree(keys), s.low+1)
	}
	return s.low + (s.high-s.low)/2 + 1
}

// sides returns the splitters for so many keys below pivot, and above. They never take two
// steps of quicksort in a row, so at least every second step halves the span.
func (s splitter) sides(pivot uint32, below, above int) (lower, upper splitter) {
	lopsided := !s.lopsided && min(below, above) < (below+above)/8
	return splitter{span{s.low, pivot - 1}, lopsided}, splitter{span{pivot, s.high}, lopsided}
}

// sortInPlace splits keys where they lie, until a part fits in spare.
func (v *vectorScratch) sortInPlace(keys, spare []uint32, s splitter) {
	if len(keys) <= maxOutOfPlace {
		v.sortPart(part{home: keys, away: spare[:len(keys)], splitter: s})
		return
	}
	if s.low == s.high {
		return
	}
	pivot := s.pivot(keys)
	below := partitionInPlace(keys, spare, pivot)
	if below == 0 || below == len(keys) {
		v.sortInPlace(keys, spare, splitter{span: vectorBounds(keys)})
		return
	}
	lower, upper := s.sides(pivot, below, len(keys)-below)
	v.sortInPlace(keys[:below], spare, lower)
	v.sortInPlace(keys[below:], spare, upper)
}

// A part has two places of the same length. Each split moves its keys from one to the other,
// and the method that sorts them brings them home.
type part struct {
	home, away []uint32
	isAway     bool
	splitter
	repeats bool // whether two keys nearby are known to be equal
	uneven  bool // whether a sample from this span has looked uneven
	spilled bool // whether keys nearby have overfilled their columns
}

// places returns the place that holds the keys, and the other.
func (p *part) places() (keys, free []uint32) {
	if p.isAway {
		return p.away, p.home
	}
	return p.home, p.away
}

func (v *vectorScratch) sortPart(p part) {
	for !v.sortWhole(&p) {
		keys, free := p.places()
		pivot := p.pivot(keys)
		below := partitionVector(free, keys, pivot)
		if below == 0 || below == len(keys) {
			p.splitter, p.uneven = splitter{span: vectorBounds(keys)}, false
			continue
		}
		p.isAway = !p.isAway
		lower := p
		lower.splitter, p.splitter = p.sides(pivot, below, len(keys)-below)
		lower.home, lower.away = p.home[:below], p.away[:below]
		p.home, p.away = p.home[below:], p.away[below:]
		v.sortPart(lower)
	}
}

// sortWhole sorts a part if some method suits it as it is, and reports whether it did. It
// notes in p what it learns of the keys.
func (v *vectorScratch) sortWhole(p *part) bool {
	keys, _ := p.places()
	n := len(keys)
	if n > maxWithoutScratch && keys[0] == keys[n-1] { // then all may be equal
		p.span = vectorBounds(keys)
	}
	if p.low == p.high {
		copy(p.home, keys)
		return true
	}
	p.repeats = p.repeats || uint32(n-1) > p.high-p.low
	if n > maxWithoutScratch && !p.repeats && suitsByteMap(n, p.span) {
		if v.dense.byteMapSort(p.home, keys, p.span) {
			return true
		}
		p.repeats = true
	}
	if p.maySuitColumns() {
		p.uneven = !looksEven(keys, p.span)
		if !p.uneven && v.columns.columnSort(p.home, keys, p.span) {
			return true
		}
		p.spilled = !p.uneven
	}
	if n <= maxNetwork {
		networkSort(p.home, keys)
	}
	return n <= maxNetwork
}

func (p *part) maySuitColumns() bool {
	// A long part of uneven keys may itself be even. A short one is not worth the sample.
	const minSecondLook = 2000
	n := len(p.home)
	if n < minColumnKeys() || p.spilled || p.uneven && n < minSecondLook {
		return false
	}
	// Close keys are faster to halve until they fit the byte map. If they repeat, they
	// may use columns, unless so many share each value that they would spill.
	const closeSpread, maxCopies = 6, 4
	spread := int(p.high - p.low)
	suitsMapLater := !p.repeats && spread < closeSpread*n
	wouldSpill := spread*maxCopies < n
	return !suitsMapLater && !wouldSpill
}

// partitionInPlace moves the keys below pivot to the front, and counts them. It is for
// more than maxOutOfPlace keys. Setting keys aside makes room at both ends. Each step takes
// a block from the end that has less room, so each end always has room for a whole block.
func partitionInPlace(keys, spare []uint32, pivot uint32) (below int) {
	const block = 2 << 10
	unread, unreadEnd := 2*block+len(keys)%block, len(keys)-2*block
	aside := append(spare[:0], keys[:unread]...)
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
