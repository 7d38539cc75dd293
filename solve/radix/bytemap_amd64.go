//go:build !purego

package radix

const (
	maxByteMap = 32 << 10 // bytes; it should stay in the first-level cache
	mapBlock   = 64       // bytes that are listed together
)

// denseScratch is the space for byteMapSort.
type denseScratch struct {
	byteMap []byte // all zeros between sorts
	listed  []uint32
}

func (d *denseScratch) reserve(n int) {
	n = min(n, maxByteMap)
	if n+mapBlock > len(d.listed) {
		d.byteMap = make([]byte, min(n*denseSpread+mapBlock, maxByteMap))
		d.listed = make([]uint32, n+mapBlock)
	}
}

func suitsByteMap(n int, bounds span) bool {
	spread := bounds.high - bounds.low
	return spread < maxByteMap && isDense(n, uint64(spread))
}

// byteMapSort is bitmapSort into sorted, but marks each key with a whole byte,
// which takes a store and no load.
func (d *denseScratch) byteMapSort(sorted, keys []uint32, bounds span) bool {
	blocks := (bounds.high-bounds.low)/mapBlock + 1
	byteMap := d.byteMap[:blocks*mapBlock]
	markVector(byteMap, keys, bounds.low)
	if listMarksVector(d.listed, byteMap, bounds.low) < len(keys) {
		return false
	}
	copy(sorted, d.listed)
	return true
}
