package jsonl

import (
	"bufio"
	"bytes"
	"io"

	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/internal/stream"
)

const maxLine = 16 << 20

// A lineReader gives the lines that are not blank. It cuts a line short once it
// is over maxLine, so that memory stays bounded and later lines are still read.
type lineReader struct {
	text   []byte // borrowed until the next line
	number int64  // from 1
	err    error  // why there are no more

	in       stream.FlushFirst // so that a caller who waits for an answer gets it
	buffered *bufio.Reader
	long     []byte
}

func (r *lineReader) reset(in io.Reader, out *fastio.Writer) {
	if r.buffered == nil {
		r.buffered = bufio.NewReaderSize(nil, 64<<10)
	}
	r.buffered.Reset(&r.in)
	r.in = stream.FlushFirst{In: in, Out: out}
	r.number = 0
	r.err = nil
}

func (r *lineReader) next() bool {
	for r.err == nil {
		r.number++
		r.text, r.err = r.buffered.ReadSlice('\n')
		if r.err == bufio.ErrBufferFull {
			r.finishLongLine()
		}
		if r.err != nil && r.err != io.EOF {
			break
		}
		// The usual line needs only its LF removed.
		if n := len(r.text) - 1; n > 1 && r.text[0] == '{' && string(r.text[n-1:]) == "}\n" {
			r.text = r.text[:n]
			return true
		}
		// Files joined end to end have a byte order mark on later lines too.
		r.text = bytes.TrimPrefix(r.text, []byte("\ufeff"))
		r.text = bytes.TrimRight(r.text, "\r\n\x1a") // Ctrl-Z ends some files from Windows
		if len(r.text) > maxLine || len(bytes.TrimSpace(r.text)) > 0 {
			return true
		}
	}
	return false
}

func (r *lineReader) finishLongLine() {
	const slack = 8 // for a byte order mark and a line end
	r.long = append(r.long[:0], r.text...)
	for r.err == bufio.ErrBufferFull {
		r.text, r.err = r.buffered.ReadSlice('\n')
		if len(r.long) <= maxLine+slack {
			r.long = append(r.long, r.text...)
		}
	}
	r.text = r.long
}
