package fastio

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/nimsum/nimsum/internal/stream"
)

// Run calls solve with standard input and output. It flushes the output at the
// end, on a panic, and before any read that may block. A bad read or a failed
// write ends the program, with one line on standard error and status 1.
// To end early, call out.Exit.
//
// If solve assigns os.Stdin or os.Stdout, in and out follow. Call out.Flush before
// closing a file that has been printed to.
func Run(solve func(in *Scanner, out *Writer)) {
	out := NewWriter(os.Stdout)
	out.stdout = os.Stdout
	in := new(Scanner)
	paused := map[*os.File]Scanner{} // at the files that were os.Stdin before
	in.turn = func() {
		paused[in.stdin] = *in
		next := paused[os.Stdin]
		if next.buf == nil {
			next = *newStopping(os.Stdin, out, die)
			next.stdin, next.turn = os.Stdin, in.turn
		}
		*in = next
	}
	in.turn()
	run(in, out, solve)
}

func die(err error) {
	if errors.Is(err, os.ErrInvalid) {
		err = errors.New("a file could not be opened")
	}
	fmt.Fprintln(os.Stderr, "fastio:", err)
	os.Exit(1)
}

// RunWith is Run for tests, and returns the error. It stops solve at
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
	run(newStopping(r, out, stop), out, solve)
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

// newStopping returns a Scanner that calls stop, which does not return, on a bad read
// or a failed write.
func newStopping(r io.Reader, out *Writer, stop func(error)) *Scanner {
	in := NewScanner(&stream.FlushFirst{In: r, Out: out})
	in.stop = func(err error) {
		if out.Flush() != nil {
			err = out.Err()
		}
		stop(err)
	}
	return in
}

func run(in *Scanner, out *Writer, solve func(in *Scanner, out *Writer)) {
	defer out.Flush()
	solve(in, out)
	if out.Flush() != nil {
		in.stop(nil)
	}
}
