//go:build !purego

package radix

import "sync"

const (
	minVectorSort     = 9
	maxWithoutScratch = maxNetwork
	maxSpare          = maxOutOfPlace
)

var tablesOnce sync.Once

func (s *sorter32) sort(keys []uint32) {
	tablesOnce.Do(makeTables)
	if len(keys) <= maxNetwork {
		networkSort(keys, keys)
		return
	}
	s.vector.partitionSort(keys, keys, s.spare, part{span: vectorBounds(keys)})
}

func sortSpills(spills []uint32) { networkSort(spills, spills) }
