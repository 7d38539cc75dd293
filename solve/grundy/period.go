package grundy

import "github.com/nimsum/nimsum/solve/internal/octal"

// A Period says that values repeat. The zero value says that none was found.
type Period struct {
	Length int  // the least distance at which they repeat
	Start  int  // the first heap size from which they do: the preperiod
	Proved bool // whether a theorem says that they do so for ever
}

// Observe returns the period that describes values most briefly, if it repeats
// at least once and covers their second half. It proves nothing.
//
// There must be fewer than 2^31 values. It takes O(n) time.
func Observe(values []uint32) Period { return Period(octal.Observe(values)) }
