package textbook

import "io"

// ByteLoop returns the reader that contestants write when fmt.Fscan is too slow:
// a 4 KiB buffer and a loop over bytes, with no checks.
func ByteLoop(r io.Reader) (number func() int64, word func() string) {
	var buf [4096]byte
	at, end := 0, 0
	next := func() byte {
		if at == end {
			at = 0
			end, _ = r.Read(buf[:])
			if end == 0 {
				return 0
			}
		}
		at++
		return buf[at-1]
	}
	var letters []byte
	word = func() string {
		c := next()
		for c != 0 && c <= ' ' {
			c = next()
		}
		for letters = letters[:0]; c > ' '; c = next() {
			letters = append(letters, c)
		}
		return string(letters)
	}
	number = func() (value int64) {
		c, negative := next(), false
		for ; c != 0 && c < '0'; c = next() {
			negative = c == '-'
		}
		for ; c >= '0'; c = next() {
			value = 10*value + int64(c-'0')
		}
		if negative {
			return -value
		}
		return value
	}
	return number, word
}
