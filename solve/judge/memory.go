package judge

import "unsafe"

// extend lengthens list by one item at least, and to n at most. A full list
// grows eightfold or more, which costs little: pages count only once they are touched.
func extend[T any](list []T, n int) []T {
	if len(list) == cap(list) {
		var item T
		size := 8*atMost(len(list), n/8) + 512<<10/int(unsafe.Sizeof(item))
		if size >= n/4 { // one more step would copy a large part of the list
			size = n + n/8 // the eighth keeps lists that grow slowly from being copied each time
		}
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
