package octal

import (
	"math"

	"github.com/nimsum/nimsum/solve/internal/pattern"
)

// A Period says that values repeat. The zero value says that none was found.
type Period struct {
	Length int  // the least distance at which they repeat
	Start  int  // the first heap size from which they do: the preperiod
	Proved bool // whether a theorem says that they do so for ever
}

// Observe finds a period that values suggest, as grundy.Observe describes it.
func Observe(values []uint32) Period {
	requireCountable(int64(len(values)))
	return observe(values, new([]int32))
}

// requireCountable panics if a table has more values than an int32 can count.
func requireCountable(values int64) {
	if values > math.MaxInt32 {
		panic("grundy: a period can be sought only in fewer than 2^31 values")
	}
}

func observe(values []uint32, scratch *[]int32) (best Period) {
	n := len(values)
	pattern.EachRepeat(scratch, values, n/2, func(length, start int) bool {
		plausible := start+2*length <= n && start <= n/2
		if plausible && (best.Length == 0 || start+length < best.Start+best.Length) {
			best = Period{Length: length, Start: start}
		}
		return true
	})
	return best
}

// prove returns the least period that values are enough to prove, if any.
func (g Game) prove(values []uint32, scratch *[]int32) (proved Period) {
	if g.Recurs() {
		return proved
	}
	longest := len(values) - 1
	if g.canSplit {
		longest = len(values) / 2
	}
	pattern.EachRepeat(scratch, values, longest, func(length, start int) bool {
		if period := (Period{length, start, true}); g.proofLength(period) <= len(values) {
			proved = period
		}
		return !proved.Proved
	})
	return proved
}

// proofLength is how many values must bear a period out for it to last for ever.
//
// With no splits, a value depends only on the few before it, so one such window
// that repeats is enough. With splits, it is the theorem of Guy and Smith: once a
// heap is large enough, the larger part of any split lies in the periodic range.
// Heap 0 does not count, because the rules treat emptying a heap apart.
func (g Game) proofLength(p Period) int {
	if p.Start == 0 {
		p.Start = 1
	}
	if g.canSplit {
		return 2*(p.Start+p.Length) + g.reach()
	}
	return p.Start + p.Length + g.reach()
}
