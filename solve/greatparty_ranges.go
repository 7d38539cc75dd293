package solve

import (
	"math"

	"github.com/nimsum/nimsum/solve/internal/grow"
	"github.com/nimsum/nimsum/solve/radix"
)

// A Range is the indexes from Start up to, but not including, End.
type Range struct{ Start, End int32 }

// GreatParty answers range queries of Great Party.
type GreatParty struct {
	sorter  radix.Sorter[uint64]
	sorted  []uint64 // key<<indexBits | index, for the prefixes and later for the queries
	group   []int32  // for each prefix that has an equal, a number that they share
	before  []int32  // for each prefix, how many earlier ones are marked
	counts  []int32  // for each group, its prefixes in the window
	windows []Range  // of the queries, in the order of their visit
}

const (
	indexBits = 31
	indexMask = 1<<indexBits - 1
	noGroup   = -1
)

// CountWins sets wins[i] to the number of runs of adjacent piles, within
// queries[i], that are won by the player to move.
//
// A run is lost when the prefixes at its two ends have the same XOR of sizes less
// one, and the same parity, so the task is to count equal pairs. Prefixes with no
// equal are dropped. A large group of equals is counted by prefix sums, and
// the rest by Mo's algorithm, which slides one window from query to query.
//
// Piles must be positive, and the queries lie within them. There must be fewer than
// 2^31-1 of each, and a place in wins for each query. With q queries it
// takes O(n + q) space, and O(n√q + q) time; O(n + q) if the prefixes are all
// different or fall into a few groups.
func (g *GreatParty) CountWins(wins []int64, piles []uint32, queries []Range) {
	require(len(piles) < math.MaxInt32 && len(queries) < math.MaxInt32, "Great Party needs fewer than 2^31-1 piles and queries")
	require(len(wins) >= len(queries), "Great Party needs a place in wins for each query")
	for i, query := range queries {
		within := 0 <= query.Start && query.Start <= query.End && int(query.End) <= len(piles)
		require(within, "Great Party needs queries within the piles")
		length := int64(query.End - query.Start)
		wins[i] = length * (length + 1) / 2
	}
	g.sortPrefixes(piles)

	// A group costs n+q steps by prefix sums, and about √q a member in the window.
	large := 2 + int(3*float64(len(piles)+len(queries))/math.Sqrt(float64(len(queries)+1)))
	groups := int32(0)
	for rest := g.sorted; len(rest) > 0; {
		size, group := 1, int32(noGroup)
		for size < len(rest) && rest[size]>>indexBits == rest[0]>>indexBits {
			size++
		}
		if size >= large {
			g.subtractGroup(wins, queries, rest[:size])
		} else if size > 1 {
			group = groups
			groups++
		}
		for _, prefix := range rest[:size] {
			g.group[prefix&indexMask] = group
		}
		rest = rest[size:]
	}
	g.counts = grow.Zeroed(g.counts, int(groups))
	g.subtractByWindow(wins, queries)
}

func (g *GreatParty) sortPrefixes(piles []uint32) {
	n := len(piles) + 1
	g.sorted = grow.Resized(g.sorted, n)
	g.group = grow.Resized(g.group, n)
	g.before = grow.Resized(g.before, n+1)
	g.sorted[0] = 0
	var key uint64 // the sum, above the parity
	for i, pile := range piles {
		require(pile > 0, needPositivePiles)
		key ^= uint64(pile-1)<<1 | 1
		g.sorted[i+1] = key<<indexBits | uint64(i+1)
	}
	g.sorter.Sort(g.sorted)
}

// subtractGroup takes the pairs of one group of equal prefixes off each query.
func (g *GreatParty) subtractGroup(wins []int64, queries []Range, members []uint64) {
	before := grow.Zeroed(g.before, len(g.before))
	for _, prefix := range members {
		before[prefix&indexMask+1] = 1
	}
	total := int32(0)
	for i, mark := range before {
		total += mark
		before[i] = total
	}
	for i, query := range queries {
		inside := int64(before[query.End+1] - before[query.Start])
		wins[i] -= inside * (inside - 1) >> 1
	}
}

// subtractByWindow takes the pairs of all numbered groups off each query.
func (g *GreatParty) subtractByWindow(wins []int64, queries []Range) {
	kept := g.group[:0]
	for i, group := range g.group {
		g.before[i] = int32(len(kept))
		if group != noGroup {
			kept = append(kept, group)
		}
	}
	g.before[len(g.group)] = int32(len(kept))
	if len(kept) == 0 {
		return
	}
	window := func(query Range) (start, end int32) { return g.before[query.Start], g.before[query.End+1] }

	// Visit the queries by strips of their starts, going up one and down the next.
	stripWidth := 1 + int32(1.2*float64(len(kept))/math.Sqrt(float64(len(queries)+1)))
	g.sorted = grow.Resized(g.sorted, len(queries))
	for i, query := range queries {
		start, end := window(query)
		strip := start / stripWidth
		if strip%2 == 1 {
			end = int32(len(kept)) - end
		}
		// Should the key overflow, the order only gets slower.
		key := uint64(strip)*uint64(len(kept)+1) + uint64(end)
		g.sorted[i] = key<<indexBits | uint64(i)
	}
	g.sorter.Sort(g.sorted)

	// Looked up in a loop of their own, the windows' cache misses overlap.
	g.windows = grow.Resized(g.windows, len(queries))
	for i, entry := range g.sorted {
		g.windows[i].Start, g.windows[i].End = window(queries[entry&indexMask])
	}

	var start, end int32
	var pairs int64
	for i, next := range g.windows {
		newStart, newEnd := next.Start, next.End
		if newStart < start {
			pairs += enter(g.counts, kept[newStart:start])
		}
		if newEnd > end {
			pairs += enter(g.counts, kept[end:newEnd])
		}
		if newStart > start {
			pairs -= leave(g.counts, kept[start:newStart])
		}
		if newEnd < end {
			pairs -= leave(g.counts, kept[newEnd:end])
		}
		start, end = newStart, newEnd
		wins[g.sorted[i]&indexMask] -= pairs
	}
}

// enter adds members of groups to the window and returns the pairs that they make.
//
//go:noinline
func enter(counts, groups []int32) (pairs int64) {
	for _, group := range groups {
		count := counts[uint32(group)]
		counts[uint32(group)] = count + 1
		pairs += int64(count)
	}
	return pairs
}

// leave undoes enter.
//
//go:noinline
func leave(counts, groups []int32) (pairs int64) {
	for _, group := range groups {
		count := counts[uint32(group)] - 1
		counts[uint32(group)] = count
		pairs += int64(count)
	}
	return pairs
}
