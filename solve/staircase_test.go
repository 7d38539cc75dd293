package solve

import (
	"math"
	"slices"
	"testing"

	"github.com/nimsum/nimsum/internal/testutil"
	"github.com/nimsum/nimsum/solve/internal/staircase"
	"github.com/nimsum/nimsum/solve/search"
)

// A strip has bit i set when a piece stands on cell i+1.
type strip uint16

var staircaseRules = search.Game[strip]{Moves: func(s strip, play func(strip)) {
	for from := strip(1); from != 0; from <<= 1 {
		for to := from >> 1; s&from != 0 && to != 0 && s&to == 0; to >>= 1 {
			play(s&^from | to)
		}
	}
}}

func (s strip) cells() []uint32 { return members(uint64(s), 1) }

func TestStaircaseCatchesWrongRules(t *testing.T) {
	var strips []strip
	for s := range strip(1 << 6) {
		strips = append(strips, s)
	}
	agree(t, strips, staircaseRules.Wins,
		func(s strip) bool { return StaircaseSum(s.cells()) != 0 },
		func(s strip) bool { // pairing from the left
			return StaircaseSum(s.cells()[:max(0, len(s.cells())-1+len(s.cells())%2)]) != 0
		},
		func(s strip) bool { return StaircaseSum((s << 1).cells()) != 0 }) // a cell 0
}

func TestStaircaseAgreesWithSearch(t *testing.T) {
	var stairs Staircase
	var boards, want []uint32
	rng := newRand()
	for s := range strip(1 << 13) {
		sum := StaircaseSum(s.cells())
		if wins := staircaseRules.Wins(s); wins != (sum != 0) {
			t.Fatalf("%v: sum %d, but search says wins = %t", s.cells(), sum, wins)
		}
		if got, ok := stairs.Sum(shuffled(rng, s.cells())); got != sum || !ok {
			t.Fatalf("%v shuffled: Sum = %d, %t, want %d", s.cells(), got, ok, sum)
		}
		boards = append(append(boards, uint32(len(s.cells()))), shuffled(rng, s.cells())...)
		want = append(want, sum)
	}
	got := make([]uint32, len(want))
	if solved, used := new(staircase.Solver).Sums(got, boards); solved != len(want) || used != len(boards) || !slices.Equal(got, want) {
		t.Errorf("Sums differs from StaircaseSum; it solved %d of %d boards", solved, len(want))
	}
}

func TestStaircaseStopsAtIllegalBoards(t *testing.T) { testutil.EachPath(t, stopsAtIllegalBoards) }

func stopsAtIllegalBoards(t *testing.T) {
	for n := 1; n <= testutil.QuickOrSlow(20, 40); n++ {
		for i := range n {
			for j := range n {
				good := (i + j) % 11 // boards before the illegal one
				boards := append(slices.Repeat([]uint32{1, 7}, good), uint32(n))
				for k := range n {
					boards = append(boards, uint32(3*k+1))
				}
				cells := boards[2*good+1:]
				if cells[i] = cells[j]; i == j {
					cells[i] = 0
				}
				boards = append(boards, make([]uint32, 120)...)
				if solved, used := new(staircase.Solver).Sums(make([]uint32, 20), boards); solved != good || used != 2*good {
					t.Fatalf("%v: solved %d, used %d, want %d boards", boards, solved, used, good)
				}
			}
		}
	}
	if solved, _ := new(staircase.Solver).Sums(make([]uint32, 9), []uint32{math.MaxUint32, 1, 2}); solved != 0 {
		t.Error("solved an incomplete board")
	}
}

func TestStaircaseStopsAtABoardThatLacksOneCell(t *testing.T) {
	boards := []uint32{1, 7, 2, 1, 5}
	if solved, used := new(staircase.Solver).Sums(make([]uint32, 9), boards[:4]); solved != 1 || used != 2 {
		t.Errorf("solved %d boards with %d numbers, want 1 with 2", solved, used)
	}
}
