package jsonl

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"github.com/nimsum/nimsum/fastio"
)

func answer(input string) (string, error) {
	var out strings.Builder
	err := new(Solver).Solve(strings.NewReader(input), fastio.NewWriter(&out))
	return out.String(), err
}

const (
	good       = `{"id":7,"problem":"poj1704","positions":[1,3]}`
	goodAnswer = `{"id":7,"winner":"first","move":{"from":3,"to":2}}` + "\n"
)

var goodLines = map[string]string{
	`{"problem":"great-party","piles":[26,25,22,17,3]}`:             `{"winner":"first","move":{"pile":3,"take":7,"onto":5}}`,
	`{"problem":"great-party","piles":[4],"queries":[]}`:            `{"winner":"first","move":{"pile":1,"take":4},"counts":[]}`,
	` { "positions" : [ ] , "pr\u006fblem" : "POJ\u00317\u00304" }`: `{"winner":"second"}`,
	`{"id":"\u0000\"é\n","problem":"cf630r","n":2}`:                 `{"id":"\u0000\"é\n","winner":"second"}`,
	`{"id":{"\u0001":[1.50e999,null]},"problem":"cf630r","n":2}`:    `{"id":{"\u0001":[1.50e999,null]},"winner":"second"}`,
	`{"problem":"cf717d","n":1,"probabilities":[1e-1,0.9]}`:         `{"chance":0.90000000}`,
}

func TestGoodLines(t *testing.T) {
	for line, want := range goodLines {
		if got, err := answer(line); got != want+"\n" || err != nil {
			t.Errorf("%s: got %s, %v", line, got, err)
		}
	}
	if got, err := answer("\ufeff" + good + "\r\n\r\n \t\n" + good + "\r\n\x1a"); got != goodAnswer+goodAnswer || err != nil {
		t.Errorf("a file from Windows: got %s, %v", got, err)
	}
}

func board(positions string) string { return `{"problem":"poj1704","positions":` + positions + "}" }

var badLines = map[string]string{
	"{\"id\":\"\x00\\b\",\"problem\":\"cf630r\",\"n\":1}": "not JSON",
	good + "\r" + good:                                    "CR alone",
	`{"problem":"cf630r","n":-01}`:                        "not JSON",
	`{"problem":"cf630r","n":1,"id":01}`:                  "not JSON",
	`{"problem":"cf717d","n":1,"probabilities":[.5,0.5]}`: "not JSON",
	board("[1,]"):                                         "not JSON",
	board("[+1]"):                                         "not JSON",
	board("[007]"):                                        "not JSON",
	board("[NaN]"):                                        "not JSON",
	board("[1]") + "x":                                    "not JSON",
	board("[1.5]"):                                        "positions[1] is 1.5, not a whole number",
	board(`[1,"7"]`):                                      "positions[2] is a string, not a whole number",
	board("[99999999999999999999]"):                       "not a whole number of 64 bits",
	board("[4294967297]"):                                 "positions[1] is 4294967297",
	board("[-1]"):                                         "positions[1] is -1",
	board("[0]"):                                          "positions[1] is 0, outside range",
	board(`[0,"7"]`):                                      "positions[1] is 0",
	board("[2,2]"):                                        "two pieces on cell 2",
	board("null"):                                         "positions is null, not a list",
	board(`[1],"extra":0`):                                `unknown key "extra"`,
	board(`[1],"":0`):                                     `unknown key ""`,
	board(`[1],"position\u0073":[]`):                      `repeated key "positions"`,
	board(strings.Repeat("[", 1e5)):                       "depth",
	`{"problem":"poj1704","cells":[1]}`:                   `positions is missing; the line has "cells"`,
	`{"problem":"cf603c","k":3,"heaps":[6]}`:              `piles is missing; the line has "k" and "heaps"`,
	`{"id":"\x","problem":"cf630r","n":1}`:                "not JSON",
	"{\"id\":\"\x01\"}":                                   "not JSON",
	"{\"id\":\"\xff\"}":                                   "not UTF-8",
	`{"problem":"\u0007"}`:                                `unknown problem "\a"`,
	`{"problem":1704}`:                                    "problem is a number, not a string",
	`{}`:                                                  "problem is missing",
	`[1]`:                                                 "the line is a list, not an object",
	`{"problem":"great-party","piles":[]}`:                "piles has 0 items",
	`{"problem":"great-party","piles":[1],"queries":[[1]]}`:   "not in a pair",
	`{"problem":"great-party","piles":[1],"queries":[[1,2]]}`: "queries[1][2] is 2",
	`{"problem":"cf794c","first":"a\"","second":"bb"}`:        "first",
	`{"problem":"cf455b","k":1,"words":["a",""]}`:             "words[2]",
	`{"problem":"cf717d","n":1,"probabilities":["1"]}`:        "is a string, not a number",
}

