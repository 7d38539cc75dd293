package judge_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"testing/iotest"
	"testing/synctest"

	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/internal/decode"
	"github.com/nimsum/nimsum/internal/stream"
	"github.com/nimsum/nimsum/internal/testutil"
	"github.com/nimsum/nimsum/solve/gen"
	"github.com/nimsum/nimsum/solve/judge"
)

var allCounts = []int{1, 2, 3, 4, 5, 6, 7, 8, 64}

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

// A trickle gives a few bytes at a time. Without it, the Scanner that reads T would take
// a short input whole, and pass it on as one chunk.
type trickle struct {
	*strings.Reader
	size int
}

func (t trickle) Read(p []byte) (int, error) { return t.Reader.Read(p[:min(len(p), t.size)]) }

func asFile(text string) io.Reader { return trickle{strings.NewReader(text), 11 + len(text)/40} }

// fitfulPipe says that it is ready only now and then.
func fitfulPipe(r io.Reader) io.Reader {
	polls := 0
	return &stream.Pipe{Reader: r, Ready: func() bool {
		runtime.Gosched()
		polls++
		return polls%3 == 0
	}}
}

var sources = map[string]func(text string) io.Reader{
	"file":   asFile,
	"pipe":   func(text string) io.Reader { return fitfulPipe(asFile(text)) },
	"stream": func(text string) io.Reader { return iotest.DataErrReader(asFile(text)) },
}

// solveWith adapts Solve to the arguments of Run.
func solveWith(solver *judge.Solver) func(io.Reader, io.Writer) error {
	return func(r io.Reader, w io.Writer) error { return solver.Solve(fastio.NewScanner(r), fastio.NewWriter(w)) }
}

// outcome returns all that a user sees of a run.
func outcome(run func(io.Reader, io.Writer) error, r io.Reader) (output, message string) {
	var out strings.Builder
	err := run(r, &out)
	return out.String(), fmt.Sprint(err)
}

// checkWorkers holds each Solver to the field reader, from a file and from a stream.
func checkWorkers(t *testing.T, input string, solvers []*judge.Solver) {
	t.Helper()
	want, wantMessage := outcome(judge.SolvePlainly, strings.NewReader(input))
	if got, message := outcome(solveWith(solvers[0]), asFile(input)); got != want || message != wantMessage {
		t.Fatalf("Solve on %.300q:\n got %d bytes and %s\nwant %d bytes and %s", input, len(got), message, len(want), wantMessage)
	}
	if got, message := outcome(judge.Submit, asFile(input)); got != want || message != wantMessage {
		t.Fatalf("a submission on %.300q:\n got %d bytes and %s\nwant %d bytes and %s", input, len(got), message, len(want), wantMessage)
	}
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
	"-000", "-", "+", "+-0", "7\x1a\r\n", "7\u3000\x1a", "7\xe3\x80\u3000", "7\u200b",
}

// With many boards to come, a submission reads far ahead. Each token has a line of its own, so
// an error must name the very token.
func TestASubmissionWordsEachFaultAsTheFieldReaderDoes(t *testing.T) {
	tokens := strings.Fields(string(gen.Boards{Count: 60, Least: 0, Most: 9, Cells: 40}.Text(1)))
	for at := range tokens {
		for _, fault := range []string{"0", tokens[max(at-1, 0)], "100000001", "4294967296", "+3", "-1", "x", ""} {
			input := strings.Join(slices.Replace(slices.Clone(tokens), at, at+1, fault), "\n")
			want, wantMessage := outcome(judge.SolvePlainly, asFile(input))
			for _, r := range []io.Reader{asFile(input), trickle{strings.NewReader(input), 50}} {
				if got, message := outcome(judge.Submit, r); got != want || message != wantMessage {
					t.Fatalf("%q as token %d: got %d bytes and %s; want %d bytes and %s", fault, at, len(got), message, len(want), wantMessage)
				}
			}
		}
	}
}

