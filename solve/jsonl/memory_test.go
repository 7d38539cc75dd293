package jsonl

import (
	"bytes"
	"fmt"
	"io"
	"runtime"
	"strings"
	"testing"

	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/internal/testutil"
	"github.com/nimsum/nimsum/solve/judge"
)

type lastBytes struct{ text []byte }

func (l *lastBytes) Write(p []byte) (int, error) {
	l.text = append(l.text[max(0, len(l.text)-100):], p[max(0, len(p)-200):]...)
	return len(p), nil
}

// heapBytes counts garbage too.
func heapBytes() int64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

func liveBytes() int64 {
	runtime.GC()
	return heapBytes()
}

// lineOfSize returns a good line of the problem, of size bytes. White space fills what its lists cannot.
func lineOfSize(problem string, size int) string {
	room := size - 100
	repeated := func(item string, room int) string {
		return "[" + strings.Repeat(item+",", room/(len(item)+1)|1) + item + "]" // an even count
	}
	distinct := func(room int, format func(int) string) string {
		var items []string
		for room > 20 || len(items)%2 == 1 {
			item := format(len(items) + 1)
			items = append(items, item)
			room -= len(item) + 1
		}
		return "[" + strings.Join(items, ",") + "]"
	}
	number := func(i int) string { return fmt.Sprint(i) }
	word := func(i int) string {
		return `"` + strings.Map(func(digit rune) rune { return digit - '0' + 'a' }, number(i)) + `"`
	}
	var members string
	switch problem {
	case "poj1704":
		members = `"positions":` + distinct(room, number)
	case "great-party":
		members = `"piles":` + repeated("1", min(room/2, 3e6)) + `,"queries":` + repeated("[1,2]", room/2)
	case "cf794c":
		letters := strings.Repeat("a", room/2)
		members = `"first":"` + letters + `","second":"` + letters + `"`
	case "cf786a":
		members = fmt.Sprintf(`"n":%d,"first":[1],"second":[2]`, min(size/20, 2e5))
	case "cf768e":
		members = `"piles":` + repeated("1", room)
	case "cf755b":
		members = `"first":` + distinct(room, word) + `,"second":["a"]`
	case "cf731e":
		members = `"numbers":` + repeated("1", room)
	case "cf717d":
		members = `"n":2,"probabilities":[1,` + repeated("0", min(room, 19e5))[1:]
	case "cf705b":
		members = `"heaps":` + repeated("1", room)
	case "cf603c":
		members = `"k":1,"piles":` + repeated("1", room)
	case "cf533c":
		members = `"xp":1,"yp":1,"xv":2,"yv":2`
	case "cf549c":
		members = `"k":1,"numbers":` + repeated("1", room)
	case "cf346a":
		members = `"numbers":` + distinct(room, number)
	case "cf455b":
		members = `"k":1,"words":` + repeated(`"a"`, room)
	case "cf594a":
		members = `"points":` + distinct(room, number)
	default:
		members = `"n":5`
	}
	line := `{"problem":"` + problem + `",` + members + "}"
	return line + strings.Repeat(" ", size-len(line))
}

// A heapWatcher notes the size of the heap at each write.
type heapWatcher struct{ peak int64 }

func (w *heapWatcher) Write(p []byte) (int, error) {
	w.peak = max(w.peak, heapBytes())
	return len(p), nil
}

func TestLargeLinesOfAllProblemsKeepTheMemoryBound(t *testing.T) {
	size := testutil.QuickOrSlow(256<<10, 4<<20)
	var input strings.Builder
	for _, p := range judge.Problems() {
		input.WriteString(lineOfSize(p.Name, size) + "\n")
	}
	solver, watcher, before := new(Solver), new(heapWatcher), liveBytes()
	if err := solver.Solve(strings.NewReader(input.String()), fastio.NewWriter(watcher)); err != nil {
		t.Fatal(err)
	}
	peak, kept := watcher.peak-before, liveBytes()-before
	if share := 32 * int64(size); kept > share || peak > share+32e6 {
		t.Errorf("lines of %d bytes took %d at the peak, and kept %d", size, peak, kept)
	}
	runtime.KeepAlive(solver)
	runtime.KeepAlive(&input)
}

