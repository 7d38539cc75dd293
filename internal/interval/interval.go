// Package interval finds the bounds of integers, and those that lie outside given bounds.
package interval

// Min is the builtin min, which the portable packages lack as they keep to Go 1.18.
func Min(a, b int) int {
	if a > b {
		return b
	}
	return a
}

type integer interface {
	~int | ~int32 | ~int64 | ~uint | ~uint32 | ~uint64
}

// Bounds returns the least and greatest of one value or more. After the first block, few lie
// outside the bounds so far, and to skip the others is quicker than to compare them with both.
func Bounds[T integer](values []T) (low, high T) {
	const block = 512
	low, high = values[0], values[0]
	for len(values) > 0 {
		size := Min(len(values), block)
		low, high = widen(values[:size], low, high)
		values = values[size:]
		values = values[FirstOutside(values, low, high):]
	}
	return low, high
}

// widen returns bounds that take in values too. It takes them in pairs, one from each half,
// with no branch.
func widen[T integer](values []T, low, high T) (T, T) {
	back := values[len(values)/2:]
	for i, b := range back {
		a := values[i]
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
	return low, high
}

// FirstOutside returns the index of the first value that is not from low to high, or else
// len(values).
func FirstOutside[T integer](values []T, low, high T) int {
	// Below low, an unsigned difference wraps around, so one comparison tests both bounds.
	base := uint64(low)
	width := uint64(high) - base
	i := 0
	for ; i < len(values)-3; i += 4 {
		v := (*[4]T)(values[i : i+4])
		if uint64(v[0])-base > width || uint64(v[1])-base > width || uint64(v[2])-base > width || uint64(v[3])-base > width {
			break
		}
	}
	for i < len(values) && uint64(values[i])-base <= width {
		i++
	}
	return i
}
