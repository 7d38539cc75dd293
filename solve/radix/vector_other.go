//go:build purego || !(amd64 || arm64)

package radix

// The vector methods are left out, which keeps a judge's submission short.

const minVectorSort = maxInsertion + 1

type vectorScratch struct{}

func (*Sorter[K]) hasVectorSort() bool { return false }

func (*Sorter[K]) reserveVector(int) bool { return false }

func (*Sorter[K]) vectorSort([]K) bool { return false }
