package radix

// insertionSort carries two keys at a time all the way down, which takes more steps than
// stopping early but leaves no branch to mispredict.
func insertionSort[K Key](keys []K) {
	for i := len(keys) % 2; i < len(keys)-1; i += 2 {
		low, high := minMax(keys[i], keys[i+1])
		for j := i; j > 0; j-- {
			high, keys[j+1] = minMax(keys[j-1], high)
			low, high = minMax(low, high)
		}
		keys[0], keys[1] = low, high
	}
}

func minMax[K Key](a, b K) (low, high K) {
	if a > b {
		a, b = b, a
	}
	return a, b
}

// merge merges two sorted lists into dst, which may end with the first of them. It suits a
// second list that is short.
func merge[K Key](dst, many, few []K) {
	for _, key := range few {
		below := countBelow(many, key)
		copy(dst, many[:below])
		dst[below] = key
		dst, many = dst[below+1:], many[below:]
	}
	copy(dst, many)
}

// countBelow is a binary search with no branch on the keys.
func countBelow[K Key](sorted []K, key K) int {
	count := 0
	for size := len(sorted); size > 0; size /= 2 {
		count += isBelow(sorted[count+size/2], key) * ((size + 1) / 2)
	}
	return count
}

// isBelow is 1 if a is below b, and otherwise 0. It compiles to no branch.
func isBelow[K Key](a, b K) int {
	if a < b {
		return 1
	}
	return 0
}
