package octal_test

import (
	"slices"
	"testing"

	"github.com/nimsum/nimsum/solve/internal/octal"
	"github.com/nimsum/nimsum/solve/search"
)

// A heap is worth v when it loses beside a Nim heap of v. A position is that Nim
// heap followed by the game's heaps, as bytes.
func TestValuesAgreeWithSearch(t *testing.T) {
	for _, code := range []string{"0.77", "0.137", "4.21"} {
		rules := search.Game[string]{Moves: func(p string, play func(string)) {
			for smaller := range p[0] {
				play(string(smaller) + p[1:])
			}
			for i := 1; i < len(p); i++ {
				octal.MovesOf(code)(int(p[i]), func(heaps ...int) {
					next := []byte(p[:i] + p[i+1:])
					for _, heap := range heaps {
						next = append(next, byte(heap))
					}
					slices.Sort(next[1:])
					play(string(next))
				})
			}
		}}
		game, _ := octal.Parse(code)
		values, _ := game.Values(16, nil)
		for heap, value := range values {
			if rules.Wins(string([]byte{byte(value), byte(heap)})) {
				t.Errorf("%s: heap %d is not worth %d", code, heap, value)
			}
		}
	}
}

func TestWinningMovesAreLegalAndWin(t *testing.T) {
	for _, code := range []string{"0.77", "0.137", "0.07", "0.333", "4.7"} {
		game, _ := octal.Parse(code)
		values, period := game.Search(1000, nil)
		rules := search.Sum[int]{Moves: octal.MovesOf(code)}
		for heap := range 3 * len(values) {
			other := heap * 7 % 30
			move, ok, err := game.WinningMove(octal.Known{Values: values, Period: period}, []int64{int64(heap), int64(other)})
			if err != nil || ok != (rules.Grundy(heap, other) != 0) {
				t.Fatalf("%s on %d and %d: got %t, %v", code, heap, other, ok, err)
			}
			played, kept, legal := [...]int{heap, other}[move.Heap], [...]int{other, heap}[move.Heap], false
			left, taken := []int{}, played
			for _, part := range move.Leave {
				left, taken = append(left, int(part)), taken-int(part)
			}
			rules.Moves(played, func(parts ...int) { legal = legal || slices.Equal(parts, left) })
			if ok && (!legal || int64(taken) != move.Take || rules.Grundy(append(left, kept)...) != 0) {
				t.Fatalf("%s on %d and %d: %+v is illegal or loses", code, heap, other, move)
			}
		}
	}
}
