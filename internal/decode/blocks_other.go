//go:build purego || !(amd64 || arm64)

package decode

func decodeBlocks[T BulkInteger](dst []T, buf []byte, pos int, scratch *Scratch) (n, next int) {
	return decodeLanes(dst, buf, pos, scratch)
}
