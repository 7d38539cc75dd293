//go:build !purego

package radix

// setBitsFirst gives, for each byte, the positions of its ones and then those
// of its zeros.
var setBitsFirst [256][8]uint8

func listSetBitsFirst() {
	for b := range setBitsFirst {
		list := setBitsFirst[b][:0]
		for _, mask := range [...]int{b, ^b} {
			for i := uint8(0); i < 8; i++ {
				if mask>>i&1 != 0 {
					list = append(list, i)
				}
			}
		}
	}
}
