package judge

import (
	"io"
	"testing"

	"github.com/nimsum/nimsum/fastio"
)

// SetChunkSize makes the workers start at once, on chunks of that many bytes.
func (s *Solver) SetChunkSize(size int) { s.streams = &streams{chunkSize: size} }

// TreatAllInputAsLong lasts until the end of the test.
func TreatAllInputAsLong(t testing.TB) {
	usual := longInput
	longInput = 0
	t.Cleanup(func() { longInput = usual })
}

// SolvePlainly answers POJ 1704 one board at a time, as a submission does.
func SolvePlainly(r io.Reader, w io.Writer) error {
	in, out := new(reader), fastio.NewWriter(w)
	return in.readText(fastio.NewScanner(r), out, false, func() { in.solveCases(new(POJ1704), out) })
}
