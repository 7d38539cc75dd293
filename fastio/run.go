package fastio

import (
	"fmt"
	"io"
	"os"
)

// Run calls solve with standard input and output. It flushes the output at the
// end, on a panic, and before any read that may block. A bad read or a failed
// write ends the program, with one line on standard error and status 1.
func Run(solve func(in *Scanner, out *Writer)) {
	out := NewWriter(os.Stdout)
	in := NewScanner(flushFirst{os.Stdin, out})
	in.stop = func(err error) {
		if out.Flush() != nil {
			err = out.Err()
		}
		fmt.Fprintln(os.Stderr, "fastio:", err)
		os.Exit(1)
	}
	defer out.Flush()
	if solve(in, out); out.Flush() != nil {
		in.stop(nil)
	}
}

// flushFirst flushes out before each read, so that a dialogue cannot stall.
type flushFirst struct {
	in  io.Reader
	out *Writer
}

func (f flushFirst) Read(p []byte) (int, error) {
	if err := f.out.Flush(); err != nil {
		return 0, err
	}
	return f.in.Read(p)
}
