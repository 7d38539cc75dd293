package stream

import (
	"bytes"
	"io"
	"math/rand/v2"
	"strings"
	"testing"
)

// A lateReader returns nothing so many times, and then a byte.
type lateReader struct{ emptyReads int }

func (r *lateReader) Read([]byte) (int, error) {
	if r.emptyReads > 0 {
		r.emptyReads--
		return 0, nil
	}
	return 1, nil
}

func TestReadSomeAllowsSoManyEmptyReads(t *testing.T) {
	p := make([]byte, 1)
	if n, err := ReadSome(&lateReader{maxEmptyReads}, p); n != 1 || err != nil {
		t.Errorf("at the limit: got %d, %v", n, err)
	}
	if n, err := ReadSome(&lateReader{maxEmptyReads + 1}, p); n != 0 || err != io.ErrNoProgress {
		t.Errorf("over the limit: got %d, %v", n, err)
	}
}

func TestOnlyStreamsMayWait(t *testing.T) {
	pipe, _ := io.Pipe()
	for r, want := range map[io.Reader]bool{pipe: true, strings.NewReader("1"): false, bytes.NewBufferString("1"): false} {
		if got := MayWait(r); got != want {
			t.Errorf("%T: got %t", r, got)
		}
	}
}

func TestAFileHasBytesLeftAndKeepsItsOffset(t *testing.T) {
	r := strings.NewReader("ab")
	for left := 2; left >= 0; left-- {
		isFile := AsFile(r) != nil
		if isFile != (left > 0) || r.Len() != left {
			t.Errorf("with %d bytes left: isFile is %t, and then %d are left", left, isFile, r.Len())
		}
		r.ReadByte()
	}
}

func TestCountByWords(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, alphabet := range []string{"12 -", "\n", "1234567890123456789012345678901234567890 \n\r", "\n\x8a\x0b\x09\x00\xff*"} {
		for size := range 200 {
			text := make([]byte, size)
			for i := range text {
				text[i] = alphabet[rng.IntN(len(alphabet))]
			}
			if got, want := countByWords(text, '\n'), bytes.Count(text, []byte("\n")); got != want {
				t.Fatalf("%q: got %d, want %d", text, got, want)
			}
		}
	}
}
