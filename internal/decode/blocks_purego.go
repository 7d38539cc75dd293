//go:build purego

package decode

func decodeBlocks[T BulkInteger](dst []T, buf []byte, pos int) (n, next int) {
	return decodeShort(dst, buf, pos)
}
