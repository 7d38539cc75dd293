package judge_test

import (
	"bytes"
	"io"
	"runtime"
	"sync/atomic"
	"testing"
	"time"

	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/internal/testutil"
	"github.com/nimsum/nimsum/solve/gen"
	"github.com/nimsum/nimsum/solve/judge"
)

// A halfDuplex notices a read and a write that overlap.
type halfDuplex struct {
	in         io.Reader
	out        bytes.Buffer
	users      atomic.Int32
	overlapped atomic.Bool
}

func (h *halfDuplex) use(do func([]byte) (int, error), p []byte) (int, error) {
	if h.users.Add(1) > 1 {
		h.overlapped.Store(true)
	}
	defer h.users.Add(-1)
	time.Sleep(100 * time.Microsecond)
	return do(p)
}

func (h *halfDuplex) Read(p []byte) (int, error)  { return h.use(h.in.Read, p) }
func (h *halfDuplex) Write(p []byte) (int, error) { return h.use(h.out.Write, p) }

// Under fastio.Run, a read flushes the Writer, so the two must take turns.
func TestSolveNeverReadsAndWritesAtOnce(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(4))
	count := 50_000
	if testutil.FullSizes() {
		count = 300_000
	}
	text := gen.Boards{Count: count, Least: 1, Most: 10, Cells: 10_000}.Text(1)
	line := &halfDuplex{in: bytes.NewReader(text)}
	err := judge.NewSolver(new(judge.POJ1704)).Solve(fastio.NewScanner(line), fastio.NewWriter(line))
	if want, _ := plainPOJ1704(string(text)); err != nil || line.overlapped.Load() || line.out.String() != want {
		t.Errorf("error %v, overlap %t, %d bytes of %d", err, line.overlapped.Load(), line.out.Len(), len(want))
	}
}
