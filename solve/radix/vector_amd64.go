//go:build !purego

package radix

import "sync"

const (
	minVectorSort     = 9
	maxWithoutScratch = 128 // the most keys that always take a network
	hasPartitions     = true
)

var tablesOnce sync.Once

func sortUnsigned(s *Sorter[uint32], keys []uint32) {
	if len(keys) <= maxWithoutScratch {
		networkSort(keys, keys)
		return
	}
	tablesOnce.Do(listSetBitsFirst)
	spare := s.spare(min(len(keys), maxOutOfPlace))
	s.vector.sortInPlace(keys, spare, splitter{span: vectorBounds(keys)})
}

func sortSpills(spills []uint32) { networkSort(spills, spills) }
