package fastio

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/nimsum/nimsum/internal/decode"
	"github.com/nimsum/nimsum/internal/testutil"
)

func TestScannerStaysInsideItsBuffers(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	s := Scanner{buf: testutil.Guard[byte](t, 1000), scratch: new(decode.Scratch)}
	narrow, wide := testutil.Guard[uint32](t, 500), testutil.Guard[int64](t, 500)
	for _, width := range []int{1, 4, 9, 18} {
		text := numbers(rng, 2*len(s.buf)/(width/2+2), width, width > 9)
		unsigned, signed := expect[uint32](text), expect[int64](text)
		for batch := 1; batch <= 500; batch += 1 + batch/100*50 {
			eachKernel(func(kernel string) {
				s.Reset(strings.NewReader(text))
				check(t, kernel, &s, narrow.Last(batch), text, unsigned)
				s.Reset(strings.NewReader(text))
				check(t, kernel, &s, wide.Last(batch), text, signed)
			})
		}
	}
}
