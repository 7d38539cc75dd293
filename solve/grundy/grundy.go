// Package grundy tabulates the Sprague-Grundy values of heap games, and finds
// their patterns.
//
// A heap's value is the size of the Nim heap that plays like it. The player to
// move loses a position exactly when the XOR of its heaps' values is zero.
package grundy

import (
	"fmt"
	"math"
)

// Mex returns the least number that is not among values. It takes O(n) time.
func Mex(values ...uint32) uint32 {
	seen := make([]bool, len(values)+1)
	for _, value := range values {
		if uint(value) < uint(len(seen)) {
			seen[value] = true
		}
	}
	mex := uint32(0)
	for seen[mex] {
		mex++
	}
	return mex
}

// Table returns the values of the heaps 0 to n. For a heap, moves must call leave
// once for each move, with the heaps that the move leaves: none, one or several,
// each smaller than the heap itself, or else Table panics.
//
// n must be from -1, which gives no values, to 2^31-2. It takes time linear in the
// number of heaps that all the moves leave.
func Table(n int, moves func(heap int, leave func(heaps ...int))) []uint32 {
	if n < -1 || n >= math.MaxInt32 {
		panic("grundy: Table needs n from -1 to 2^31-2")
	}
	if moves == nil {
		panic("grundy: Table needs a moves function")
	}
	values := make([]uint32, 0, n+1)
	var options []uint32
	leave := func(heaps ...int) {
		var sum uint32
		for _, heap := range heaps {
			if heap < 0 || heap >= len(values) {
				panic(fmt.Sprintf("grundy: a move from heap %d leaves heap %d, which is not from 0 to %d; for such games, see package search",
					len(values), heap, len(values)-1))
			}
			sum ^= values[heap]
		}
		options = append(options, sum)
	}
	for heap := 0; heap <= n; heap++ {
		options = options[:0]
		moves(heap, leave)
		values = append(values, Mex(options...))
	}
	return values
}
