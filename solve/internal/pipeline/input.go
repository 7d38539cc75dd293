package pipeline

import (
	"io"
	"sync"

	"github.com/nimsum/nimsum/internal/stream"
)

// maxHeld is the most digits that are held back from the end of a piece of text.
// A longer number is cut in two, which sends it to the Scanner.
const maxHeld = 32

// An input stands between the source and the Scanner, so that the workers can take
// a stretch of the text and give the rest back. It ends each piece of text before
// any digits that may go on, so that no number is split between the two.
type input struct {
	file     stream.File // the source, if it is a file
	maxPiece int         // bytes asked of the source at a time

	// Reading the source in order needs this lock, once the workers have started.
	sync.Mutex
	source     io.Reader
	err        error  // why source has no more to give
	held       []byte // digits that begin the next piece
	heldArray  [maxHeld]byte
	emptyReads int
	size       int64 // of the text read so far

	// What the Scanner reads first after the workers have stopped:
	skipped   lineEnds    // of the text that they answered, so that it counts lines rightly
	returned  []byte      // the chunk that it has begun
	unclaimed chan []byte // the chunks of a stream that they read and did not answer
	lost      bool        // whether they have dropped text
}

func (in *input) reset(source io.Reader, file stream.File, maxPiece int) {
	for len(in.unclaimed) > 0 {
		<-in.unclaimed
	}
	*in = input{source: source, file: file, maxPiece: maxPiece, unclaimed: in.unclaimed}
}

// Read serves the Scanner.
func (in *input) Read(p []byte) (n int, err error) {
	if in.lost {
		return 0, errLost
	}
	if n = in.skipped.read(p); n > 0 {
		return n, nil
	}
	for len(in.returned) == 0 {
		if len(in.unclaimed) == 0 {
			in.Lock() // a worker may still be reading the next chunk
			if len(in.unclaimed) == 0 {
				if n, err = in.nextPiece(p); n > 0 {
					err = nil // it will come again
				}
				in.Unlock()
				return n, err
			}
			in.Unlock()
		}
		in.returned = <-in.unclaimed
	}
	n = copy(p, in.returned)
	in.returned = in.returned[n:]
	return n, nil
}

// nextPiece reads the source once. The piece may be empty.
func (in *input) nextPiece(p []byte) (int, error) {
	n := copy(p, in.held)
	if in.held = in.held[n:]; n == len(p) {
		return n, nil
	}
	if len(p) > n+in.maxPiece {
		p = p[:n+in.maxPiece]
	}
	if in.err == nil {
		var count int
		count, in.err = in.source.Read(p[n:])
		n, in.size = n+count, in.size+int64(count)
		if in.emptyReads++; count > 0 {
			in.emptyReads = 0
		} else if in.emptyReads > 100 && in.err == nil {
			in.err = io.ErrNoProgress
		}
	}
	if in.err != nil {
		return n, in.err
	}
	end := beforeLastDigits(p[:n])
	in.held = append(in.heldArray[:0], p[end:n]...)
	return end, nil
}

// beforeLastDigits returns the length of text without up to maxHeld final digits.
func beforeLastDigits(text []byte) int {
	end := len(text)
	for end > 0 && len(text)-end < maxHeld && text[end-1]-'0' < 10 {
		end--
	}
	return end
}
