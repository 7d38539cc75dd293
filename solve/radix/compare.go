package radix

// insertionSort carries each key all the way down, which takes more steps than
// stopping early but leaves no branch to mispredict.
func insertionSort[K Key](keys []K) {
	for i := 1; i < len(keys); i++ {
		carried := keys[i]
		for j := i; j > 0; j-- {
			larger := keys[j-1]
			if larger < carried {
				larger, carried = carried, larger
			}
			keys[j] = larger
		}
		keys[0] = carried
	}
}

// sortMonotone sorts keys that ascend or descend, and reports whether they did.
// It may reorder other keys. There must be one at least.
func sortMonotone[K Key](keys []K) bool {
	if keys[0] <= keys[len(keys)-1] {
		return ascends(keys)
	}
	// Check and swap in one pass, two keys from each end at a time.
	for ; len(keys) > 4; keys = keys[2 : len(keys)-2] {
		front, back := (*[3]K)(keys), (*[3]K)(keys[len(keys)-3:])
		a, b, y, z := front[0], front[1], back[1], back[2]
		if a < b || b < front[2] || back[0] < y || y < z {
			return false
		}
		front[0], front[1], back[1], back[2] = z, y, b, a
	}
	for i := 1; i < len(keys); i++ {
		if keys[i-1] < keys[i] {
			return false
		}
	}
	insertionSort(keys)
	return true
}

func ascends[K Key](keys []K) bool {
	for ; len(keys) > 4; keys = keys[4:] {
		if keys[1] < keys[0] || keys[2] < keys[1] || keys[3] < keys[2] || keys[4] < keys[3] {
			return false
		}
	}
	for i := 1; i < len(keys); i++ {
		if keys[i] < keys[i-1] {
			return false
		}
	}
	return true
}

// bounds returns the least and greatest key. A uint64 holds the difference of
// any two keys, so the methods all work on a key's offset from the least.
func bounds[K Key](keys []K) (least, greatest uint64) {
	low, high := keys[len(keys)-1], keys[len(keys)-1]
	for i := 1; i < len(keys); i += 2 {
		a, b := keys[i-1], keys[i]
		if a > b {
			a, b = b, a
		}
		if a < low {
			low = a
		}
		if b > high {
			high = b
		}
	}
	return uint64(low), uint64(high)
}
