package judge_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"
	"testing/iotest"
	"time"

	"github.com/nimsum/nimsum/internal/alloctest"
	"github.com/nimsum/nimsum/solve/gen"
	"github.com/nimsum/nimsum/solve/judge"
)

var allCounts = []int{1, 2, 3, 8, 64}

// solvers returns a Solver for each count of workers.
func solvers(chunkSize int, counts ...int) (all []*judge.Solver) {
	for _, count := range counts {
		solver := judge.NewSolver(new(judge.POJ1704))
		solver.Workers = count
		solver.SetChunkSize(chunkSize)
		all = append(all, solver)
	}
	return all
}

// asStream hides that a reader can seek.
func asStream(r io.Reader) io.Reader { return struct{ io.Reader }{r} }

var sources = map[string]func(text string) io.Reader{
	"file":   func(text string) io.Reader { return strings.NewReader(text) },
	"stream": func(text string) io.Reader { return iotest.DataErrReader(asStream(strings.NewReader(text))) },
}

// outcome returns all that a user sees of a run.
func outcome(run func(io.Reader, io.Writer) error, r io.Reader) (output, message string) {
	var out strings.Builder
	err := run(r, &out)
	return out.String(), fmt.Sprint(err)
}

// checkWorkers holds each Solver to the plain path, from a file and from a stream.
func checkWorkers(t *testing.T, input string, solvers []*judge.Solver) {
	t.Helper()
	want, wantMessage := outcome(judge.SolvePlainly, strings.NewReader(input))
	for _, solver := range solvers {
		for name, open := range sources {
			if got, message := outcome(solver.Run, open(input)); got != want || message != wantMessage {
				t.Fatalf("%d workers on a %s of %.300q:\n got %d bytes and %s\nwant %d bytes and %s",
					solver.Workers, name, input, len(got), message, len(want), wantMessage)
			}
		}
	}
}

// Each of these stands where a board's second cell should be.
var awkward = []string{
	"4294967295", "+77", "0077", strings.Repeat("0", 31) + "7", strings.Repeat("0", 70) + "7",
	"7 \t\r\n\r\n ", "\u00a077\u3000", "7" + strings.Repeat("\n", 40),
	"0", "5", "4294967296", "-7", "-0", "7x7", "1.5", "\x00", "\ufeff7", "7\x1a", "\xe3\x80", strings.Repeat("9", 50),
	"", "7 0", "7 1", "7 100000001", "7 +5000000000", "7 -0", "7 99",
}

func TestAnythingMayLieAcrossAChunksEdge(t *testing.T) {
	judge.TreatAllInputAsLong(t)
	const chunkSize = 13
	all := solvers(chunkSize, allCounts...)
	for shift := range chunkSize {
		if testing.Short() && shift%4 != 0 {
			continue
		}
		for _, lineEnd := range []string{"\n", "\r"} {
			good := strings.ReplaceAll("2 4 3\n0\n3 700 2 40000\n1 1\n", "\n", lineEnd)
			before := "17" + strings.Repeat(" ", shift) + lineEnd + good + good + "2 5 "
			for _, token := range awkward {
				checkWorkers(t, before+token+lineEnd+good+good, all)
			}
			for _, end := range []string{"", "\n\n\n", "\x1a", "\n\x1a\r\n", "\x1a 1", " 0", "\n007", " 1 1\n", "\u3000", " x"} {
				checkWorkers(t, before+"7 "+good+strings.TrimSpace(good)+end, all)
			}
		}
	}
}

func TestInputMayEndOrFailAnywhere(t *testing.T) {
	judge.TreatAllInputAsLong(t)
	text, all := string(gen.Boards{Count: 9, Least: 0, Most: 20, Cells: 999}.Text(1)), solvers(7, 1, 3)
	for size := range len(text) + 1 {
		checkWorkers(t, text[:size], all)
		unplugged := func() io.Reader {
			return io.MultiReader(strings.NewReader(text[:size]), iotest.ErrReader(errors.New("unplugged")))
		}
		want, wantMessage := outcome(judge.SolvePlainly, unplugged())
		for _, solver := range all {
			for _, r := range []io.Reader{unplugged(), iotest.OneByteReader(unplugged()), badDisk{strings.NewReader(text[:size])}} {
				if got, message := outcome(solver.Run, r); got != want || message != wantMessage {
					t.Fatalf("%d workers, a %T that fails after %d bytes: got %q, %s; want %q, %s", solver.Workers, r, size, got, message, want, wantMessage)
				}
			}
		}
	}
}

// A badDisk is a file that fails where it should end.
type badDisk struct{ *strings.Reader }

func unplug(n int, err error) (int, error) {
	if err == io.EOF {
		err = errors.New("unplugged")
	}
	return n, err
}

func (d badDisk) Read(p []byte) (int, error)             { return unplug(d.Reader.Read(p)) }
func (d badDisk) ReadAt(p []byte, at int64) (int, error) { return unplug(d.Reader.ReadAt(p, at)) }

