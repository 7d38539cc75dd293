// Package stream is what the readers of text share: it counts an input's lines, and
// tells a file, whose bytes are all there, from a stream such as a pipe or a
// terminal, whose writer may be waiting for an answer.
package stream

import (
	"bytes"
	"io"
)

// MayWait reports whether a read of r may wait for a writer.
func MayWait(r io.Reader) bool {
	_, inMemory := r.(*bytes.Buffer) // the other readers in memory can seek, as files do
	return !inMemory && AsFile(r) == nil
}

// A Pipe is a stream that can be asked whether a read would wait.
type Pipe struct {
	io.Reader
	// Ready reports whether a Read would return at once. It may wait a moment to see.
	Ready func() bool
}

// AsFile returns r as a file, or nil if r is a stream or has nothing left. It
// keeps r's offset.
func AsFile(r io.Reader) io.ReadSeeker {
	file, ok := r.(io.ReadSeeker)
	if !ok {
		return nil
	}
	// Some devices accept a seek, but they have no size.
	offset, err := file.Seek(0, io.SeekCurrent)
	if err != nil {
		return nil
	}
	size, err := file.Seek(0, io.SeekEnd)
	_, backErr := file.Seek(offset, io.SeekStart)
	if err != nil || backErr != nil || size <= offset {
		return nil
	}
	return file
}

// FlushFirst flushes Out before each read of In, so that a dialogue cannot stall.
type FlushFirst struct {
	In  io.Reader
	Out interface{ Flush() error }
}

func (f *FlushFirst) Read(p []byte) (int, error) {
	if err := f.Out.Flush(); err != nil {
		return 0, err
	}
	return f.In.Read(p)
}
