package radix

import "unsafe"

// A table has a count, or a next place, for each value of a digit. Its length is a power of two.
// A key's digit is key>>shift - low>>shift, modulo that length.
//
// The loops over keys are functions of their own, which keeps all that they need in registers.
// As the second argument, shift arrives in the one register that amd64 can shift by. Masking
// it, and the digit, spares checks of their ranges. Unrolling saves 5% of a long sort.

// histogram counts the keys of each digit.
//
//go:noinline
func histogram[K Key, C uint16 | int](low K, shift int, counts []C, keys []K) {
	shift &= 8*int(unsafe.Sizeof(low)) - 1
	first, mask := low>>shift, uint(len(counts)-1)
	_ = counts[mask]
	for ; len(keys) > 4; keys = keys[4:] {
		counts[uint(keys[0]>>shift-first)&mask]++
		counts[uint(keys[1]>>shift-first)&mask]++
		counts[uint(keys[2]>>shift-first)&mask]++
		counts[uint(keys[3]>>shift-first)&mask]++
	}
	for _, key := range keys {
		counts[uint(key>>shift-first)&mask]++
	}
}

// scatter moves each key of src to the next place in dst for its digit.
//
//go:noinline
func scatter[K Key, C uint16 | int](low K, shift int, next []C, dst, src []K) {
	shift &= 8*int(unsafe.Sizeof(low)) - 1
	first, mask := low>>shift, uint(len(next)-1)
	_ = next[mask]
	for ; len(src) > 2; src = src[2:] {
		a, b := src[0], src[1]
		digitA, digitB := uint(a>>shift-first)&mask, uint(b>>shift-first)&mask
		placeA := next[digitA]
		next[digitA] = placeA + 1
		placeB := next[digitB]
		next[digitB] = placeB + 1
		dst[placeA], dst[placeB] = a, b
	}
	for _, key := range src {
		digit := uint(key>>shift-first) & mask
		dst[next[digit]] = key
		next[digit]++
	}
}
