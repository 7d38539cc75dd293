package judge

import (
	"io"
	"runtime"

	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/internal/interval"
	"github.com/nimsum/nimsum/internal/stream"
	"github.com/nimsum/nimsum/solve/internal/pipeline"
)

// maxDefaultWorkers keeps small boards within the judge's memory on any machine.
const maxDefaultWorkers = 16

// streams is what Run keeps from one input to the next.
type streams struct {
	in       fastio.Scanner
	out      fastio.Writer
	dialogue stream.FlushFirst
	source   slowStart
	loop     *pipeline.Loop
}

// Run is Solve for a plain reader and writer, and is what the nimsum command
// calls. Nothing that it starts outlives it.
//
// If r is a file or is in memory, a long POJ 1704 input goes to s.Workers goroutines,
// which may read r while they write w. Any other reader, such as a pipe, may block. Run
// reads it on the caller's goroutine, and writes the answers so far before each wait.
func (s *Solver) Run(r io.Reader, w io.Writer) error {
	st := &s.streams
	st.out.Reset(w)
	mayWait := stream.MayWait(r)
	if !s.usesLoop() {
		if mayWait {
			st.dialogue = stream.FlushFirst{In: r, Out: &st.out}
			r = &st.dialogue
		}
		st.in.Reset(r)
		return s.Solve(&st.in, &st.out)
	}

	workers := s.Workers
	if workers <= 0 {
		workers = interval.Min(runtime.GOMAXPROCS(0), maxDefaultWorkers)
	}
	if st.loop == nil || st.loop.Workers() != workers {
		st.loop = pipeline.New(poj1704Format, workers, s.chunkSize)
	}
	st.source = slowStart{in: r}
	st.in.Reset(&st.source)
	source := pipeline.Source{MayWait: mayWait}
	if pipe, ok := r.(*stream.Pipe); ok { // the command's
		source.Ready = pipe.Ready
	}
	return s.in.readText(&st.in, &st.out, false, func() { solveInLoop(st.loop, &s.in, &st.out, source) })
}

// A slowStart keeps the first reads short. An input within the statement's limits then
// touches few pages of the buffers, whose page faults would cost more than solving it.
type slowStart struct {
	in    io.Reader
	reads int
}

func (s *slowStart) Read(p []byte) (int, error) {
	const shortReads, shortSize = 16, 8 << 10
	if s.reads < shortReads {
		s.reads++
		p = p[:interval.Min(len(p), shortSize)]
	}
	return s.in.Read(p)
}
