//go:build !(386 || arm || mips || mipsle)

package decode

// A build tag chooses the loops, so that a bundle holds only those for its judge's word size.
// Each choice is still right on the other size.

func decodeMany[T BulkInteger](dst []T, buf []byte, pos int, scratch *Scratch) (n, next int) {
	if !HasWideWords {
		return Tokens(dst, ViewOf(buf), pos)
	}
	return alternate(dst, buf, pos, scratch)
}

func decodeEach[T Integer](dst []T, text View, pos int) (n, next int) {
	return byEights(dst, text, pos, greatest[T]())
}
