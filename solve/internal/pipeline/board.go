package pipeline

import (
	"sync"

	"github.com/nimsum/nimsum/solve/internal/grow"
)

// A board collects the count and cells of a board that lies across chunks. Its
// places are given out in the order of the chunks, but may be filled later.
type board struct {
	numbers []uint32
	filling sync.WaitGroup // the pieces that are not yet filled
}

// newBoard has room for any board within the statement's limits.
func newBoard() *board { return &board{numbers: make([]uint32, 0, 4<<10)} }

// add appends numbers, which must all belong to the board.
func (b *board) add(numbers []uint32) {
	for len(numbers) > 0 {
		have, size := len(b.numbers), len(numbers)+missingCells(numbers)
		if have > 0 {
			size = have + missingCells(b.numbers)
		}
		if have == cap(b.numbers) {
			b.filling.Wait() // growing moves the cells
		}
		b.numbers = grow.Toward(b.numbers, size)
		count := copy(b.numbers[have:], numbers)
		b.numbers, numbers = b.numbers[:have+count], numbers[count:]
	}
}

// addLater is add for more cells, but leaves the copying to the piece's fill.
func (b *board) addLater(cells []uint32) piece {
	have := len(b.numbers)
	if have+len(cells) > cap(b.numbers) {
		b.add(cells)
		return piece{}
	}
	b.numbers = b.numbers[:have+len(cells)]
	b.filling.Add(1)
	return piece{b, b.numbers[have:], cells}
}

// filled waits for every piece, and returns the numbers.
func (b *board) filled() []uint32 {
	b.filling.Wait()
	return b.numbers
}

// A piece is cells that are yet to be copied into a board. The zero piece is none.
type piece struct {
	board    *board
	dst, src []uint32
}

func (p piece) fill() {
	if p.board != nil {
		copy(p.dst, p.src)
		p.board.filling.Done()
	}
}
