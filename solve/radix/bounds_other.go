//go:build !arm64 || purego

package radix

func boundsNEON[K Key]([]K) (least, greatest uint64, ok bool) { return 0, 0, false }