func TestSmallLinesOfAllProblemsAllocateNothing(t *testing.T) {
	large := lineOfSize("cf768e", smallLine+1) + "\n"
	var input string
	for _, p := range judge.Problems() {
		input += lineOfSize(p.Name, smallLine) + "\n" + large
	}
	solver, in, out := new(Solver), new(strings.Reader), fastio.NewWriter(io.Discard)
	solve := func() {
		in.Reset(input)
		if err := solver.Solve(in, out); err != nil {
			t.Fatal(err)
		}
	}
	solve() // fastjson needs a second run to settle
	if allocs := testutil.FewestAllocs(4, solve); allocs != 0 {
		t.Errorf("%d allocations", allocs)
	}
}

func TestListsOfVaryingLengthAreNotHoarded(t *testing.T) {
	var input strings.Builder
	for n := 1; n <= 1500; n += testutil.QuickOrSlow(5, 1) {
		fmt.Fprintf(&input, `{"problem":"great-party","piles":[%s1],"queries":[%s[1,1]]}`+"\n", strings.Repeat("1,", n), strings.Repeat("[1,1],", 1000))
	}
	solver, before := new(Solver), liveBytes()
	err := solver.Solve(strings.NewReader(input.String()), fastio.NewWriter(new(lastBytes)))
	if kept := liveBytes() - before; err != nil || kept > 4<<20 {
		t.Errorf("kept %d bytes; error %v", kept, err)
	}
	runtime.KeepAlive(solver)
	runtime.KeepAlive(&input)
}

// The limit counts garbage too, so it bounds the peak.
func TestALongLineTakesMemoryInProportion(t *testing.T) {
	n := testutil.QuickOrSlow(100_000, 500_000)
	ones, start := strings.Repeat("1,", n)+"1", `{"problem":"cf768e","piles":`
	for line, want := range map[string]string{
		start + "[" + ones + "]}":                  `"winner":"first"`,
		start + `[1],"id":{"a": [` + ones + "]}}":  `1,1]},"winner":"first"`,
		start + "[1,[" + ones + "]]}":              "piles[2] is a list",
		start + "[" + ones + ",]}":                 "not JSON",
		start + "[" + ones + "}}":                  "not JSON",
		start + "[" + ones + ",0]}":                fmt.Sprintf("piles[%d] is 0", n+2),
		start + "[" + ones:                         "not JSON",
		start + strings.Repeat("[", 2*n):           "depth",
		"[" + ones + "]":                           "is a list, not an object",
		"{" + strings.Repeat(`"":1,`, n) + `"":1}`: fmt.Sprint(n+1, " keys"),
		`{"problem":"cf455b","k":1,"words":[` + strings.Repeat(`"a",`, n) + `"],\"["]}`: "not a letter",
	} {
		tail := new(lastBytes)
		used, ok := testutil.AllocatesWithin(32*uint64(len(line)), func() { new(Solver).Solve(strings.NewReader(line), fastio.NewWriter(tail)) })
		if !ok || !bytes.Contains(tail.text, []byte(want)) {
			t.Errorf("%.60s: took %d bytes for %d, and ended with %s", line, used, len(line), tail.text)
		}
	}
}

// Padding makes a line and its lists long, and must change nothing.
func FuzzOutline(f *testing.F) {
	for _, line := range []string{
		`{"id":[1,{"a":"]"}],"problem":"great-party","piles":[4,4,1],"queries":[[1,3],[1,2]]}`, `{"problem":"cf755b","first":["a","b"],"second":["\u0062"]}`,
		`{"problem":"cf717d","n":3,"probabilities":[0.25,0.75]}`, `{"problem":"poj1704","positions":[]}`, `{"problem":"poj1704","positions":[1,,2]}`,
	} {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		answer := func(line string) string {
			var out bytes.Buffer
			if new(Solver).Solve(strings.NewReader(line), fastio.NewWriter(&out)) != nil {
				return "an error"
			}
			return out.String()
		}
		var padded strings.Builder
		inString, escaped, depth := false, false, 0
		for _, c := range []byte(line) {
			if padded.WriteByte(c); !inString && depth == 1 && c == '[' || !inString && depth == 2 && c == ',' {
				padded.WriteString(strings.Repeat(" ", 1100))
			}
			if !inString {
				depth += strings.Count("[{", string(c)) - strings.Count("]}", string(c))
			}
			inString, escaped = inString != (c == '"' && !escaped), inString && !escaped && c == '\\'
		}
		if got, want := answer(padded.String()), answer(line); got != want {
			t.Errorf("%s: got %s, want %s", line, got, want)
		}
	})
}
