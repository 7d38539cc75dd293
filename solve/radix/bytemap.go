//go:build !purego

package radix

const (
	maxByteMap = 32 << 10 // bytes; it should stay in the first-level cache
	mapBlock   = 64       // bytes that are listed together
)

// vectorScratch is the space for byteMapSort.
type vectorScratch struct {
	byteMap []byte // all zeros between sorts
	listed  []uint32
}

func (v *vectorScratch) reserve(n int) {
	if n = min(n, maxByteMap); n+mapBlock > len(v.listed) {
		v.byteMap = make([]byte, min(n*denseSpread+mapBlock, maxByteMap))
		v.listed = make([]uint32, n+mapBlock)
	}
}

// byteMapSort is bitmapSort into sorted, but marks each key with a whole byte,
// which takes a store and no load.
func (v *vectorScratch) byteMapSort(sorted, keys []uint32, low, spread uint32) bool {
	if len(keys) > int(spread)+1 {
		return false
	}
	byteMap := v.byteMap[:spread/mapBlock*mapBlock+mapBlock]
	markVector(byteMap, keys, low)
	if listMarksVector(v.listed, byteMap, low) < len(keys) {
		return false
	}
	copy(sorted, v.listed)
	return true
}
