package bench

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"runtime"
	"testing"
	"time"

	"github.com/nimsum/nimsum/internal/solution"
)

// A process is a program, and an input to time it on.
type process struct {
	command, env  []string
	dir           string
	timeout       time.Duration
	input, answer string // paths; the answer is "" if it does not matter
	piped         bool   // whether the input comes through a pipe, and not as a file
	onlyTime      bool   // whether to leave out CPU time and peak memory
}

// measure checks the answer, unless an earlier round has, and times the process.
func (p process) measure(b *testing.B) error {
	if p.answer != "" {
		madeOf(b, b.Name()+" checked", func() []byte {
			must(b, p.check(b))
			return nil
		})
	}
	var total cost
	for b.Loop() {
		one, err := p.cost(b)
		if err != nil {
			return err
		}
		total = cost{total.wall + one.wall, total.cpu + one.cpu, max(total.peakBytes, one.peakBytes)}
	}
	info, err := os.Stat(p.input)
	if err != nil {
		return err
	}
	seconds := total.wall.Seconds() / float64(b.N)
	b.ReportMetric(1e9*seconds, "ns/op") // without the stopwatch's own start
	b.ReportMetric(float64(info.Size())/1e6/seconds, "MB/s")
	if !p.onlyTime {
		b.ReportMetric(float64(total.cpu)/float64(b.N), "cpu-ns/op")
		b.ReportMetric(float64(total.peakBytes), "peak-B")
	}
	record(b, math.NaN(), seconds)
	return nil
}

func (p process) check(b *testing.B) error {
	want := readFile(b, p.answer)
	got, _, err := p.run(b, solution.OutputLimit(len(want)))
	if err != nil {
		return err
	}
	if err := solution.Compare(got, want); err != nil {
		return fmt.Errorf("wrong answer: %w", err)
	}
	return nil
}

type cost struct {
	wall, cpu time.Duration
	peakBytes int64
}

// cost times one run. If Ctrl-Z has interrupted that, it times another.
func (p process) cost(b *testing.B) (cost, error) {
	for {
		suspensions := solution.Suspensions()
		_, c, err := p.run(b, 0)
		if solution.Suspensions() == suspensions {
			return c, err
		}
	}
}

// run runs the process once, under the stopwatch, and keeps up to maxOutput bytes.
func (p process) run(b *testing.B, maxOutput int) (output []byte, c cost, err error) {
	report := scratchPath("cost")
	program := solution.Program{
		Args: append([]string{built(b, "stopwatch"), report}, p.command...),
		Env:  append([]string{fmt.Sprint("GOMAXPROCS=", runtime.GOMAXPROCS(0))}, p.env...),
		Dir:  p.dir, Timeout: cmp.Or(p.timeout, time.Minute), MaxOutput: maxOutput,
	}
	ctx, finish := solution.WatchSignals()
	defer finish()
	stdin := p.openInput(b)
	defer stdin.Close()
	output, err = program.Run(ctx, stdin)
	if failure, ok := errors.AsType[*solution.Failure](err); ok && failure.Fault == solution.Crash {
		err = errors.New(failure.Stderr) // which the stopwatch ends with how the program ended
	}
	if err == nil {
		_, err = fmt.Sscan(string(readFile(b, report)), &c.wall, &c.cpu, &c.peakBytes)
	}
	return output, c, err
}

// openInput returns the input's file, or a pipe that is being filled from it.
func (p process) openInput(b *testing.B) *os.File {
	file, err := os.Open(p.input)
	must(b, err)
	if !p.piped {
		return file
	}
	reader, writer, err := os.Pipe()
	must(b, err)
	go func() {
		defer file.Close()
		defer writer.Close()
		io.Copy(writer, file) // fails if the program does not read everything
	}()
	return reader
}
