package pipeline

import "io"

// A worker answers one chunk after another.
type worker struct {
	run      func()
	chunk    chunk
	board    *board // the board that the chunk completes, if one was open
	answerer answerer
}

// work runs until the workers stop.
func (w *worker) work(s *shared) {
	c := &w.chunk
	if c.buf == nil {
		c.prepare(s.chunkSize)
		w.board = newBoard()
		w.answerer.prepare(s.format, len(c.numbers), s.chunkSize)
	}
	for c.read(s) {
		c.decode()

		s.claims.await(c.index)
		if s.isStopped() {
			s.claims.pass(c.index)
			return
		}
		whole, middle, claimed := w.claim(s)
		last := !claimed || c.err != nil
		if last {
			s.stop()
		}
		// A chunk inside a long board has nothing to write. So it takes no turn,
		// and its worker goes on decoding while another sorts.
		writes, ticket := last || len(w.board.numbers)+len(whole) > 0, s.tickets
		if writes {
			s.tickets++
		}
		s.claims.pass(c.index)
		if middle.fill(); !writes {
			continue
		}

		rejected := w.answerer.solve(w.board.filled())
		if len(rejected) == 0 {
			rejected = w.answerer.solve(whole)
		}
		w.answerer.format()

		s.writes.await(ticket)
		w.write(s, rejected, claimed, last)
		s.writes.pass(ticket)
	}
}

// claim follows the counts through the chunk. It moves the open board to w.board
// if the chunk completes it, returns the whole boards after that, and leaves the
// last one open. If the chunk lies in the middle of a board, it returns that piece.
// It declines a chunk that is not plainly right, and then changes nothing.
func (w *worker) claim(s *shared) (whole []uint32, middle piece, ok bool) {
	c := &w.chunk
	w.board.numbers = w.board.numbers[:0]
	numbers, first := c.numbers, missingCells(s.open.numbers)
	if !c.plain || c.hasZero && beforeZeroCell(numbers, first) < len(numbers) {
		return nil, piece{}, false
	}
	ended, last, end := followCounts(numbers, first, s.format.MaxPieces)
	if first > 0 && first <= len(numbers) {
		ended++
	}
	left := s.unclaimed - int64(ended)
	if end < 0 || left < 0 || left == 0 && end > len(numbers) || c.err != nil && (c.err != io.EOF || left > 0) {
		return nil, piece{}, false
	}

	s.unclaimed = left
	if s.input.file == nil {
		s.lines.Write(<-s.input.unclaimed)
	}
	if first > len(numbers) {
		if room := cap(s.open.numbers); len(s.open.numbers)+len(numbers) > room && cap(w.board.numbers) > room {
			w.lendBoard(s)
		}
		return nil, s.open.addLater(numbers), true
	}
	if first > 0 {
		s.open.add(numbers[:first])
		w.board, s.open = s.open, w.board
	}
	s.open.add(numbers[last:])
	return numbers[first:last], piece{}, true
}

// lendBoard moves the open board into w's idle one, because new memory is slow.
func (w *worker) lendBoard(s *shared) {
	w.board.add(s.open.filled())
	w.board, s.open = s.open, w.board
	w.board.numbers = w.board.numbers[:0]
}

// followCounts steps from board to board, from the count at index first. It
// returns how many boards are whole, the index past those, and the index past the
// board that has begun last. That is -1 if a count is over the limit.
func followCounts(numbers []uint32, first int, limit uint32) (boards, pastWhole, end int) {
	for end = first; end < len(numbers); boards++ {
		if numbers[end] > limit {
			return 0, 0, -1
		}
		pastWhole, end = end, end+1+int(numbers[end])
	}
	if end > len(numbers) && boards > 0 {
		return boards - 1, pastWhole, end
	}
	return boards, end, end
}

// write writes the chunk's verdicts, and ends the run if nothing can follow them.
func (w *worker) write(s *shared, rejected []uint32, claimed, last bool) {
	if s.hasEnded {
		w.answerer.forget()
		return
	}
	s.unanswered -= int64(len(w.answerer.sums))
	err := w.answerer.write(s.out)
	if err == nil && s.input.file == nil {
		err = s.out.Flush() // the next read may wait for these answers
	}
	end := ending{left: s.unanswered, offset: w.chunk.offset}
	switch {
	case err != nil || len(rejected) > 0:
		end.cause, end.rest = failure, rejected
		s.stop()
	case !claimed:
		end.cause, end.rest = oddChunk, s.open.filled()
	case last:
		end.cause, end.offset = endOfInput, end.offset+int64(len(w.chunk.text()))
	default:
		return
	}
	s.hasEnded = true
	s.ended <- end
}
