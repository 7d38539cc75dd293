package judge

import (
	"io"
	"runtime"

	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/internal/stream"
	"github.com/nimsum/nimsum/solve/internal/compat"
	"github.com/nimsum/nimsum/solve/internal/pipeline"
)

// maxDefaultWorkers keeps small boards within the judge's memory on any machine.
const maxDefaultWorkers = 16

// streams is what Run keeps from one input to the next.
type streams struct {
	in        fastio.Scanner
	out       fastio.Writer
	dialogue  stream.FlushFirst
	workers   *pipeline.Workers
	chunkSize int // for tests; 0 leaves it to the pipeline
}

// Run is Solve for a plain reader and writer, and is what the nimsum command
// calls. Unless r is a file, it writes the answers so far before it waits for more.
//
// It gives a long POJ 1704 input to s.Workers goroutines, so it may read r while it
// writes w. If r is an io.ReaderAt and an io.Seeker, as a file is, they read it in
// parallel, from its current offset. Otherwise, an error does not wait for a Read
// that is under way, which may then outlast Run.
func (s *Solver) Run(r io.Reader, w io.Writer) error {
	if s.streams == nil {
		s.streams = new(streams)
	}
	st, file := s.streams, stream.AsFile(r)
	count := s.Workers
	if count <= 0 {
		count = compat.Min(runtime.GOMAXPROCS(0), maxDefaultWorkers)
	}
	// Even one worker gains on a file, as it need not count the lines.
	parallel := (count > 1 || file != nil) && s.hasFastPath()
	if parallel {
		if st.workers == nil || !st.workers.Reusable(count) {
			st.workers = pipeline.NewWorkers(s.ownBatcher(), count, st.chunkSize)
		}
		r = st.workers.Open(r, file)
	}
	if file == nil {
		st.dialogue = stream.FlushFirst{In: r, Out: &st.out}
		r = &st.dialogue
	}
	st.in.Reset(r)
	st.out.Reset(w)
	if parallel {
		return s.solveInBulk(&st.in, &st.out, st.workers)
	}
	return s.Solve(&st.in, &st.out)
}
