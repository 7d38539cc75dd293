package judge

import (
	"strings"
	"testing"
)

func TestIsLowerCaseOnEveryByteInEveryPlace(t *testing.T) {
	for place := range 70 {
		for c := range 256 {
			text := []byte(strings.Repeat("az", 35))
			if text[place] = byte(c); isLowerCase(text) != ('a' <= c && c <= 'z') {
				t.Fatalf("%q is judged wrongly", text)
			}
		}
	}
}
