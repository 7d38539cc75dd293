package pipeline

import (
	"io"
	"sync/atomic"

	"github.com/nimsum/nimsum/fastio"
)

// shared is what the workers have in common.
type shared struct {
	format    *Format
	input     *input
	chunkSize int
	used      bool  // whether the workers have run on this input
	base      int64 // the offset in a file at which they began
	stopped   int32 // atomic; set once no more chunks are wanted
	ended     chan ending

	taken int64 // chunks; guarded by the input's lock

	// These belong to the worker whose turn it is to claim.
	claims    turns
	open      *board   // the one that the last chunk left incomplete
	unclaimed int64    // boards
	lines     lineEnds // in the claimed chunks of a stream
	tickets   int64    // turns to write that have been given out

	// These belong to the worker whose turn it is to write.
	writes     turns
	out        *fastio.Writer
	unanswered int64 // boards
	hasEnded   bool
}

// An ending says why and where the workers stopped.
type ending struct {
	cause  cause
	left   int64    // boards without a verdict
	rest   []uint32 // as in a Stop
	offset int64    // in a file, of the first byte that was not consumed
}

type cause int

const (
	endOfInput cause = iota // all boards are answered, and nothing follows them
	oddChunk                // the Scanner must read a chunk, and those after it
	failure                 // a board is illegal, or a write failed
)

// begin takes over from the Batcher, and reports whether it could.
func (s *shared) begin(out *fastio.Writer, from *Stop, workers int) bool {
	if s.ended == nil {
		s.ended, s.claims, s.writes = make(chan ending, 1), newTurns(workers), newTurns(workers)
		s.input.unclaimed = make(chan []byte, workers)
		s.open = newBoard()
	}
	if file := s.input.file; file != nil {
		offset, err := file.Seek(0, io.SeekCurrent)
		if err != nil {
			return false
		}
		s.base = offset - int64(len(s.input.held))
	}
	s.stopped, s.taken, s.tickets, s.lines, s.hasEnded, s.out = 0, 0, 0, lineEnds{}, false, out
	s.open.numbers, s.unclaimed, s.unanswered = s.open.numbers[:0], from.Left, from.Left
	s.open.add(from.Rest)
	s.claims.reset()
	s.writes.reset()
	return true
}

// finish leaves the input where the Scanner is to go on.
func (s *shared) finish(end ending) {
	in := s.input
	switch {
	case end.cause == failure:
		in.lost = true
	case end.cause == endOfInput:
		in.err, in.held = io.EOF, nil
		if in.file != nil {
			_, _ = in.file.Seek(end.offset, io.SeekStart) // as if it had been read in order
		}
	case in.file == nil:
		in.skipped = s.lines
	default:
		// Only an error needs the lines of a file, so they are counted only now.
		in.held = nil
		if _, in.err = in.file.Seek(s.base, io.SeekStart); in.err == nil {
			_, in.err = io.CopyN(&in.skipped, in.file, end.offset-s.base)
		}
	}
}

func (s *shared) stop()           { atomic.StoreInt32(&s.stopped, 1) }
func (s *shared) isStopped() bool { return atomic.LoadInt32(&s.stopped) != 0 }
