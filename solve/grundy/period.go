package grundy

// A Period says that values repeat. The zero value says that none was found.
type Period struct {
	Length int  // the least distance at which they repeat
	Start  int  // the first heap size from which they do: the preperiod
	Proved bool // whether a theorem says that they do so for ever
}

// Observe returns the period that describes values most briefly, if it repeats
// at least once and covers their second half. It proves nothing. It takes O(n) time.
func Observe(values []uint32) (best Period) {
	n := len(values)
	for length, start := range repeatStarts(values) {
		plausible := length > 0 && start+2*length <= n && start <= n/2
		if plausible && (best.Length == 0 || start+length < best.Start+best.Length) {
			best = Period{Length: length, Start: start}
		}
	}
	return best
}

// prove returns the least period that values are enough to prove, if any.
func (g Game) prove(values []uint32) Period {
	for length, start := range repeatStarts(values) {
		if period := (Period{length, start, true}); length > 0 && g.proofLength(period) <= len(values) {
			return period
		}
	}
	return Period{}
}

// proofLength is how many values must bear a period out for it to last for ever.
//
// With no splits, a value depends only on the few before it, so one such window
// that repeats is enough. With splits, it is the theorem of Guy and Smith: once a
// heap is large enough, the larger part of any split lies in the periodic range.
// Heap 0 does not count, because the rules treat emptying a heap apart.
func (g Game) proofLength(p Period) int {
	if p.Start == 0 {
		p.Start = 1
	}
	if g.canSplit() {
		return 2*(p.Start+p.Length) + g.reach()
	}
	return p.Start + p.Length + g.reach()
}

// repeatStarts returns, for each distance, the first index from which all values
// equal the one that far ahead. It is the Z-algorithm, run from the end.
func repeatStarts(values []uint32) []int {
	n := len(values)
	matches := make([]int, n) // how many of the last values equal the one that far back
	for distance, left, right := 1, 0, 0; distance < n; distance++ {
		count := 0
		if distance < right {
			if count = matches[distance-left]; count > right-distance {
				count = right - distance
			}
		}
		for distance+count < n && values[n-1-count] == values[n-1-count-distance] {
			count++
		}
		if matches[distance] = count; distance+count > right {
			left, right = distance, distance+count
		}
	}
	for distance, count := range matches {
		matches[distance] = n - distance - count
	}
	return matches
}
