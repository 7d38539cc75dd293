package search_test

import (
	"fmt"

	"github.com/nimsum/nimsum/solve/search"
)

// In Wythoff's game a move takes from one of two heaps, or as much from both. The lost
// positions turn out to be the multiples of the golden ratio and its square, rounded down.
func ExampleGame_wythoff() {
	wythoff := search.Game[[2]int]{Moves: func(p [2]int, play func([2]int)) {
		for _, step := range [][2]int{{1, 0}, {0, 1}, {1, 1}} {
			for a, b := p[0]-step[0], p[1]-step[1]; a >= 0 && b >= 0; a, b = a-step[0], b-step[1] {
				play([2]int{a, b})
			}
		}
	}}
	for i := 0; i < 16*16; i++ {
		if p := [2]int{i / 16, i % 16}; p[0] <= p[1] && !wythoff.Wins(p) {
			fmt.Print(p)
		}
	}
	// Output: [0 0][1 2][3 5][4 7][6 10][8 13][9 15]
}

// Misère Nim differs from Nim only where no heap has more than one.
func ExampleGame_misereNim() {
	nim := search.Game[[3]int]{Misere: true, Moves: func(p [3]int, play func([3]int)) {
		for i := range p {
			for next := p; next[i] > 0; play(next) {
				next[i]--
			}
		}
	}}
	for i := 0; i < 8*8*8; i++ {
		if p := [3]int{i / 64, i / 8 % 8, i % 8}; nim.Wins(p) != (p[0]^p[1]^p[2] != 0) {
			fmt.Print(p)
		}
	}
	// Output: [0 0 0][0 0 1][0 1 0][0 1 1][1 0 0][1 0 1][1 1 0][1 1 1]
}

// The players move a token along the edges of a graph.
func ExampleGame_Endings() {
	edges := map[string][]string{"a": {"b"}, "b": {"a", "c"}, "c": {"b", "d"}, "d": nil}
	token := search.Game[string]{Moves: func(at string, play func(string)) {
		for _, next := range edges[at] {
			play(next)
		}
	}}
	endings := token.Endings("a")
	for _, at := range []string{"a", "b", "c", "d"} {
		fmt.Printf("%s: %v, by moving to %q\n", at, endings[at].Outcome, endings[at].Next)
	}
	// Output:
	// a: draw, by moving to "b"
	// b: draw, by moving to "a"
	// c: win, by moving to "d"
	// d: loss, by moving to ""
}

// In Grundy's game a move splits a heap into two of different sizes.
func ExampleSum() {
	game := search.Sum[int]{Moves: func(heap int, leave func(...int)) {
		for small := 1; 2*small < heap; small++ {
			leave(small, heap-small)
		}
	}}
	fmt.Println(game.Grundy(5), game.Grundy(7), game.Grundy(5, 7))
	fmt.Println(game.Move(7, 5))
	// Output:
	// 2 0 2
	// 0 [2 5] true
}

// The players take a coin from either end of a row.
func ExampleScored() {
	coins := []int64{3, 9, 1, 2}
	game := search.Scored[[2]int]{Moves: func(p [2]int, play func([2]int, int64)) {
		if from, to := p[0], p[1]; from < to {
			play([2]int{from + 1, to}, coins[from])
			play([2]int{from, to - 1}, coins[to-1])
		}
	}}
	fmt.Println(game.Value([2]int{0, 4}))
	fmt.Println(game.Move([2]int{0, 4}))
	// Output:
	// 7
	// [0 3] true
}
