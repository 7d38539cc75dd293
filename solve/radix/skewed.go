package radix

// Skewed keys crowd into a small part of their range, so their top digits tell
// few of them apart. Quicksort splits them first.

const (
	crowdingBits   = 9  // sampled keys are crowded if they agree in so many top bits
	maxQuickSplits = 24 // a constant depth keeps the sort linear
)

// isSkewed judges by a sample of keys that are at most spread apart.
func isSkewed[K Key](keys []K, spread uint64) bool {
	near, step := spread>>crowdingBits, len(keys)/(sampleSteps+1)
	crowded := 0
	for i := step; i <= sampleSteps*step; i += step {
		gap := distance(keys[i-step], keys[i]) // which wraps around if the keys fall
		crowded += isBelow(gap+near, 2*near)
	}
	return crowded >= 2
}

// quicksort splits keys, which lie from low to high, and sorts each part.
func (s *Sorter[K]) quicksort(keys []K, low, high K, splits int) {
	pivot := medianOfThree(keys)
	if pivot == low {
		pivot++ // sets apart the keys that equal low
	}
	below := lomuto(keys, pivot)
	s.portableSort(keys[:below], low, pivot-1, splits)
	s.portableSort(keys[below:], pivot, high, splits)
}

// medianOfThree samples the keys near each end, and in the middle.
func medianOfThree[K Key](keys []K) K {
	a, b := minMax(keys[1], keys[len(keys)/2])
	b, _ = minMax(b, keys[len(keys)-1])
	_, median := minMax(a, b)
	return median
}

// lomuto moves the keys below pivot to the front, and counts them. It swaps every
// key, which leaves no branch to mispredict.
//
//go:noinline
func lomuto[K Key](keys []K, pivot K) (below int) {
	for i, key := range keys {
		keys[i], keys[below] = keys[below], key
		below += isBelow(key, pivot)
	}
	return below
}
