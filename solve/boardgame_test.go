package solve

import (
	"math"
	"testing"

	"github.com/nimsum/nimsum/solve/search"
)

type pawns struct {
	at    [2]Point
	mover int
}

func (p pawns) step(dx, dy int64) pawns {
	p.at[p.mover] = Point{p.at[p.mover].X - dx, p.at[p.mover].Y - dy}
	p.mover = 1 - p.mover
	return p
}

var boardGameRules = search.Game[pawns]{Moves: func(p pawns, play func(pawns)) {
	if p.at[1-p.mover] == (Point{}) {
		return
	}
	for _, d := range []Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}}[:3+p.mover] {
		next := p.step(d.X, d.Y)
		if to := next.at[p.mover]; to.X >= 0 && to.Y >= 0 && next.at[0] != next.at[1] {
			play(next)
		}
	}
}}

func pawnStarts() (starts []pawns) {
	for _, c := range lists(4, 4, through[int64](0, 6)...) {
		if a, b := (Point{c[0], c[1]}), (Point{c[2], c[3]}); a != b && a != (Point{}) && b != (Point{}) {
			starts = append(starts, pawns{at: [2]Point{a, b}})
		}
	}
	return starts
}

func TestBoardGame(t *testing.T) {
	endings := boardGameRules.Endings(pawnStarts()...)
	agree(t, pawnStarts(),
		func(p pawns) int64 {
			return map[search.Outcome]int64{search.Win: 1, search.Loss: -1}[endings[p].Outcome]
		},
		func(p pawns) int64 { return wonIf(BoardGameWins(p.at[0], p.at[1])) },
		func(p pawns) int64 { return wonIf(p.at[0].X+p.at[0].Y <= max(p.at[1].X, p.at[1].Y)) }) // no blocking
	if BoardGameWins(Point{math.MaxInt64, math.MaxInt64}, Point{1, 1}) {
		t.Error("a far pawn wins by overflow")
	}
}
