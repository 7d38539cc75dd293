package radix

import "github.com/nimsum/nimsum/solve/internal/interval"

// Skewed keys crowd into a small part of their range, so their top digits tell
// few of them apart. Quicksort splits them first.

const (
	sampleSize     = 7
	crowdingBits   = 10  // sampled keys are crowded if they agree in so many top bits
	maxQuickSplits = 24  // a constant depth keeps the sort linear
	fewKeys        = 128 // quicksort takes no large sample of so few
)

// sample returns keys from evenly spaced places, in order.
func sample[K Key](keys []K) (picked [sampleSize]K) {
	for i := range picked {
		picked[i] = keys[len(keys)/sampleSize*i+len(keys)/16]
	}
	insertionSort(picked[:])
	return picked
}

// isSkewed judges by a sample of keys that are at most spread apart. They are not
// skewed if two digits are all that they have.
func isSkewed[K Key](keys []K, spread uint64) bool {
	if spread>>(2*lsdDigitBits(len(keys))) == 0 {
		return false
	}
	picked, crowded := sample(keys), 0
	for i := 1; i < sampleSize; i++ {
		if distance(picked[i-1], picked[i]) <= spread>>crowdingBits {
			crowded++
		}
	}
	return crowded >= 2
}

// quicksort splits keys, which lie from low to high, until a part is short or
// evenly spread. After so many splits it gives a part to digitSort in any case.
func (s *Sorter[K]) quicksort(keys []K, low, high K, splits int) {
	for ; len(keys) > maxInsertion && low < high; splits-- {
		if splits == 0 || len(keys) > fewKeys && !isSkewed(keys, distance(low, high)) {
			least, greatest := interval.Bounds(keys)
			s.digitSort(keys, least, greatest)
			return
		}
		pivot := medianOfThree(keys[1], keys[len(keys)/2], keys[len(keys)-1])
		if len(keys) > fewKeys {
			pivot = sample(keys)[sampleSize/2]
		}
		if pivot == low {
			pivot++ // sets apart the keys that equal low
		}
		below := lomuto(keys, pivot)
		s.quicksort(keys[:below], low, pivot-1, splits-1)
		keys, low = keys[below:], pivot
	}
	if low < high {
		insertionSort(keys)
	}
}

func medianOfThree[K Key](a, b, c K) K {
	if a > b {
		a, b = b, a
	}
	if b > c {
		b = c
	}
	if a > b {
		b = a
	}
	return b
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
