package judge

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
