package judge

import (
	"io"

	"github.com/nimsum/nimsum/fastio"
)

// SetChunkSize makes the main loop read that many bytes at a time.
func (s *Solver) SetChunkSize(size int) { s.chunkSize = size }

// SolvePlainly answers POJ 1704 with the field reader alone.
func SolvePlainly(r io.Reader, w io.Writer) error {
	in, out := new(reader), fastio.NewWriter(w)
	return in.readText(fastio.NewScanner(r), out, false, func() { in.solveCases(new(POJ1704), out) })
}

// Submit answers POJ 1704 as Main does.
func Submit(r io.Reader, w io.Writer) error { return submit(new(POJ1704), r, w) }
