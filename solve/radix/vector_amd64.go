//go:build !purego

package radix

import "sync"

const (
	minVectorSort     = 9
	maxWithoutScratch = maxNetwork
)

var tablesOnce sync.Once

func vectorSpare(n int) int { return min(n, maxOutOfPlace) }

func sortUnsigned(s *Sorter[uint32], keys []uint32) {
	tablesOnce.Do(makeTables)
	if len(keys) <= maxNetwork {
		networkSort(keys, keys)
		return
	}
	s.vector.partitionSort(keys, keys, s.spare(vectorSpare(len(keys))), part{span: vectorBounds(keys)})
}

func sortSpills(spills []uint32) { networkSort(spills, spills) }
