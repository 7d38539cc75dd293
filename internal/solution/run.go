// Package solution runs someone's program as a judge does, and checks its answer.
package solution

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"time"
)

// A Program is a command line, and the limits of one run.
type Program struct {
	Args      []string
	Env       []string // beside this process's own
	Dir       string   // if not this process's own
	Timeout   time.Duration
	MaxOutput int     // in bytes; if it is 0, the output is discarded unread
	Stderr    *string // if set, gets what a Failure has of standard error
	Cost      *Cost   // if set, gets what the run has taken

	pipeOut *os.File // in a dialogue, its standard output. Run closes this, and its standard input
}

// OutputLimit is a MaxOutput for a right answer of that size. It leaves room for other
// white space and more decimals.
func OutputLimit(answerSize int) int { return 4*answerSize + 16<<20 }

// A Fault is a way for a run to fail.
type Fault int

const (
	CannotStart Fault = iota + 1
	Crash
	TimeOut
	TooMuchOutput
)

// A Failure is a run that did not end well.
type Failure struct {
	Fault  Fault
	What   string // reads after the program's name, as "did not end within 5s" does
	Status int    // of a crash; -1 for a signal
	Stderr string // its end, and if that is not all, its first lines
}

func (f *Failure) Error() string {
	if f.Stderr == "" {
		return f.What
	}
	return f.What + "\n  " + strings.ReplaceAll(f.Stderr, "\n", "\n  ")
}

// RunOn is Run, with the input in a file of its own. A judge gives a file too, and a
// solution may map it or ask for its size.
func (p Program) RunOn(ctx context.Context, input []byte) ([]byte, error) {
	file, err := os.CreateTemp("", "nimsum-input")
	if err != nil {
		return nil, err
	}
	defer os.Remove(file.Name())
	defer file.Close()
	if _, err := file.WriteAt(input, 0); err != nil {
		return nil, err
	}
	return p.Run(ctx, file)
}

// Run runs the program once, with a judge's stack, and leaves no process behind. It returns
// the output, even beside an error. The error is a *Failure if the program is at fault.
func (p Program) Run(ctx context.Context, stdin *os.File) ([]byte, error) {
	cmd := exec.Command(p.Args[0], p.Args[1:]...)
	cmd.Stdin, cmd.Dir, cmd.Env = stdin, p.Dir, append(os.Environ(), p.Env...)
	stdout, stderr := newHead(p.MaxOutput), new(tail)
	var streams pipes
	defer streams.close()
	var err error
	cmd.Stderr, err = streams.to(stderr)
	if err == nil && p.MaxOutput > 0 {
		cmd.Stdout, err = streams.to(stdout)
	}
	if err != nil {
		return nil, err
	}
	if p.pipeOut != nil {
		cmd.Stdout = p.pipeOut
	}
	if p.Cost != nil {
		lowerOwnPeak()
	}

	began := time.Now()
	err = start(cmd)
	if p.pipeOut != nil { // the other side must see when this one has gone
		p.pipeOut.Close()
		stdin.Close()
	}
	if err != nil {
		return nil, &Failure{Fault: CannotStart, What: "cannot start: " + err.Error()}
	}
	exited := whenDone(func() {
		_ = cmd.Wait() // ProcessState tells all
		if p.Cost != nil {
			*p.Cost = CostOf(cmd.ProcessState, began)
			p.Cost.IsBound = p.Cost.PeakBytes <= ownPeak()
		}
	})
	inTime := wait(ctx, p.Timeout, exited, stdout.full)
	killGroup(cmd.Process) // a program may leave others running
	<-exited
	streams.drain(ctx)

	failure := &Failure{Stderr: stderr.String()}
	if p.Stderr != nil {
		*p.Stderr = failure.Stderr
	}
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case stdout.overflowed:
		failure.Fault, failure.What = TooMuchOutput, fmt.Sprintf("wrote too much output: over %d MB", p.MaxOutput>>20)
	case !inTime:
		failure.Fault, failure.What = TimeOut, fmt.Sprint("did not end within ", p.Timeout)
	case !cmd.ProcessState.Success():
		failure.Fault, failure.What = Crash, "failed with "+HowItEnded(cmd.ProcessState)
		failure.Status = cmd.ProcessState.ExitCode()
		if strings.Contains(failure.Stderr, "java.lang.StackOverflowError") {
			failure.What += "; Java sets its own stack, so give it a judge's with -Xss256m"
		}
	case stderr.sanitizerReport != "":
		failure.Fault, failure.What = Crash, "has undefined behaviour, says the sanitizer: "+stderr.sanitizerReport
	default:
		return stdout.text(), nil
	}
	return stdout.text(), failure
}

func whenDone(do func()) <-chan struct{} {
	done := make(chan struct{})
	go func() {
		do()
		close(done)
	}()
	return done
}

// wait waits for either channel or the end of ctx, and returns false if limit passes first.
// It counts ticks, and a suspended process gets none, so time spent suspended does not count.
func wait(ctx context.Context, limit time.Duration, done, orDone <-chan struct{}) bool {
	tick := min(limit, 20*time.Millisecond)
	ticker := time.NewTicker(tick)
	defer ticker.Stop()
	for used := time.Duration(0); used < limit; used += tick {
		select {
		case <-ticker.C:
		case <-done:
			return true
		case <-orDone:
			return true
		case <-ctx.Done():
			return true
		}
	}
	return false
}

// pipes carry a program's output. With those of package exec, Wait would also wait for
// every process that the program has left in the background.
type pipes struct {
	readers, writers []*os.File
	copying          sync.WaitGroup
}

// to returns the end of a new pipe, whose other end is copied to w.
func (p *pipes) to(w io.Writer) (*os.File, error) {
	reader, writer, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	p.readers, p.writers = append(p.readers, reader), append(p.writers, writer)
	p.copying.Go(func() { _, _ = io.Copy(w, reader) }) // which fails only once the pipe is closed
	return writer, nil
}

// drain copies what is left in the pipes. A process that has left the program's group may
// hold them open, so it does not wait for long.
func (p *pipes) drain(ctx context.Context) {
	for _, writer := range p.writers {
		writer.Close()
	}
	wait(ctx, time.Second, whenDone(p.copying.Wait), nil)
	p.close()
}

func (p *pipes) close() {
	for _, file := range append(p.writers, p.readers...) {
		file.Close()
	}
	p.copying.Wait()
}
