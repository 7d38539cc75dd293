package grow

// Resized returns n items of any value, in list's memory if there is enough.
func Resized[T any](list []T, n int) []T {
	if n > cap(list) {
		return make([]T, n)
	}
	return list[:n]
}

// Zeroed is Resized, with every item zero.
func Zeroed[T any](list []T, n int) []T {
	if n > cap(list) {
		return make([]T, n)
	}
	var zero T
	list = list[:n]
	for i := range list {
		list[i] = zero
	}
	return list
}
