package fastio

import (
	"fmt"
	"io"
	"os"

	"github.com/nimsum/nimsum/internal/stream"
)

// Run calls solve with standard input and output. It flushes the output at the
// end, on a panic, and before any read that may block. A bad read or a failed
// write ends the program, with one line on standard error and status 1.
func Run(solve func(in *Scanner, out *Writer)) {
	runUntil(os.Stdin, os.Stdout, solve, func(err error) {
		fmt.Fprintln(os.Stderr, "fastio:", err)
		os.Exit(1)
	})
}

// RunWith is Run for tests and files, and returns the error. It stops solve at
// the first bad read by a panic, so solve must read on the caller's goroutine.
func RunWith(r io.Reader, w io.Writer, solve func(in *Scanner, out *Writer)) (err error) {
	defer func() {
		if err != nil {
			recover()
		}
	}()
	runUntil(r, w, solve, func(cause error) {
		err = cause
		panic(cause)
	})
	return err
}

// runUntil calls stop, which does not return, on a bad read or a failed write.
func runUntil(r io.Reader, w io.Writer, solve func(in *Scanner, out *Writer), stop func(error)) {
	out := NewWriter(w)
	in := NewScanner(&stream.FlushFirst{In: r, Out: out})
	in.stop = func(err error) {
		if out.Flush() != nil {
			err = out.Err()
		}
		stop(err)
	}
	defer out.Flush()
	solve(in, out)
	if out.Flush() != nil {
		in.stop(nil)
	}
}
