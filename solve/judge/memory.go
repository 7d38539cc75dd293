package judge

import "unsafe"

// extend lengthens list by one item at least, and to n at most. A full list
// grows eightfold, which costs little: pages count only once they are touched.
func extend[T any](list []T, n int) []T {
	if len(list) == cap(list) {
		var item T
		firstSize := 512 << 10 / int(unsafe.Sizeof(item))
		// An eighth to spare keeps lists that grow slowly from being copied each time.
		size := atMost(8*atMost(len(list), n/7)+firstSize, n+n/8)
		list = append(newList[T](size), list...)
	}
	return list[:atMost(n, cap(list))]
}

// resize returns n items of any value, in list's memory if there is enough.
func resize[T any](list []T, n int) []T {
	if n > cap(list) {
		return make([]T, n)
	}
	return list[:n]
}

func atMost(a, b int) int {
	if a > b {
		return b
	}
	return a
}
