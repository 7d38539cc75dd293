package main

import (
	"regexp"
	"slices"
)

// The runtime allocates a little for itself now and then, and go test charges that to
// the benchmark. These tests tell a row's own allocations from such strays.

const (
	// A round of fewer iterations can round a few strays up to some bytes an operation.
	fewIterations = 32
	strayBytes    = 4 << 10 // the most that they add to such a round, in all
	manyBytes     = 1 << 20 // an operation, which no strays explain
)

func (c *change) hasAllocs() bool { return len(c.before.allocs) > 0 && len(c.after.allocs) > 0 }

func (c *change) hasBytes() bool { return len(c.before.bytes) > 0 && len(c.after.bytes) > 0 }

// allCores matches the rows that start goroutines, whose counts are mostly strays. They are
// judged by their bytes, and their twins on one core guard the count.
var allCores = regexp.MustCompile(`^(Solve|Scale|Ladder)/.*impl=nimsum$`)

func (c *change) hasOwnAllocs() bool {
	return c.hasAllocs() && !(c.hasBytes() && allCores.MatchString(c.name()))
}

// startsToAllocate reports whether code that never allocated now does so in half of its
// rounds or more.
func (c *change) startsToAllocate() bool {
	return c.hasOwnAllocs() && slices.Max(c.before.allocs) == 0 && median(c.after.allocs) > 0
}

// allocatesMoreOften needs every round to be higher than any before, because counts waver.
func (c *change) allocatesMoreOften() bool {
	return c.hasOwnAllocs() && slices.Min(c.after.allocs) > slices.Max(c.before.allocs)
}

// takesMoreBytes reports whether every round took more than factor times the most before,
// by more than strays explain.
func (c *change) takesMoreBytes(factor float64) bool {
	if !c.hasBytes() {
		return false
	}
	most := slices.Max(c.before.bytes)
	for i, bytes := range c.after.bytes {
		iterations := c.after.iterations[i]
		mayBeStrays := iterations < fewIterations && (bytes-most)*iterations <= strayBytes
		if bytes <= factor*most || mayBeStrays {
			return false
		}
	}
	return true
}

// takesFarMoreBytes reports whether a typical round took twice the most before, and a
// megabyte more.
func (c *change) takesFarMoreBytes() bool {
	return c.hasBytes() && median(c.after.bytes) > 2*slices.Max(c.before.bytes)+manyBytes
}
