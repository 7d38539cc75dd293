//go:build !purego

package radix

import "math/bits"

// makeTables fills in the kernels' shuffles. It runs at the first vector sort.
func makeTables() {
	planRuns()
	listSetBitsFirst()
}

// runSteps is how many steps, after the first, a bitonic sort of a run takes.
const runSteps = 14

// runPlan holds networkAVX512's shuffles: those that sort a run, leaving its even
// ranks in one vector and its odd ranks in the other, and one that zips the two.
var runPlan [runSteps + 1][runSize]uint32

func planRuns() {
	// Each step compares the keys whose ranks differ in these bits.
	differences := [runSteps]uint32{3, 1, 7, 2, 1, 15, 4, 2, 1, 31, 8, 4, 2, 1}
	var lane [runSize]uint32 // of each rank, through both vectors
	for rank := range lane {
		lane[rank] = uint32(rank/2 + rank%2*runSize/2)
	}
	runPlan[runSteps] = lane
	for step, difference := range differences {
		var next uint32
		for rank := uint32(0); rank < runSize; rank++ {
			if rank>>(bits.Len32(difference)-1)&1 == 0 {
				partner, opposite := rank^difference, next+runSize/2
				runPlan[step][next], runPlan[step][opposite] = lane[rank], lane[partner]
				lane[rank], lane[partner], next = next, opposite, next+1
			}
		}
	}
}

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
