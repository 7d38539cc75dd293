package solve

import (
	"math/bits"
	"testing"

	"github.com/nimsum/nimsum/solve/internal/chains"
)

// A chain has bit i set while x^(i+1) may still be picked.
type chain uint64

var chainMemo = map[chain]uint8{}

func (c chain) pick(exponent int) chain {
	for multiple := exponent; multiple <= 64; multiple += exponent {
		c &^= 1 << (multiple - 1)
	}
	return c
}

// value is the Grundy value of c. Exponents that do not divide one another,
// directly or through others, are separate games.
func (c chain) value() (sum uint8) {
	if c&1 != 0 { // picking x ends the game, an option that raises every value by one
		return 1 + (c &^ 1).value()
	}
	for c != 0 {
		part := c & -c
		for todo := part; todo != 0; {
			i := bits.TrailingZeros64(uint64(todo))
			found := related[i] & c &^ part
			part, todo = part|found, todo&^(1<<i)|found
		}
		sum, c = sum^part.mex(), c&^part
	}
	return sum
}

func (c chain) mex() uint8 {
	value, ok := chainMemo[c]
	if !ok {
		var seen uint64
		for rest := uint64(c); rest != 0; rest &= rest - 1 {
			seen |= 1 << c.pick(1+bits.TrailingZeros64(rest)).value()
		}
		value = uint8(bits.TrailingZeros64(^seen))
		chainMemo[c] = value
	}
	return value
}

var related = func() (r [64]chain) {
	for i := range r {
		for j := range r {
			if (i+1)%(j+1) == 0 || (j+1)%(i+1) == 0 {
				r[i] |= 1 << j
			}
		}
	}
	return r
}()

func TestChainValues(t *testing.T) {
	for length, value := range chains.Values {
		if want := (chain(1)<<length - 1).value(); value != want {
			t.Errorf("a chain of %d is worth %d, not %d", length, want, value)
		}
	}
}
