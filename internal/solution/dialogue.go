package solution

import (
	"context"
	"io"
	"os"
	"strings"
	"sync"
	"time"
)

// A Dialogue is how a run of a solution with an interactor went.
type Dialogue struct {
	SolutionErr, InteractorErr error // as Run returns them
	// InteractorLeft says that it ended its output before the solution did. So it may have caused
	// the solution's failure, and not the other way round.
	InteractorLeft bool
	Silence        time.Duration // before the first side left

	mutex   sync.Mutex
	log     tail
	speaker string    // of the latest text in the log
	spoken  time.Time // last
	hasLeft bool      // whether either side has
}

// Converse runs two programs, with each one's output joined to the other's input. It stops the
// solution once the interactor has left it and failed.
func Converse(ctx context.Context, solution, interactor Program) (*Dialogue, error) {
	d := &Dialogue{spoken: time.Now()}
	var ends [4]struct{ reader, writer *os.File }
	for i := range ends {
		var err error
		if ends[i].reader, ends[i].writer, err = os.Pipe(); err != nil {
			return nil, err
		}
		defer ends[i].reader.Close()
		defer ends[i].writer.Close()
	}
	fromSolution, toInteractor, fromInteractor, toSolution := ends[0], ends[1], ends[2], ends[3]
	solution.pipeOut, interactor.pipeOut = fromSolution.writer, fromInteractor.writer

	var relays sync.WaitGroup
	relays.Go(func() { d.relay(solutionMark, toInteractor.writer, fromSolution.reader) })
	relays.Go(func() { d.relay(interactorMark, toSolution.writer, fromInteractor.reader) })
	untilFailure, stopSolution := context.WithCancel(ctx)
	defer stopSolution()
	interactorEnded := whenDone(func() {
		_, d.InteractorErr = interactor.Run(ctx, toInteractor.reader)
		if d.InteractorErr != nil && d.leave(interactorMark) {
			stopSolution()
		}
	})
	_, d.SolutionErr = solution.Run(untilFailure, toSolution.reader)
	<-interactorEnded
	wait(ctx, time.Second, whenDone(relays.Wait), nil) // as in drain
	return d, ctx.Err()
}

// These start the lines of the log.
const solutionMark, interactorMark = "you:   ", "judge: "

// relay logs and passes on what one side says. Text for a side that has ended is dropped,
// so that a closed pipe does not kill the speaker.
func (d *Dialogue) relay(speaker string, to io.WriteCloser, from io.Reader) {
	defer to.Close()
	defer d.leave(speaker)
	for text := make([]byte, 32<<10); ; {
		n, err := from.Read(text)
		if err != nil {
			return
		}
		d.note(speaker, text[max(0, n-keptBytes):n])
		_, _ = to.Write(text[:n])
	}
}

func (d *Dialogue) note(speaker string, text []byte) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if d.hasLeft && !d.InteractorLeft {
		return // the solution never got this
	}
	d.spoken = time.Now()
	for line := range strings.Lines(string(text)) {
		startsLine := d.log.size == 0 || d.log.end[len(d.log.end)-1] == '\n'
		if !startsLine && speaker != d.speaker {
			line = "\n" + speaker + line
		} else if startsLine {
			line = speaker + line
		}
		d.speaker = speaker
		_, _ = d.log.Write([]byte(line))
	}
}

// leave notes that a side has ended its output, and reports whether the interactor was first.
func (d *Dialogue) leave(speaker string) bool {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if !d.hasLeft {
		d.hasLeft, d.InteractorLeft = true, speaker == interactorMark
		d.Silence = time.Since(d.spoken)
	}
	return d.InteractorLeft
}

// String gives the end of what was said.
func (d *Dialogue) String() string {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	return d.log.String()
}