func FuzzWorkers(f *testing.F) {
	judge.TreatAllInputAsLong(f)
	for i, token := range awkward {
		f.Add("5\n2 4 3\n1 9\n2 5 "+token+"\n0\n3 7 2 4\n", uint8(i), uint8(i))
	}
	f.Add(string(gen.Boards{Count: 40, Least: 0, Most: 14, Cells: 1e4}.Text(1)), uint8(200), uint8(1))
	f.Add(string(gen.Boards{Count: 3, Least: 90, Most: 200, Cells: 1e9}.Text(1)), uint8(250), uint8(2))
	f.Fuzz(func(t *testing.T, input string, chunkSize, workers uint8) {
		checkWorkers(t, input, solvers(1+int(chunkSize), 1+int(workers%8)))
	})
}

// A watchedFile counts how it is read.
type watchedFile struct {
	*bytes.Reader
	inOrder, inParallel, readers, mostReaders atomic.Int64
}

func (f *watchedFile) Read(p []byte) (int, error) {
	n, err := f.Reader.Read(p)
	f.inOrder.Add(int64(n))
	return n, err
}

func (f *watchedFile) ReadAt(p []byte, offset int64) (int, error) {
	if readers := f.readers.Add(1); readers > f.mostReaders.Load() {
		f.mostReaders.Store(readers)
	}
	defer f.readers.Add(-1)
	time.Sleep(time.Millisecond)
	f.inParallel.Add(int64(len(p)))
	return f.Reader.ReadAt(p, offset)
}

// Workers that declined every chunk would give the right answers too.
func TestWorkersReadALongFileInParallel(t *testing.T) {
	for _, boards := range longInputs() {
		text := bytes.TrimSpace(boards.Text(1))
		file := &watchedFile{Reader: bytes.NewReader(text)}
		if err := solvers(0, 3)[0].Run(file, io.Discard); err != nil || file.inOrder.Load() > 400<<10 || file.mostReaders.Load() < 2 {
			t.Errorf("%+v: %v, %d of %d bytes read in order, at most %d readers", boards, err, file.inOrder.Load(), len(text), file.mostReaders.Load())
		}
	}
}

type fullDisk struct{ room int }

func (d *fullDisk) Write(p []byte) (int, error) {
	if d.room -= len(p); d.room < 0 {
		return 0, errors.New("disk full")
	}
	return len(p), nil
}

func TestAFailedWriteStopsTheWorkers(t *testing.T) {
	text := []byte("2000000\n" + strings.Repeat("2 4 3\n", 2_000_000))
	for _, solver := range solvers(0, allCounts...) {
		for _, stream := range []bool{false, true} {
			file := &watchedFile{Reader: bytes.NewReader(text)}
			r := io.Reader(file)
			if stream {
				r = asStream(file)
			}
			err := solver.Run(r, &fullDisk{room: 2 << 20})
			if read := file.inOrder.Load() + file.inParallel.Load(); fmt.Sprint(err) != "disk full" || read > int64(len(text))/2 {
				t.Errorf("%d workers, stream %t: got %v, after reading %d of %d bytes", solver.Workers, stream, err, read, len(text))
			}
		}
	}
}

func TestAFileIsReadFromItsOffset(t *testing.T) {
	const header = "not a board\n"
	text, path := string(longInputs()[0].Text(1)), filepath.Join(t.TempDir(), "boards.txt")
	for _, input := range []string{text, text + "x"} {
		want, wantMessage := outcome(judge.SolvePlainly, strings.NewReader(input))
		if err := os.WriteFile(path, []byte(header+input), 0o600); err != nil {
			t.Fatal(err)
		}
		file, err := os.Open(path)
		if err != nil {
			t.Fatal(err)
		}
		defer file.Close()
		file.Read(make([]byte, len(header)))
		got, message := outcome(solvers(0, 2)[0].Run, file)
		if rest, _ := io.ReadAll(file); got != want || message != wantMessage || len(rest) > 0 {
			t.Errorf("got %d bytes and %s, leaving %d bytes; want %d bytes and %s", len(got), message, len(rest), len(want), wantMessage)
		}
	}
}

// The runtime keeps spare goroutines for each core, and takes many runs to have enough.
func TestWorkersAllocateNothingOnceWarm(t *testing.T) {
	if testing.Short() {
		t.Skip("solves each input many times")
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	for _, boards := range longInputs() {
		text, file := boards.Text(1), new(bytes.Reader)
		for _, r := range []io.Reader{file, asStream(file)} {
			solver := solvers(0, 2)[0]
			allocs := alloctest.Fewest(40, func() {
				for range 5 {
					if file.Reset(text); solver.Run(r, io.Discard) != nil {
						t.Fatal("refused")
					}
				}
			})
			if allocs != 0 {
				t.Errorf("%+v from a %T: %d allocations in five runs", boards, r, allocs)
			}
		}
	}
}
