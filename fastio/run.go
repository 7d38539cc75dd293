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
// To end early, call out.Exit.
func Run(solve func(in *Scanner, out *Writer)) { runUntil(os.Stdin, NewWriter(os.Stdout), solve, die) }

func die(err error) {
	fmt.Fprintln(os.Stderr, "fastio:", err)
	os.Exit(1)
}

// RunWith is Run for tests and files, and returns the error. It stops solve at
// the first bad read by a panic, so solve must read on the caller's goroutine.
func RunWith(r io.Reader, w io.Writer, solve func(in *Scanner, out *Writer)) (err error) {
	isStopped := false
	defer func() {
		if isStopped {
			recover()
		}
	}()
	out := NewWriter(w)
	stop := func(cause error) {
		out.dst = io.Discard // deferred calls run, as they would not after os.Exit
		isStopped, err = true, cause
		panic(fmt.Sprint("fastio: solve has stopped: ", cause))
	}
	out.exit = func(status int) {
		cause := out.Err()
		if cause == nil && status != 0 {
			cause = fmt.Errorf("exit status %d", status)
		}
		stop(cause)
	}
	runUntil(r, out, solve, stop)
	return err
}

// Exit flushes w, and then does what os.Exit does. A failed write makes the status 1.
// Under RunWith it ends only solve, and a status other than 0 is an error.
func (w *Writer) Exit(status int) {
	switch err := w.Flush(); {
	case w.exit != nil:
		w.exit(status)
	case err != nil:
		die(err)
	default:
		os.Exit(status)
	}
}

// runUntil calls stop, which does not return, on a bad read or a failed write.
func runUntil(r io.Reader, out *Writer, solve func(in *Scanner, out *Writer), stop func(error)) {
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
