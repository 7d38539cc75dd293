package pipeline

import (
	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/solve/internal/grow"
)

const (
	maxBatch  = 32 << 10 // numbers; no more fit in one read of a Scanner
	batchText = 8 << 10  // bytes of verdicts that go to the Writer together
)

// A Batcher answers boards on the caller's goroutine, a batch of numbers at a
// time, because a call for each board would cost more than a tiny board does. It
// writes every verdict that it can before it reads again.
type Batcher struct {
	format   *Format
	answerer answerer
	stop     Stop // so far; between batches, stop.Rest is the one incomplete board
}

// NewBatcher returns a Batcher. Its buffers cost no memory until they are used.
func NewBatcher(format *Format) *Batcher {
	b := &Batcher{format: format, stop: Stop{Rest: make([]uint32, 0, 2*maxBatch)}}
	b.answerer.prepare(format, maxBatch, batchText)
	return b
}

// Answer answers boards until none is left, a write fails, or one is bad. The
// caller has just read the first one's count of pieces.
func (b *Batcher) Answer(in *fastio.Scanner, out *fastio.Writer, boards int64, pieces uint32) Stop {
	for more := b.start(out, boards, pieces); more; {
		more = b.step(in, out)
	}
	return b.stop
}

func (b *Batcher) start(out *fastio.Writer, boards int64, pieces uint32) (more bool) {
	b.stop = Stop{Left: boards, Rest: append(b.stop.Rest[:0], pieces), Batch: 1}
	return b.answer(out, 1)
}

// step reads a batch, and answers the boards that it completes.
func (b *Batcher) step(in *fastio.Scanner, out *fastio.Writer) (more bool) {
	have, cells := len(b.stop.Rest), missingCells(b.stop.Rest)
	// Ask only for numbers that must be there: the rest of this board, and a
	// count for each later one. Then nothing past the last board is consumed.
	counts := b.stop.Left
	if have > 0 {
		counts--
	}
	if counts > maxBatch {
		counts = maxBatch
	}
	numbers := grow.Toward(b.stop.Rest, have+cells+int(counts))
	batch := numbers[have:]
	if len(batch) > maxBatch {
		batch = batch[:maxBatch]
	}
	count := in.Uint32Batch(batch)
	if count == 0 {
		return false
	}
	b.stop.Rest, b.stop.Batch = numbers[:have+count], count
	return b.answer(out, have+beforeZeroCell(batch[:count], cells))
}

// answer answers the whole boards among the first legal numbers, and reports
// whether the next board lacks nothing but more numbers.
func (b *Batcher) answer(out *fastio.Writer, legal int) (more bool) {
	numbers := b.stop.Rest
	used := legal - len(b.answerer.solve(numbers[:legal]))
	b.stop.Left -= int64(len(b.answerer.sums))
	err := b.answerer.write(out)
	rest := numbers
	if used > 0 {
		rest = numbers[:copy(numbers, numbers[used:])]
	}
	b.stop.Rest = rest
	if b.stop.Left == 0 || err != nil || legal < len(numbers) {
		return false
	}
	return len(rest) == 0 || rest[0] <= b.format.MaxPieces && missingCells(rest) > 0
}
