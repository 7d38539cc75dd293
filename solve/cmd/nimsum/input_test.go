package main

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/nimsum/nimsum/internal/testutil"
	"github.com/nimsum/nimsum/solve/gen"
	"github.com/nimsum/nimsum/solve/judge"
)

var wholeNumber = regexp.MustCompile(`(^|\s)(\d+)`)

func replace(pairs ...string) func(string) string { return strings.NewReplacer(pairs...).Replace }

func utf16(order unicode.Endianness) func(string) string {
	return func(text string) string {
		encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
		return encoded
	}
}

var savedForms = map[string]func(string) string{
	"CRLF":              replace("\n", "\r\n"),
	"CR":                replace("\n", "\r"),
	"tabs":              replace(" ", "\t"),
	"blank lines":       replace("\n", " \n\n  "),
	"one line":          replace("\n", " "),
	"no-break space":    replace(" ", "\u00a0"),
	"ideographic space": replace(" ", "\u3000", "\n", "\u3000\n"),
	"no final newline":  strings.TrimSpace,
	"plus signs":        func(text string) string { return wholeNumber.ReplaceAllString(text, "$1+$2") },
	"leading zeros":     func(text string) string { return wholeNumber.ReplaceAllString(text, "${1}00$2") },
	"byte order mark":   func(text string) string { return "\ufeff" + text },
	"Ctrl-Z":            func(text string) string { return text + "\x1a" },
	"Ctrl-Z attached":   func(text string) string { return strings.TrimSpace(text) + "\x1a" },
	"UTF-16LE":          utf16(unicode.LittleEndian),
	"UTF-16BE":          utf16(unicode.BigEndian),
}

// boardSizes reaches each way of sorting a board.
func boardSizes() []int {
	if testing.Short() {
		return []int{1, 3, 16, 200}
	}
	return []int{1, 2, 3, 12, 13, 16, 17, 25, 200, 9000, 40_000}
}

func TestSavedFormsGiveTheCleanAnswer(t *testing.T) {
	check := func(problem, text string) {
		want := nimsum(text, problem)
		for name, save := range savedForms {
			if got := nimsum(save(text), problem); got != want || got.status != 0 {
				t.Errorf("%s with %s, %.40q: got %.99v, want %.99v", problem, name, text, got, want)
			}
		}
	}
	for _, p := range judge.Problems() {
		input, _ := testutil.ExampleIn(p.Help())
		check(p.Name, input)
	}
	for _, n := range boardSizes() {
		for _, cells := range []uint32{uint32(3 * n), 1<<32 - 1} {
			check("poj1704", string(gen.Boards{Count: 1 + 100/n, Least: n, Most: n, Cells: cells}.Text(1)))
		}
	}
}

func TestRefusalsKeepEarlierAnswers(t *testing.T) {
	const before = 40 // good boards, so that the bad one meets the block decoders
	for _, n := range boardSizes() {
		for _, step := range []int{2, 50_000} {
			var cells strings.Builder
			for i := n - 1; i > 0; i-- {
				fmt.Fprint(&cells, i*step, " ")
			}
			at := fmt.Sprintf("line %d: case %d: positions[%d] is ", before+2, before+1, n)
			causes := map[string]string{
				"x":                           at + `"x", not a whole number`,
				"1.5":                         at + `"1.5", not a whole number`,
				"1\x003":                      at + `"1\x003", not a whole number`,
				"\v":                          at + `"\v", not a whole number`,
				"99999999999999999999999\x1b": at + `"99999999999999999999999\x1b", not a whole number`,
				"-3":                          at + "-3, outside range 1 to 4294967295",
				"4294967297":                  at + "4294967297, outside range 1 to 4294967295",
				"0":                           at + "0, outside range 1 to 4294967295",
			}
			if n > 1 {
				causes[fmt.Sprint(step)] = fmt.Sprintf("case %d: two pieces on cell %d", before+1, step)
			}
			for last, cause := range causes {
				good := strings.Repeat("1 2\n", before)
				input := fmt.Sprintf("%d\n%s%d %s%s\n%s", 2*before+1, good, n, &cells, last, good)
				got := nimsum(input, "poj1704")
				if explained := nimsum(input, "explain", "poj1704"); explained.stderr != got.stderr {
					t.Errorf("%d pieces, the last %q: poj1704 says %q, but explain %q", n, last, got.stderr, explained.stderr)
				}
				if want := (result{1, strings.Repeat("Georgia will win\n", before), "nimsum: " + cause + "\n"}); got != want {
					t.Errorf("%d pieces, the last %q: status %d, %d bytes of answers, %q; want %q", n, last, got.status, len(got.stdout), got.stderr, cause)
				}
			}
		}
	}
}

func TestRefusalsOfTheWholeInput(t *testing.T) {
	const bob = "Bob will win\n"
	for input, want := range map[string][2]string{
		"":                  {"", "line 1: the input is empty"},
		"\n \n":             {"", "line 3: the input ends early: T is missing"},
		"-1":                {"", "line 1: T is -1, outside range 0 to 2^63-1"},
		"2\n1 1\n":          {bob, "line 3: case 2: the input ends early: n is missing"},
		"2\n1 1\n3 1 2":     {bob, "line 3: case 2: the input ends early: positions[3] is missing"},
		"2\n1 1\n-2 1 2":    {bob, "line 3: case 2: n is -2, outside range 0 to 100000000"},
		"2\n1 1\n100000001": {bob, "line 3: case 2: n is 100000001, outside range 0 to 100000000"},
		"1\n1 1\n\n7 8":     {bob, `line 4: input left over after the last case: "7"`},
		"1\n1 1\n\x1a\n9":   {bob, `line 3: input left over after the last case: "\x1a"`},
	} {
		if got := nimsum(input, "poj1704"); got != (result{1, want[0], "nimsum: " + want[1] + "\n"}) {
			t.Errorf("%q: got %+v, want %q", input, got, want)
		}
	}
}

func TestMemoryFollowsTheDataNotTheCount(t *testing.T) {
	var got result
	if used, ok := testutil.AllocatesWithin(2<<20, func() { got = nimsum("1 99999999 1 2", "poj1704") }); got.status != 1 || !ok {
		t.Errorf("got %+v, allocating %d bytes", got, used)
	}
}

func TestRepeatInANarrowRangeFarFromZero(t *testing.T) {
	var input strings.Builder
	fmt.Fprintln(&input, 1, 40_001)
	for i := range 40_001 {
		fmt.Fprintln(&input, 524_288+i%40_000)
	}
	if got := nimsum(input.String(), "poj1704"); got != (result{1, "", "nimsum: case 1: two pieces on cell 524288\n"}) {
		t.Errorf("got %+v", got)
	}
}