func TestAnythingMayLieAcrossAChunksEdge(t *testing.T) {
	const chunkSize = 13
	all := solvers(chunkSize, 1, 2, 3, 8)
	if testutil.FullSizes() {
		all = solvers(chunkSize, allCounts...)
	}
	for shift := range chunkSize {
		if !testutil.FullSizes() && shift%4 != 0 {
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

func TestEachFaultAtEachOffset(t *testing.T) {
	text := string(gen.Boards{Count: 7, Least: 0, Most: 9, Cells: 30}.Text(2))
	faults := []string{"x", " 0 ", " -0 ", " 7 7 ", " 100000001 ", "99999999999", "\x1a", "\u3000", " +", "\r"}
	for offset := range len(text) + 1 {
		if !testutil.FullSizes() && offset%5 != 0 {
			continue
		}
		all := solvers(1+offset%9, 1, 2+offset%7)
		for _, fault := range faults {
			checkWorkers(t, text[:offset]+fault+text[offset:], all)
		}
	}
}

func TestOddSpellingsOfEveryNumber(t *testing.T) {
	text := string(gen.Boards{Count: 400, Least: 0, Most: 60, Cells: 1e5}.Text(1))
	want, _ := plainPOJ1704(text)
	for _, separator := range []string{" +", " 000000000000000000", "\u3000", "\u00a0+0"} {
		odd := strings.Join(strings.Fields(text), separator)
		for _, solver := range append(solvers(0, 1, 2), solvers(500, 3)...) {
			if got, message := outcome(solver.Run, strings.NewReader(odd)); got != want || message != "<nil>" {
				t.Errorf("with %q: got %d bytes and %s", separator, len(got), message)
			}
		}
	}
}

func TestTokensLongerThanAChunk(t *testing.T) {
	sizes := []int{300_000}
	if testutil.FullSizes() {
		sizes = append(sizes, decode.MaxToken, decode.MaxToken+1)
	}
	before := "20002\n" + strings.Repeat("2 4 3\n", 20_000) + "2 5 "
	for _, size := range sizes {
		zeros := strings.Repeat("0", size-1)
		for _, last := range []string{"7", "x"} {
			checkWorkers(t, before+zeros+last+"\n1 2\n", solvers(4<<10, 2))
		}
	}
}

func TestAnEndlessTokenIsRefused(t *testing.T) {
	if !testutil.SlowTestsWanted() {
		t.Skip("reads 64 MiB; set NIMSUM_SLOW_TESTS")
	}
	endless := io.MultiReader(strings.NewReader("2\n1 2\n1 "), ones{})
	got, message := outcome(solvers(0, 2)[0].Run, endless)
	if got != "Georgia will win\n" || message != "line 3: case 2: "+fastio.ErrTooLong.Error() {
		t.Errorf("got %q and %s", got, message)
	}
}

type ones struct{}

func (ones) Read(p []byte) (int, error) {
	return copy(p, strings.Repeat("1", min(len(p), 64<<10))), nil
}

func TestInputMayEndOrFailAnywhere(t *testing.T) {
	text, all := string(gen.Boards{Count: 9, Least: 0, Most: 20, Cells: 999}.Text(1)), solvers(7, 1, 3)
	for size := range len(text) + 1 {
		checkWorkers(t, text[:size], all)
		unplugged := func() io.Reader {
			return io.MultiReader(strings.NewReader(text[:size]), iotest.ErrReader(errors.New("unplugged")))
		}
		want, wantMessage := outcome(judge.SolvePlainly, unplugged())
		for _, solver := range all {
			for _, r := range []io.Reader{unplugged(), iotest.OneByteReader(unplugged()), badDisk{trickle{strings.NewReader(text[:size]), 5}}} {
				if got, message := outcome(solver.Run, r); got != want || message != wantMessage {
					t.Fatalf("%d workers, a %T that fails after %d bytes: got %q, %s; want %q, %s", solver.Workers, r, size, got, message, want, wantMessage)
				}
			}
		}
	}
}

// A badDisk is a file that fails where it should end.
type badDisk struct{ trickle }

func (d badDisk) Read(p []byte) (int, error) {
	n, err := d.trickle.Read(p)
	if err == io.EOF {
		err = errors.New("unplugged")
	}
	return n, err
}

func FuzzWorkers(f *testing.F) {
	for i, token := range awkward {
		f.Add("5\n2 4 3\n1 9\n2 5 "+token+"\n0\n3 7 2 4\n", uint8(i), uint8(i))
	}
	f.Add(string(gen.Boards{Count: 40, Least: 0, Most: 14, Cells: 1e4}.Text(1)), uint8(200), uint8(1))
	f.Add(string(gen.Boards{Count: 3, Least: 90, Most: 200, Cells: 1e9}.Text(1)), uint8(250), uint8(2))
	f.Fuzz(func(t *testing.T, input string, chunkSize, workers uint8) {
		checkWorkers(t, input, solvers(1+int(chunkSize), 1+int(workers%8)))
	})
}

// A watchedFile counts the bytes that are read from it, and those that a worker's own
// goroutine reads.
type watchedFile struct {
	*bytes.Reader
	read, readByWorkers atomic.Int64
}

func (f *watchedFile) Read(p []byte) (int, error) {
	n, err := f.Reader.Read(p)
	f.read.Add(int64(n))
	if !bytes.Contains(debug.Stack(), []byte("testing.tRunner")) {
		f.readByWorkers.Add(int64(n))
	}
	return n, err
}

func TestWorkersTakeALongInputEvenAfterAnOddToken(t *testing.T) {
	text := "200001\n1 +7\n" + strings.Repeat("2 4 3\n", 200_000)
	file := &watchedFile{Reader: bytes.NewReader([]byte(text))}
	err := solvers(0, 3)[0].Run(file, io.Discard)
	if byCaller := file.read.Load() - file.readByWorkers.Load(); err != nil || byCaller > 400<<10 {
		t.Errorf("got %v, and the caller read %d of %d bytes", err, byCaller, len(text))
	}
}

func TestAStreamIsReadByTheCallerAlone(t *testing.T) {
	file := &watchedFile{Reader: bytes.NewReader([]byte("200000\n" + strings.Repeat(lostBoard, 200_000)))}
	if err := solvers(0, 3)[0].Run(asStream(file), io.Discard); err != nil || file.readByWorkers.Load() > 0 {
		t.Errorf("got %v, and workers read %d bytes", err, file.readByWorkers.Load())
	}
}

func TestTheStatementsLargestInputStartsNoGoroutine(t *testing.T) {
	file := &watchedFile{Reader: bytes.NewReader(gen.Workloads[0].Text())}
	if err := solvers(0, 3)[0].Run(file, io.Discard); err != nil || file.readByWorkers.Load() > 0 {
		t.Errorf("got %v, and workers read %d bytes", err, file.readByWorkers.Load())
	}
}

// synctest.Test fails if a goroutine is left waiting when its function returns.
func TestNoGoroutineOutlivesARun(t *testing.T) {
	text := "300\n" + strings.Repeat("2 4 3\n", 299)
	for _, last := range []string{"1 1", "2 7 7 x", "1 x 1"} {
		for _, open := range sources {
			synctest.Test(t, func(*testing.T) { solvers(16, 8)[0].Run(open(text+last), io.Discard) })
		}
	}
}

// A slowWriter gives other goroutines time to read ahead.
type slowWriter struct{ bytes.Buffer }

func (w *slowWriter) Write(p []byte) (int, error) {
	for range 100 {
		runtime.Gosched()
	}
	return w.Buffer.Write(p)
}

// The pipe stays open, so a read ahead would wait, and then swallow the next message.
func TestAFaultOnAnOpenPipeLeavesNoReaderBehind(t *testing.T) {
	const boards = 300
	for _, fault := range []string{"2 7 7\n", "1 x\n", "1 0\n", "1 1 extra\n"} {
		synctest.Test(t, func(t *testing.T) {
			r, w := io.Pipe()
			go func() {
				fmt.Fprintln(w, boards+1)
				for range boards {
					io.WriteString(w, lostBoard)
				}
				io.WriteString(w, fault)
			}()
			var got slowWriter
			if err := solvers(16, 2)[0].Run(r, &got); err == nil || !strings.HasPrefix(got.String(), strings.Repeat(lost, boards)) {
				t.Errorf("%q: got %d bytes and %v", fault, got.Len(), err)
			}

			synctest.Wait()
			go func() {
				io.WriteString(w, "next")
				w.Close()
			}()
			synctest.Wait()
			if next, _ := io.ReadAll(r); string(next) != "next" {
				t.Errorf("%q: the caller's next message is %q", fault, next)
			}
		})
	}
}

// An openPipe has some text ready. A Read after that would wait for ever.
type openPipe struct {
	trickle
	waited bool
}

func (p *openPipe) Read(buf []byte) (int, error) {
	p.waited = p.waited || p.Len() == 0
	return p.trickle.Read(buf)
}

func (p *openPipe) ready() bool {
	runtime.Gosched()
	return p.Len() > 0
}

func TestNoWorkerWaitsForAPipeAfterAFault(t *testing.T) {
	for _, fault := range []string{"2 7 7\n", "1 x\n", "1 0\n", "1 1 extra\n"} {
		for _, solver := range solvers(16, 2, 8) {
			pipe := &openPipe{trickle: trickle{strings.NewReader("301\n" + strings.Repeat(lostBoard, 300) + fault), 6}}
			err := solver.Run(&stream.Pipe{Reader: pipe, Ready: pipe.ready}, new(slowWriter))
			if err == nil || pipe.waited {
				t.Errorf("%q, %d workers: got %v, and waited is %t", fault, solver.Workers, err, pipe.waited)
			}
		}
	}
}

func TestAWriteMayFailAnywhere(t *testing.T) {
	text := "30\n" + strings.Repeat("2 4 3\n", 29) + "x"
	for _, solver := range solvers(9, 1, 2, 8) {
		for room := 0; room < 29*len(lost); room += 5 {
			for name, open := range sources {
				if err := solver.Run(open(text), &fullDisk{room}); fmt.Sprint(err) != "disk full" {
					t.Fatalf("%d workers on a %s, with room for %d bytes: got %v", solver.Workers, name, room, err)
				}
			}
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
		for _, isStream := range []bool{false, true} {
			file := &watchedFile{Reader: bytes.NewReader(text)}
			r := io.Reader(file)
			if isStream {
				r = asStream(file)
			}
			err := solver.Run(r, &fullDisk{room: 2 << 20})
			if read := file.read.Load(); fmt.Sprint(err) != "disk full" || read > int64(len(text))/2 {
				t.Errorf("%d workers, stream %t: got %v, after reading %d of %d bytes", solver.Workers, isStream, err, read, len(text))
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
			allocs := testutil.FewestAllocs(40, func() {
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

// Each time the board's list grows, the old one's memory is discarded.
func TestABoardThatOutgrowsSeveralLists(t *testing.T) {
	if testing.Short() {
		t.Skip("takes 20 MB of text")
	}
	const pieces = 2_600_000
	text := fmt.Append(nil, 1, pieces)
	for i := range pieces { // in pairs with no gap, so that Bob wins
		text = strconv.AppendInt(append(text, ' '), int64(pieces-i), 10)
	}
	if got, message := outcome(solvers(0, 2)[0].Run, bytes.NewReader(text)); got != lost || message != "<nil>" {
		t.Errorf("got %q and %s", got, message)
	}
}
