//go:build 386 || arm || mips || mipsle

package decode

func decodeMany[T BulkInteger](dst []T, buf []byte, pos int, _ *Scratch) (n, next int) {
	return Tokens(dst, ViewOf(buf), pos)
}

func decodeEach[T Integer](dst []T, text View, pos int) (n, next int) { return byFours(dst, text, pos) }
