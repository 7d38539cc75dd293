package fastio

import (
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/nimsum/nimsum/internal/testutil"
)

func TestWriterAgreesWithFmt(t *testing.T) {
	values := []uint64{0, math.MaxInt64, 1 << 63, math.MaxUint64}
	for power := uint64(1); power <= 1e18; power *= 10 {
		values = append(values, power-1, power, power+1, -power)
	}
	rng := rand.New(rand.NewPCG(1, 2))
	for i := range uint64(20_000) {
		values = append(values, i*10001, rng.Uint64()>>rng.IntN(64))
	}
	var got, want strings.Builder
	w := NewWriter(&got)
	for _, v := range values {
		w.Uint64(v)
		w.WriteByte(',')
		w.Int64(int64(v))
		w.WriteString(";")
		w.Ints([]int{int(v), -int(v)})
		fmt.Fprintf(&want, "%d,%d;%d %d\n", v, int64(v), int(v), -int(v))
	}
	long := strings.Repeat("abc", writeSize)
	w.Ints(nil)
	w.Write([]byte(long))
	if err := w.Flush(); err != nil || got.String() != want.String()+"\n"+long {
		t.Errorf("the output differs; error %v", err)
	}
}

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }

func TestWriteErrorSticks(t *testing.T) {
	full := errors.New("full")
	for cause, want := range map[error]error{full: full, nil: io.ErrShortWrite} {
		writes := 0
		w := NewWriter(writerFunc(func([]byte) (int, error) { writes++; return 1, cause }))
		for i := range writeSize {
			w.Int(i)
		}
		if _, err := w.WriteString("x"); err != want || w.Flush() != want || writes != 1 {
			t.Errorf("got %v after %d writes, want %v after 1", err, writes, want)
		}
	}
}

func TestWritesAllocateNothing(t *testing.T) {
	w, values, text := NewWriter(io.Discard), make([]int, 50_000), make([]byte, 100)
	if allocs := testutil.FewestAllocs(4, func() { w.Ints(values); w.Write(text); w.Int(7); w.Float64(0.5, 3); w.Flush() }); allocs != 0 {
		t.Errorf("%v allocations", allocs)
	}
}

func TestFloatOutput(t *testing.T) {
	var got strings.Builder
	var w Writer
	w.Reset(&got)
	for _, v := range []float64{2.5, -1e-9, math.Copysign(0, -1), -0.0006, 1e20, math.Inf(-1)} {
		w.Float64(v, 3)
		w.WriteByte(' ')
	}
	w.Int64s([]int64{math.MinInt64, 0})
	if want := "2.500 0.000 0.000 -0.001 100000000000000000000.000 -Inf -9223372036854775808 0\n"; w.Flush() != nil || got.String() != want {
		t.Errorf("got %q, want %q", &got, want)
	}
}

func TestAWriteThatIsOneByteShortFails(t *testing.T) {
	w := NewWriter(writerFunc(func(p []byte) (int, error) { return len(p) - 1, nil }))
	w.WriteString("ab")
	if err := w.Flush(); err != io.ErrShortWrite {
		t.Errorf("got %v", err)
	}
}

func TestIntLineAllocatesNothing(t *testing.T) {
	w := NewWriter(io.Discard)
	if allocs := testutil.FewestAllocs(4, func() { w.IntLine(1000, -2000, 3000) }); allocs != 0 {
		t.Errorf("%v allocations", allocs)
	}
}
