package testutil

import (
	"math"
	"runtime"
)

// A measurement covers the whole process, and the runtime now and then allocates
// for itself: for a thread, a goroutine or a timer. That can only raise a figure, so
// the lowest of several is the code's own. A single figure, or the mean that
// testing.AllocsPerRun takes, fails on a busy machine.

// FewestAllocs calls f once to warm it up. Then it counts the allocations in a call, up
// to tries times, and returns the lowest count.
func FewestAllocs(tries int, f func()) uint64 {
	f()
	fewest := uint64(math.MaxUint64)
	for ; tries > 0 && fewest > 0; tries-- {
		count, _ := measure(f)
		fewest = min(fewest, count)
	}
	return fewest
}

// AllocatesWithin reports whether a call of f allocates at most limit bytes, garbage
// included, and returns the lowest figure that it saw. It calls f up to five times,
// so f must start afresh each time.
func AllocatesWithin(limit uint64, f func()) (fewest uint64, ok bool) {
	fewest = math.MaxUint64
	for tries := 5; tries > 0 && fewest > limit; tries-- {
		_, bytes := measure(f)
		fewest = min(fewest, bytes)
	}
	return fewest, fewest <= limit
}

func measure(f func()) (count, bytes uint64) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	f()
	runtime.ReadMemStats(&after)
	return after.Mallocs - before.Mallocs, after.TotalAlloc - before.TotalAlloc
}