func TestBadLinesLoseNoOthers(t *testing.T) {
	check := func(line, cause string) {
		got, err := answer(good + "\n\n" + line + "\n" + good)
		middle, ok := strings.CutPrefix(strings.TrimSuffix(got, goodAnswer), goodAnswer)
		var fault struct {
			Line  int
			Error string
		}
		if !ok || json.Unmarshal([]byte(middle), &fault) != nil || fault.Line != 3 || !strings.Contains(fault.Error, cause) || len(middle) > 300 || err == nil {
			t.Errorf("%.80s: got %.400s, %v; want %s", line, got, err, cause)
		}
	}
	for line, cause := range badLines {
		check(line, cause)
	}
	check(good+strings.Repeat(" ", maxLine), "longer than 16 MiB")
	if got, _ := answer(good + strings.Repeat(" ", maxLine-len(good)) + "\r\n"); got != goodAnswer {
		t.Errorf("the longest line: got %s", got)
	}
	if got, _ := answer(`{"id":"a"}`); got != `{"line":1,"id":"a","error":"problem is missing"}`+"\n" {
		t.Errorf("a bad line with an id: got %s", got)
	}
}

func TestLimitsAndRareFaults(t *testing.T) {
	padding := strings.Repeat(" ", pieceSize)
	withKeys := func(count int) string {
		return `{"problem":"cf630r",` + padding + strings.Repeat(`"n":1,`, count-2) + `"n":1}`
	}
	for line, want := range map[string]string{
		withKeys(maxKeys+1) + "\r" + good: "CR alone",
		withKeys(maxKeys):                 "repeated key",
		withKeys(maxKeys + 1):             "17 keys",
		strings.Repeat(good+"\r", 100):    "CR alone",
		"{\x00}\x00":                      "UTF-16",
		board("[4294967295]"):             `"winner":"first"`,
		board("[4294967296]"):             "above 2^32-1",
		`{"problem":"great-party","piles":[1],"queries":[[1,1,1]]}`:        "not in a pair",
		board(`[],"id":[` + strings.Repeat("1,", pieceSize) + "\"\xff\"]"): "not UTF-8",
	} {
		if got, _ := answer(line); !strings.Contains(got, want) {
			t.Errorf("%.80q: got %.200s, want %s", line, got, want)
		}
	}
}

func TestUTF16IsRefusedForItsTrueCause(t *testing.T) {
	text := good + "\r\n" + good + strings.Repeat(" ", pieceSize) + "\r\n" + good
	spread := strings.Join(strings.Split(text, ""), "\x00")
	littleEndian, bigEndian := spread+"\x00", "\x00"+spread
	const unmarked = "UTF-16 without a byte order mark"
	for input, cause := range map[string]string{
		"\xff\xfe" + littleEndian: fastio.ErrUTF16.Error(),
		"\xfe\xff" + bigEndian:    fastio.ErrUTF16.Error(),
		littleEndian:              unmarked,
		bigEndian:                 unmarked,
	} {
		if got, err := answer(input); strings.Count(got, cause) != 3 || err == nil {
			t.Errorf("%.10q: got %s, %v; want %s on each line", input, got, err, cause)
		}
	}
	if got, _ := answer("\xff\xfe" + littleEndian + "\n{}"); !strings.Contains(got, "problem is missing") {
		t.Errorf("a bad line of UTF-8 after UTF-16: got %s", got)
	}
}

