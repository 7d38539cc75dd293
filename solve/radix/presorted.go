package radix

import "github.com/nimsum/nimsum/internal/interval"

// Presorted keys ascend or descend, but for a few strays. Any other method takes five times as long on them.

const (
	sampleSteps = 8
	maxStrays   = 16 << 10
)

// sortPresorted sorts presorted keys, and reports whether they were. It may reorder other
// keys. It needs more than sampleSteps keys.
func (s *Sorter[K]) sortPresorted(keys []K) bool {
	rises, falls := trend(keys)
	if interval.Min(rises, falls) > 1 {
		return false
	}
	if falls > rises {
		reverse(keys)
	}
	run := ascendingRun(keys)
	if run == len(keys) {
		return true
	}
	if len(keys) <= maxInsertion { // so few have no spare
		return false
	}

	spare := s.spare(interval.Min(len(keys)/4, maxStrays))
	kept, strays, fits := setStraysAside(keys, run, spare)
	copy(keys[kept:], strays)
	if !fits {
		return false
	}
	s.sort(keys[kept:]) // which may use spare
	strays = s.spare(len(strays))
	copy(strays, keys[kept:])
	copy(keys[len(strays):], keys[:kept])
	merge(keys, keys[len(strays):], strays)
	return true
}

// trend counts the rises and falls from one sampled key to the next.
func trend[K Key](keys []K) (rises, falls int) {
	step := uint(len(keys)-1) / sampleSteps
	keys = keys[:sampleSteps*step+1]
	before := keys[0]
	for i := step; i < uint(len(keys)); i += step {
		key := keys[i]
		rises += isBelow(before, key)
		falls += isBelow(key, before)
		before = key
	}
	return rises, falls
}

func reverse[K Key](keys []K) {
	for i, j := 0, len(keys)-1; i < j; i, j = i+1, j-1 {
		keys[i], keys[j] = keys[j], keys[i]
	}
}

// ascendingRun returns how many keys at the front are in order.
func ascendingRun[K Key](keys []K) int {
	rest := keys
	for ; len(rest) > 4; rest = rest[4:] {
		if rest[1] < rest[0] || rest[2] < rest[1] || rest[3] < rest[2] || rest[4] < rest[3] {
			break
		}
	}
	for len(rest) > 1 && rest[0] <= rest[1] {
		rest = rest[1:]
	}
	return len(keys) - len(rest) + 1
}

// setStraysAside keeps at the front the keys that ascend, the first run of which is known.
// Of two that are out of order, either may be the stray, so both go to spare. If they come
// too often, it gives up. Either way, the strays leave a gap after the kept keys.
func setStraysAside[K Key](keys []K, run int, spare []K) (kept int, strays []K, fits bool) {
	const allowance, keysPerStray = 16, 8
	kept, strays = run, spare[:0]
	for i := run; i < len(keys); i++ {
		key := keys[i]
		if kept == 0 || keys[kept-1] <= key {
			keys[kept] = key
			kept++
			continue
		}
		if len(strays)+2 > interval.Min(allowance+i/keysPerStray, len(spare)) {
			return kept, strays, false
		}
		kept--
		strays = append(strays, keys[kept], key)
	}
	return kept, strays, true
}
