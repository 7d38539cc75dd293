package pipeline

import (
	"encoding/binary"
	"math"
	"unsafe"

	"github.com/nimsum/nimsum/internal/interval"
	"github.com/nimsum/nimsum/internal/stream"
	"github.com/nimsum/nimsum/solve/internal/grow"
)

// A boardFinder follows the counts from chunk to chunk, which tells the counts from
// the cells. It belongs to the worker whose turn it is.
type boardFinder struct {
	turns     turns
	maxPieces uint32

	left    int64        // boards that have not ended
	open    []uint32     // the count and the cells so far of a board that has begun
	place   stream.Place // of the next chunk
	tickets int64        // turns to write that have been given out
	stopped bool
}

// newBoard has room for any board within the statement's limits.
func newBoard() []uint32 { return make([]uint32, 0, 1024) }

func (f *boardFinder) reset(boards int64, place stream.Place) {
	f.turns.reset()
	f.left, f.open, f.place = boards, f.open[:0], place
	f.tickets, f.stopped = 0, false
}

// findBoards gives w the boards that end in its chunk, and notes whether the loop
// stops after them. It returns false if the loop stops in an earlier chunk.
func (l *Loop) findBoards(w *worker) bool {
	f, c := &l.boards, &w.chunk
	f.turns.await(c.index)
	defer f.turns.pass(c.index)
	if f.stopped {
		return false
	}
	c.place = f.place
	f.place.Advance(c.text[:c.cut])

	accepted := f.split(w)
	hasFault := accepted < len(c.numbers) || c.decoded < c.cut
	w.stops = hasFault || c.isLast
	if w.stops {
		w.stop = Stop{Accepted: len(f.open), Unread: c.unreadFrom(c.offsetOf(accepted))}
		f.stopped = true
		l.input.close()
	}
	if w.hasOutput() {
		w.ticket = f.tickets
		f.tickets++
	}
	return true
}

// split divides the chunk's numbers into the end of the open board, whole boards, and
// the start of a new open board. It returns how many it accepted, which is all of them
// unless it meets a count over the limit, a board too many, or a cell of 0 in an open
// board. The sort would find that cell too, but only when its text is gone.
func (f *boardFinder) split(w *worker) (accepted int) {
	numbers, missing := w.chunk.numbers, missingCells(f.open)
	w.completed = w.completed[:0]

	first := interval.Min(missing, len(numbers))
	if zero := firstZero(numbers[:first]); zero < first {
		numbers, first = numbers[:zero], zero
	}
	f.extendOpen(numbers[:first], w)
	if missing > 0 && first == missing {
		w.completed, f.open = f.open, w.completed
		f.left--
	}

	size, count := wholeBoards(numbers[first:], f.left)
	w.whole, w.wholeStart = numbers[first:first+size], first
	f.left -= count

	rest := numbers[first+size:]
	if len(rest) == 0 || f.left == 0 || rest[0] > f.maxPieces {
		return first + size
	}
	rest = rest[:1+firstZero(rest[1:])]
	f.extendOpen(rest, w)
	return first + size + len(rest)
}

// extendOpen appends numbers to the open board. Its memory follows the cells that
// have arrived, not its count.
func (f *boardFinder) extendOpen(numbers []uint32, w *worker) {
	isFull := len(f.open)+len(numbers) > cap(f.open)
	if isFull && len(w.completed) == 0 {
		f.takeIfLonger(w)
	}
	if len(f.open) == 0 && len(numbers) > 0 {
		f.open = append(f.open, numbers[0])
		numbers = numbers[1:]
	}
	for len(numbers) > 0 {
		before, have := f.open, len(f.open)
		f.open = grow.Toward(before, have+missingCells(before))
		if cap(f.open) > cap(before) {
			grow.Discard(before)
		}
		count := copy(f.open[have:], numbers)
		f.open = f.open[:have+count]
		numbers = numbers[count:]
	}
}

// takeIfLonger moves the open board into a worker's idle list, if that has more room.
// Fresh memory is slow.
func (f *boardFinder) takeIfLonger(w *worker) {
	if cap(w.completed) > cap(f.open) {
		moved := append(w.completed[:0], f.open...)
		w.completed = f.open[:0]
		f.open = moved
	}
}

// missingCells returns how many more cells a board needs, or 0 if it has not begun.
func missingCells(board []uint32) int {
	if len(board) == 0 {
		return 0
	}
	return 1 + int(board[0]) - len(board)
}

// firstZero returns the index of the first cell that is 0, or len(cells) if there is none.
func firstZero(cells []uint32) int {
	// SWAR: taking 1 from each half of a word sets a top bit if a half was 0, or is huge.
	const ones, tops = 1<<32 | 1, 1<<63 | 1<<31
	i := 0
	for ; i+16 < len(cells); i += 16 {
		block := (*[64]byte)(unsafe.Pointer(&cells[i]))
		less := func(word int) uint64 { return binary.LittleEndian.Uint64(block[8*word:]) - ones }
		if (less(0)|less(1)|less(2)|less(3)|less(4)|less(5)|less(6)|less(7))&tops != 0 {
			break
		}
	}
	return i + interval.FirstOutside(cells[i:], 1, math.MaxUint32)
}
