package pipeline

import (
	"math"
	"math/rand/v2"
	"testing"
)

// randomBoards also returns where each board ends. Cells lie from lowest to lowest+9.
func randomBoards(rng *rand.Rand, boards int, lowest uint32) (numbers []uint32, ends []int) {
	for range boards {
		pieces := rng.Uint32N(12)
		numbers = append(numbers, pieces)
		for range pieces {
			numbers = append(numbers, lowest+rng.Uint32N(10))
		}
		ends = append(ends, len(numbers))
	}
	return numbers, ends
}

// Low cells look like counts, and the highest would overflow a 32-bit index.
func TestWholeBoardsAtEveryLengthAndLimit(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, lowest := range []uint32{1, 1000, math.MaxUint32 - 9} {
		const boards = 60
		numbers, ends := randomBoards(rng, boards, lowest)
		for length := range len(numbers) + 1 {
			for limit := range boards + 2 {
				wantSize, wantCount := 0, 0
				for wantCount < min(limit, boards) && ends[wantCount] <= length {
					wantSize = ends[wantCount]
					wantCount++
				}
				size, count := wholeBoards(numbers[:length:length], int64(limit))
				if size != wantSize || count != int64(wantCount) {
					t.Fatalf("%v, limit %d: got %d boards in %d numbers, want %d in %d", numbers[:length], limit, count, size, wantCount, wantSize)
				}
			}
		}
	}
}

func TestTheGreatestCountEndsTheWalk(t *testing.T) {
	for before := range 40 {
		numbers := append(make([]uint32, before), math.MaxUint32, 0, 0, 0)
		if size, count := wholeBoards(numbers, math.MaxInt64); size != before || count != int64(before) {
			t.Errorf("after %d empty boards: got %d boards in %d numbers", before, count, size)
		}
	}
}

// The plain walk would hide a guess that is always wrong.
func TestTheHeadStartCoversMostSmallBoards(t *testing.T) {
	const boards = 1000
	numbers, _ := randomBoards(rand.New(rand.NewPCG(1, 2)), boards, 1000)
	if got := headStart(numbers).boards; got < boards*9/10 {
		t.Errorf("it covers %d of %d", got, boards)
	}
}
