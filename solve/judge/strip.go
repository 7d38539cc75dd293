package judge

import (
	"bytes"
	"strconv"

	"github.com/nimsum/nimsum/solve"
)

// maxDrawn is the longest strip that fits on a line of 80 columns.
const maxDrawn = 68

// drawStrip pictures a POJ 1704 board and its move, if any, or sums up a long one.
func drawStrip(say narrator, cells []uint32, move solve.Slide) {
	if len(cells) == 0 {
		return
	}
	last := cells[len(cells)-1]
	if last > maxDrawn {
		say.line("The strip is too long to draw. Pieces: %d, on cells %d to %d.", len(cells), cells[0], last)
		return
	}
	ruler := bytes.Repeat([]byte{' '}, int(last)+1)
	strip := bytes.Repeat([]byte{'.'}, int(last))
	ruler[0] = '1'
	for cell := 5; cell <= int(last); cell += 5 {
		copy(ruler[cell-1:], strconv.Itoa(cell))
	}
	for i, cell := range cells {
		strip[cell-1] = 'o'
		gapCounts := (len(cells)-i)%2 == 1
		if gapCounts {
			for back := gapBefore(cells, i); back > 0; back-- {
				strip[cell-1-back] = '='
			}
		}
	}
	say.line("  cell   %s", bytes.TrimSpace(ruler))
	say.line("  strip  %s", strip)
	if move.From > 0 {
		say.line("  move   %*s%so", move.To, "<", bytes.Repeat([]byte{'-'}, int(move.From-move.To-1)))
	}
	say.line("  (o a piece, = a counted gap, . any other free cell)")
}

// gapBefore counts the free cells directly left of a piece.
func gapBefore(cells []uint32, piece int) uint32 {
	if piece == 0 {
		return cells[0] - 1
	}
	return cells[piece] - cells[piece-1] - 1
}
