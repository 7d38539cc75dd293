// Package alloctest counts allocations for tests.
package alloctest

import (
	"math"
	"runtime"
)

// Fewest calls f once to warm it up. Then it counts the allocations in a call, up
// to tries times, and returns the lowest count.
//
// A count covers the whole process, and the runtime now and then allocates for
// itself: for a thread, a goroutine or a timer. That can only raise a count, so the
// lowest is f's own. The mean that testing.AllocsPerRun takes fails on a busy machine.
func Fewest(tries int, f func()) uint64 {
	f()
	var before, after runtime.MemStats
	fewest := uint64(math.MaxUint64)
	for ; tries > 0 && fewest > 0; tries-- {
		runtime.ReadMemStats(&before)
		f()
		runtime.ReadMemStats(&after)
		fewest = min(fewest, after.Mallocs-before.Mallocs)
	}
	return fewest
}
