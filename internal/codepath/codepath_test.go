package codepath

import "testing"

func TestUse(t *testing.T) {
	for _, p := range All() {
		restore := Use(p)
		if !Has(p) || Has(p+1) || HasKernels() != (p.String() != "portable") {
			t.Errorf("after Use(%v), the path is %v", p, current)
		}
		if restore(); current != best {
			t.Errorf("restored %v, want %v", current, best)
		}
	}
}
