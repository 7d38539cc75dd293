//go:build !purego

package decode

import "testing"

func TestByteClasses(t *testing.T) {
	for c := range 256 {
		var class uint8
		if c < len(byteClasses) {
			class = byteClasses[c]
		}
		if digit := c >= '0' && c <= '9'; (class >= 0x80) != digit || (class != 0) != (digit || IsSpace[c]) {
			t.Errorf("%q has class %#x", byte(c), class)
		}
	}
}
