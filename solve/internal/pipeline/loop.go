// Package pipeline is the main job's one loop: it answers the boards of a POJ 1704
// input, a chunk of text at a time. Start reading at answerChunk.
//
// It makes no error messages. It stops at the first fault and says where that is, and
// package judge says what is wrong there.
package pipeline

import (
	"sync"

	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/internal/stream"
	"github.com/nimsum/nimsum/solve/internal/grow"
	"github.com/nimsum/nimsum/solve/internal/staircase"
)

// answerChunk takes one chunk through the five steps, and reports whether there may
// be another. Every worker calls it in a loop. The workers read, find the boards and
// write in the order of the input, and do the rest at the same time.
func (l *Loop) answerChunk(w *worker) bool {
	if !l.input.read(&w.chunk) { // 1. scan the next chunk
		return false
	}
	defer l.input.finish()

	w.chunk.decode() // 2. into a preallocated slice

	if !l.findBoards(w) {
		return false
	}
	if !w.hasOutput() { // the chunk lies inside one long board
		return true
	}

	w.solve() // 3. sort each board, and 4. XOR its gaps

	return l.write(w) // 5. write the verdicts
}

// A Loop keeps its workers' buffers from one input to the next.
type Loop struct {
	workers []worker
	input   input
	boards  boardFinder
	output  output

	stopped chan Stop
	running sync.WaitGroup
}

// A worker holds one chunk on its way through the loop. Its lists of boards hold, for
// each board, a count and that many cells.
type worker struct {
	chunk      chunk
	completed  []uint32 // the board that earlier chunks began and this one ends, if any
	whole      []uint32 // the boards that lie wholly in the chunk
	wholeStart int      // their index in the chunk's numbers
	sums       []uint32 // the nim-sums of both
	ticket     int64    // for its turn to write
	stops      bool     // whether the loop ends in this chunk
	stop       Stop     // where, if so

	staircase staircase.Solver
	goroutine func() // kept, because making it allocates
}

// A Stop says where the loop ended: at a fault, a failed write, or the input's end.
type Stop struct {
	Answered int64         // boards
	Accepted int           // numbers of the next board, its count included
	Repeats  []uint32      // that board's sorted cells, if the fault is that two are equal
	Unread   stream.Unread // otherwise, the input from the token at fault on
}

// A Format is what the loop needs to know of the judge's input and output.
type Format struct {
	MaxPieces uint32 // on a board; more than a chunk can hold, and below 2^30
	Lost, Won string // the lines for a nim-sum of zero and for any other; up to maxVerdict bytes
}

// Sizes of text, in bytes.
const (
	minChunk  = 16 << 10
	maxChunk  = 128 << 10
	allChunks = 512 << 10 // between those bounds, the workers share this much
)

// New returns a Loop with so many workers. A chunkSize of 0 picks a good one.
func New(format Format, workers, chunkSize int) *Loop {
	if chunkSize == 0 {
		chunkSize = maxChunk
		for chunkSize > minChunk && chunkSize > allChunks/workers {
			chunkSize /= 2
		}
	}
	l := &Loop{workers: make([]worker, workers), stopped: make(chan Stop, 1)}
	l.input.chunkSize = chunkSize
	l.boards = boardFinder{turns: newTurns(workers), maxPieces: format.MaxPieces, open: newBoard()}
	l.output = output{turns: newTurns(workers), verdicts: newVerdictTable(format)}
	for i := range l.workers {
		w := &l.workers[i]
		w.completed = newBoard()
		w.goroutine = func() {
			defer l.running.Done()
			for more := true; more; {
				more = l.answerChunk(w)
			}
		}
	}
	return l
}

// Workers returns how many workers l has.
func (l *Loop) Workers() int { return len(l.workers) }

// Run answers so many boards, from in and then from source, and reads on to see that
// nothing follows them. If a read may have to wait, it flushes out after each chunk.
//
// The first worker runs on the caller's goroutine. If there are several, they move to
// goroutines of their own once two chunks' worth of text has been read. That needs a
// source that never waits, or can tell when it would.
func (l *Loop) Run(in stream.Unread, source Source, out *fastio.Writer, boards int64) Stop {
	l.input.reset(in, source)
	l.boards.reset(boards, in.Place)
	l.output.reset(out, source.MayWait)
	for i := range l.workers {
		l.boards.takeIfLonger(&l.workers[i])
	}

	alone := len(l.workers) == 1 || source.MayWait && source.Ready == nil
	for alone || l.input.bytesRead < 2*int64(l.input.chunkSize) {
		if !l.answerChunk(&l.workers[0]) {
			return <-l.stopped
		}
	}
	l.running.Add(len(l.workers))
	for i := range l.workers {
		go l.workers[i].goroutine()
	}
	l.running.Wait()
	return <-l.stopped
}

func (w *worker) hasOutput() bool { return len(w.completed) > 0 || len(w.whole) > 0 || w.stops }

// solve works out the nim-sums, up to the first invalid board.
func (w *worker) solve() {
	sums := grow.Resized(w.sums, 1+cap(w.chunk.numbers))
	solved, used := w.staircase.Sums(sums, w.completed)
	w.sums = sums[:solved]
	if used < len(w.completed) { // findBoards has let no cell of 0 into it
		w.stopAtRepeat(w.completed[1:])
		return
	}
	count, used := w.staircase.Sums(sums[solved:], w.whole)
	w.sums = sums[:solved+count]
	if used < len(w.whole) {
		w.stopAt(w.wholeStart + used)
	}
}

// stopAt stops at the board that has that index in the chunk's numbers. The sort has put
// its cells in order, and rejected them.
func (w *worker) stopAt(index int) {
	c := &w.chunk
	cells := c.numbers[index+1:][:c.numbers[index]]
	if cells[0] != 0 {
		w.stopAtRepeat(cells)
		return
	}
	c.decode() // undoes the sort, and so finds the cell of 0 in the text
	accepted := 1 + firstZero(cells)
	w.stops = true
	w.stop = Stop{Accepted: accepted, Unread: c.unreadFrom(c.offsetOf(index + accepted))}
}

func (w *worker) stopAtRepeat(sorted []uint32) {
	w.stops = true
	w.stop = Stop{Repeats: sorted, Unread: w.chunk.unreadFrom(w.chunk.decoded)}
}
