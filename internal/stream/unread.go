package stream

import "io"

// Unread is the rest of an input, as it passes between a Scanner and the main loop.
type Unread struct {
	Place Place  // of the first byte
	Text  []byte // what has arrived
	Err   error  // why nothing follows Text, if that is known
}

// A Lender lends its input to another reader for a while.
type Lender interface {
	// Lend returns the text that is buffered, and the reader that follows it.
	Lend() (Unread, io.Reader)
	// TakeBack makes the Lender go on from rest.
	TakeBack(rest Unread)
}

// maxEmptyReads is how many reads in a row may return neither a byte nor an error.
const maxEmptyReads = 100

// ReadSome is r.Read, but returns at least one byte or an error.
func ReadSome(r io.Reader, p []byte) (int, error) {
	for tries := 0; tries <= maxEmptyReads; tries++ {
		n, err := r.Read(p)
		if n > 0 || err != nil {
			return n, err
		}
	}
	return 0, io.ErrNoProgress
}
