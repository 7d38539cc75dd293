//go:build !purego

package radix

const (
	maxByteMap  = 32 << 10 // bytes; it should stay in the first-level cache
	mapBlock    = 64       // bytes that are listed together
	denseSpread = 20       // keys this close on average, or closer, go into the map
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
	return spread < maxByteMap && int(spread) < denseSpread*n
}

// byteMapSort marks each key with a byte, which takes a store and no load, and lists the
// marks in sorted. If two keys are equal it changes neither slice, and returns false.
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
