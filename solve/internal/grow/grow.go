// Package grow makes room in lists that are kept from one input to the next. Where
// the input declares a list's length, the memory that it takes follows the items
// that have arrived.
package grow

import "unsafe"

const (
	firstBytes  = 512 << 10 // the most that an empty list may take
	secondBytes = 8 << 20   // the most that a short one may
	factor      = 4         // how many times its length a longer one may
)

// Toward lengthens list by one item at least, and to n at most. The new items
// may have any value.
func Toward[T any](list []T, n int) []T {
	if len(list) == cap(list) {
		var item T
		size := capacity(len(list), n, int(unsafe.Sizeof(item)))
		list = append(New[T](size), list...)
	}
	if n > cap(list) {
		n = cap(list)
	}
	return list[:n]
}

// capacity returns the next size for a full list on its way to n items. The
// sizes are n divided by powers of factor, so that the last step copies only a
// small part of the list.
func capacity(length, n, itemSize int) int {
	limit := firstBytes / itemSize
	if length >= limit/factor {
		limit = secondBytes / itemSize
	}
	if length > limit/factor {
		limit = factor * length
	}
	size := n
	for size > limit {
		size = (size + factor - 1) / factor
	}
	return size + size/8 // so that lists that grow slowly are not copied each time
}
