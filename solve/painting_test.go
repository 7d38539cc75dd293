package solve

import (
	"testing"

	"github.com/nimsum/nimsum/solve/search"
)

// A canvas has bit 8y+x set while that cell may be painted.
type canvas uint64

func canvasOf(n int64) (c canvas) {
	for y := range n {
		c |= (1<<n - 1) << (8 * y)
	}
	return c
}

func (c canvas) paint(cell canvas) canvas { return c &^ (cell | cell<<1 | cell>>1 | cell<<8 | cell>>8) }

var paintingRules = search.Game[canvas]{Moves: func(c canvas, play func(canvas)) {
	for rest := c; rest != 0; rest &= rest - 1 {
		play(c.paint(rest & -rest))
	}
}}

func TestPainting(t *testing.T) {
	agree(t, through[int64](1, 5), func(n int64) bool { return paintingRules.Wins(canvasOf(n)) }, PaintingWins)
}
