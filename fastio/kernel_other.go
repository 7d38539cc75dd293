//go:build !amd64 || purego

package fastio

func decodeBlocks[T bulkInteger](dst []T, buf []byte, pos int) (n, next int) {
	return decodeShort(dst, buf, pos)
}
