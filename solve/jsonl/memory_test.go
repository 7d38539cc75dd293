package jsonl

import (
	"bytes"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/internal/testutil"
)

type lastBytes struct{ text []byte }

func (l *lastBytes) Write(p []byte) (int, error) {
	l.text = append(l.text[max(0, len(l.text)-100):], p[max(0, len(p)-200):]...)
	return len(p), nil
}

func TestListsOfVaryingLengthAreNotHoarded(t *testing.T) {
	var input strings.Builder
	for n := 1; n <= 1500; n++ {
		fmt.Fprintf(&input, `{"problem":"great-party","piles":[%s1],"queries":[%s[1,1]]}`+"\n", strings.Repeat("1,", n), strings.Repeat("[1,1],", 1000))
	}
	live := func() int64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	solver, before := new(Solver), live()
	err := solver.Solve(strings.NewReader(input.String()), fastio.NewWriter(new(lastBytes)))
	if kept := live() - before; err != nil || kept > 4<<20 {
		t.Errorf("kept %d bytes; error %v", kept, err)
	}
	runtime.KeepAlive(solver)
	runtime.KeepAlive(&input)
}

// The limit counts garbage too, so it bounds the peak.
func TestALongLineTakesMemoryInProportion(t *testing.T) {
	const n = 500_000
	ones, start := strings.Repeat("1,", n)+"1", `{"problem":"cf768e","piles":`
	for line, want := range map[string]string{
		start + "[" + ones + "]}":                  `"winner":"first"`,
		start + `[1],"id":{"a": [` + ones + "]}}":  `1,1]},"winner":"first"`,
		start + "[1,[" + ones + "]]}":              "piles[2] is a list",
		start + "[" + ones + ",]}":                 "not JSON",
		start + "[" + ones + "}}":                  "not JSON",
		start + "[" + ones + ",0]}":                "piles[500002] is 0",
		start + "[" + ones:                         "not JSON",
		start + strings.Repeat("[", 2*n):           "depth",
		"[" + ones + "]":                           "is a list, not an object",
		"{" + strings.Repeat(`"":1,`, n) + `"":1}`: "500001 keys",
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
