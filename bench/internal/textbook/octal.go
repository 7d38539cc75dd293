package textbook

// Octal returns the Grundy values of heaps 0 to n, for a code such as "0.77". It tries
// every split.
func Octal(code string, n int) []uint32 {
	values, seen := make([]uint32, n+1), make([]int, 2*n+2)
	for heap := 1; heap <= n; heap++ {
		for i, digit := range code[len("0."):] {
			left := heap - i - 1
			if digit&1 != 0 && left == 0 {
				seen[0] = heap
			}
			if digit&2 != 0 && left > 0 {
				seen[values[left]] = heap
			}
			for part := 1; digit&4 != 0 && part <= left/2; part++ {
				seen[values[part]^values[left-part]] = heap
			}
		}
		for seen[values[heap]] == heap {
			values[heap]++
		}
	}
	return values
}