func TestErrorNamesTheFirstBadLine(t *testing.T) {
	_, err := answer(good + "\n\n{}\n" + good + "\n{}\n[]\n")
	if want := "bad lines: 3; the first is line 3"; fmt.Sprint(err) != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestLinesCutShort(t *testing.T) {
	const start = `{"id":[true,null,-1.5e+3,"\u00e9é\"",{}], "problem":"great-party","piles":[1],"queries":[`
	for _, pairs := range []int{0, 200} {
		line := start + strings.Repeat("[1,1],", pairs) + "[1,1]]}"
		for end := max(1, len(line)-150); end < len(line); end++ {
			want := fmt.Sprintf("not JSON: the line ends too soon, at byte %d, after ", end)
			if got, _ := answer(line[:end] + "\r\n"); !strings.Contains(got, want) {
				t.Fatalf("%s: got %s", line[:end], got)
			}
		}
	}
	for line, want := range map[string]string{
		`{"n":01,"id":`:                      "ends too soon, at byte 13",
		`["` + strings.Repeat("é", 20) + "a": "after `éééééééééa`",
	} {
		if got, _ := answer(line); !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", line, got, want)
		}
	}
}

func TestFailedRead(t *testing.T) {
	var out strings.Builder
	broken := errors.New("broken")
	err := new(Solver).Solve(io.MultiReader(strings.NewReader(good+"\n{"), iotest.ErrReader(broken)), fastio.NewWriter(&out))
	if out.String() != goodAnswer || err != broken {
		t.Errorf("got %q, %v", &out, err)
	}
}

func TestServesAsCoprocess(t *testing.T) {
	in, ask := io.Pipe()
	replies, out := io.Pipe()
	defer ask.Close()
	defer time.AfterFunc(time.Minute, func() { out.Close() }).Stop() // ends a deadlock
	go new(Solver).Solve(in, fastio.NewWriter(out))
	for lines, turn := bufio.NewReader(replies), 0; turn < 3; turn++ {
		fmt.Fprintln(ask, good)
		if got, err := lines.ReadString('\n'); got != goodAnswer {
			t.Fatalf("got %q, %v", got, err)
		}
	}
}

// Whatever a line holds, the reply is one line of JSON, and only JSON gets an answer.
func FuzzLine(f *testing.F) {
	for _, lines := range []map[string]string{goodLines, badLines} {
		for line := range lines {
			f.Add(line[:min(len(line), 400)])
		}
	}
	for problem := range layouts {
		f.Add(toJSON(problem, generate(problem, 1))[0])
	}
	f.Fuzz(func(t *testing.T, line string) {
		trimmed := strings.TrimRight(strings.TrimPrefix(line, "\ufeff"), "\r\x1a")
		if strings.Contains(line, "\n") || strings.TrimSpace(trimmed) == "" {
			return
		}
		got, err := answer(line)
		var reply, request map[string]json.RawMessage
		if json.Unmarshal([]byte(got), &reply) != nil || strings.Count(got, "\n") != 1 || (err != nil) != (reply["error"] != nil) {
			t.Fatalf("got %q, %v", got, err)
		}
		if err != nil {
			return
		}
		var id bytes.Buffer
		if json.Unmarshal([]byte(trimmed), &request) != nil || request["id"] != nil && json.Compact(&id, request["id"]) != nil || id.String() != string(reply["id"]) {
			t.Fatalf("answered with %s", strconv.Quote(got))
		}
	})
}
