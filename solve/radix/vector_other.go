//go:build !amd64 || purego

package radix

const minVectorSort = maxInsertion + 1

// vectorSort declines: its methods pay only in vector registers.
func (s *Sorter[K]) vectorSort(keys []K) bool { return false }
