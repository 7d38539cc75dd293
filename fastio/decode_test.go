package fastio

import (
	"io"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/nimsum/nimsum/internal/testutil"
)

func whole(text string) func() io.Reader { return func() io.Reader { return strings.NewReader(text) } }

func TestOddTokenAtEveryAlignment(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, odd := range oddTokens {
		for shift := range 64 {
			width := []int{1, 4, 9}[shift%3]
			before := (numbers(rng, 40, width, false) + strings.Repeat(" ", 80))[:80]
			text := before + strings.Repeat(" ", 1+shift) + odd + " " + numbers(rng, 45, width, false)
			checkAll(t, text, 200, whole(text))
		}
	}
}

func TestEveryByte(t *testing.T) {
	for c := range 256 {
		for _, around := range []string{"12 ", "1", " "} {
			text := strings.Repeat("34 ", 30) + around + string([]byte{byte(c)}) + around + strings.Repeat(" 5", 60)
			checkAll(t, text, 200, whole(text))
		}
	}
}

func TestEveryLengthSplitAndBatchSize(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for _, width := range []int{1, 4, 9, 18} {
		text := "\ufeff" + numbers(rng, 30, width, width > 9) + "\u3000+7\u00a0" + numbers(rng, 40, width, width > 9) + "\x1a"
		for i := range len(text) {
			checkAll(t, text[:i], 100, whole(text[:i]))
			checkAll(t, text, 1+i%80, func() io.Reader { return pieces(text[:i], text[i:]) })
		}
		for _, wrap := range []func(io.Reader) io.Reader{iotest.OneByteReader, iotest.HalfReader, iotest.DataErrReader} {
			checkAll(t, text, 100, func() io.Reader { return wrap(strings.NewReader(text)) })
		}
	}
}

func TestLongInputs(t *testing.T) {
	rng, size := rand.New(rand.NewPCG(5, 6)), 100_000
	if !testutil.FullSizes() {
		size = 10_000
	}
	for _, width := range []int{1, 4, 5, 9, 18} {
		for _, signed := range []bool{false, true} {
			text := numbers(rng, size/width, width, signed) + "x"
			checkAll(t, text, 5000, whole(text))
		}
	}
	for _, text := range []string{strings.Repeat("7 ", 40_000), strings.Repeat("12\r", 40_000) + "x"} {
		checkAll(t, text, 50_000, whole(text))
	}
}

func FuzzIntegers(f *testing.F) {
	rng := rand.New(rand.NewPCG(9, 10))
	for i, odd := range oddTokens {
		width := []int{4, 9, 18}[i%3]
		f.Add(numbers(rng, 30, width, width > 9)+odd+" "+numbers(rng, 40, width, false), uint16(7*i), uint8(255))
	}
	f.Fuzz(func(t *testing.T, text string, split uint16, batch uint8) {
		i := int(split) % (len(text) + 1)
		checkAll(t, text, 1+int(batch), func() io.Reader { return pieces(text[:i], text[i:]) })
	})
}
