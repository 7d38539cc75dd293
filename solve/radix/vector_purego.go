//go:build purego

package radix

// The vector methods are left out, which keeps a judge's submission short.

const minVectorSort = maxInsertion + 1

type vectorScratch struct{}

func (*vectorScratch) reserve(int) {}

func (*Sorter[K]) vectorSort([]K) bool { return false }
