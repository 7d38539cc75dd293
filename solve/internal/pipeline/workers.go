package pipeline

import (
	"errors"
	"io"

	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/internal/decode"
	"github.com/nimsum/nimsum/internal/stream"
)

// Sizes of text, in bytes.
const (
	minChunk    = 16 << 10
	maxChunk    = 256 << 10
	allChunks   = 512 << 10 // between those bounds, the workers share this much
	beforeStart = 256 << 10 // what the Batcher reads first, as starting threads takes time
)

// errLost can be seen only if judge accepts a board that a worker has rejected.
var errLost = errors.New("internal error: the fast path rejected a good board")

// Workers is a Batcher that passes a long input on to several goroutines.
//
// Each worker takes the next chunk of text, and decodes it. In the order of the
// chunks, it then claims the boards that end in its own. It solves those, and in
// order again it writes their verdicts. A chunk that holds anything but plain
// boards stops the workers, and the Batcher goes on from its start.
type Workers struct {
	batcher     *Batcher
	input       input
	beforeStart int64
	workers     []worker
	running     int // goroutines that have not been received from exited
	exited      chan struct{}
	shared
}

// NewWorkers returns count workers for batcher. They take memory only once an input
// is long. A chunkSize of 0 picks a good one; tests give a tiny one.
func NewWorkers(batcher *Batcher, count, chunkSize int) *Workers {
	w := &Workers{batcher: batcher, workers: make([]worker, count)}
	if chunkSize == 0 {
		w.beforeStart, chunkSize = beforeStart, maxChunk
		for chunkSize > minChunk && chunkSize > allChunks/count {
			chunkSize /= 2
		}
	}
	w.shared = shared{format: batcher.format, input: &w.input, chunkSize: chunkSize}
	return w
}

// Reusable reports whether w has count workers, all of which have ended. One may
// still be waiting to read a stream whose input was bad.
func (w *Workers) Reusable(count int) bool {
	return len(w.workers) == count && len(w.exited) == w.running
}

// Open begins an input, and returns the reader for the Scanner that Answer is to
// be given. file is source, or nil if that is a stream. w must be Reusable.
func (w *Workers) Open(source io.Reader, file stream.File) io.Reader {
	w.wait()
	w.input.reset(source, file, w.chunkSize)
	w.used = false
	return &w.input
}

// Answer is Batcher.Answer. The workers write to out while they read the source.
func (w *Workers) Answer(in *fastio.Scanner, out *fastio.Writer, boards int64, pieces uint32) Stop {
	b := w.batcher
	for more := b.start(out, boards, pieces); more; {
		if !w.used && w.input.size >= w.beforeStart && isBlank(in.Buffered()) {
			more = w.run(out)
		} else {
			more = b.step(in, out)
		}
	}
	return b.stop
}

// run has the workers go on from where the Batcher is, and brings the Batcher to
// where they stop. It reports whether it should go on from there.
func (w *Workers) run(out *fastio.Writer) (more bool) {
	w.used = true
	stop := &w.batcher.stop
	if out.Flush() != nil || !w.begin(out, stop, len(w.workers)) {
		return true // the Batcher will meet the same failure
	}
	if w.exited == nil {
		w.exited = make(chan struct{}, len(w.workers))
	}
	for i := range w.workers {
		worker := &w.workers[i]
		if worker.run == nil { // kept, because making it allocates
			worker.run = func() {
				worker.work(&w.shared)
				w.exited <- struct{}{}
			}
		}
		w.running++
		go worker.run()
	}
	end := <-w.ended
	// A worker that is reading a stream may have to wait for ever.
	if w.input.file != nil || end.cause == endOfInput {
		w.wait()
	}
	stop.Left, stop.Rest = end.left, append(stop.Rest[:0], end.rest...)
	w.finish(end)
	return end.cause == oddChunk && end.left > 0
}

func (w *Workers) wait() {
	for ; w.running > 0; w.running-- {
		<-w.exited
	}
}

// isBlank reports whether text is one or more plain spaces.
func isBlank(text []byte) bool {
	for _, c := range text {
		if !decode.IsSpace[c] {
			return false
		}
	}
	return len(text) > 0
}
