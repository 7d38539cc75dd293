package main

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/nimsum/nimsum/internal/testutil"
)

func numbers(n int, format string, value func(i int) int) (text string) {
	for i := range n {
		text += fmt.Sprintf(format, value(i))
	}
	return text
}

func TestPatternTakesValuesAsPeoplePrintThem(t *testing.T) {
	thrice := func(format string) string { return numbers(40, format, func(i int) int { return 3*i - 3 }) }
	labelled := func(format string) string {
		return strings.ReplaceAll(numbers(40, "%[1]d\x00%[1]d;", func(i int) int { return i + 1 }), "\x00", format)
	}
	for _, input := range []string{
		thrice("%d "), thrice("%d\r\n"), "\ufeff[" + thrice("%d, ") + "]\n", "[" + thrice("%d ") + "]", "{" + thrice("%d,\u00a0") + "}\x1a",
		"\xff\xfe" + strings.Join(strings.Split(thrice("%d\n"), ""), "\x00") + "\x00", "value\r" + thrice("%d\r"),
	} {
		got := nimsum(input, "pattern", "-from", "1", "-at", "2,1e18")
		if got.status != 0 || got.stdout != "0\n2999999999999999994\n" || !strings.HasPrefix(got.stderr, "Read a list of 40 values, for heaps 1 to 40") || !strings.Contains(got.stderr, "observed") {
			t.Errorf("%.30q: got %+v", input, got)
		}
	}
	lines := func(between string) string { return strings.ReplaceAll(labelled(between), ";", "\n") }
	for input, want := range map[string]string{
		lines(" "): "1001", lines(": "): "1001", "\ufeff\"n\",\"g(n)\"\r\n" + lines(","): "1001", "n win\n" + lines("\t"): "1001",
		"[(" + strings.ReplaceAll(labelled(", "), ";", "), (") + "41, 41)]": "1001",
		strings.Repeat("L W w ", 20):                                        "1", strings.Repeat("LWL", 20): "0", strings.Repeat("lose\nwin\n", 20): "1", strings.Repeat("True, False, ", 20): "0",
		nimsum("", "grundy", "-octal", "0.77", "-n", "300").stdout:          "4",
		nimsum("", "grundy", "-octal", "0.77", "-n", "300", "-json").stdout: "4",
		nimsum("", "grundy", "-subtract", "1,2").stdout:                     "2",
		nimsum("", "grundy", "-subtract", "1,2", "-json").stdout:            "2",
		nimsum("", "grundy", "-octal", "4.(3)", "-n", "99").stdout:          "1001",
	} {
		if got := nimsum(input, "pattern", "-at", "1001"); got.stdout != want+"\n" {
			t.Errorf("%.40q: got %+v", input, got)
		}
	}
}

// grid prints a table of 20 by 12, from 1:1. Its value is (a+2b) mod 3.
func grid(cell, row string) (text string) {
	for a := 1; a <= 20; a++ {
		cells := ""
		for b := 1; b <= 12; b++ {
			cells += strings.NewReplacer("A", fmt.Sprint(a), "B", fmt.Sprint(b), "V", fmt.Sprint((a+2*b)%3)).Replace(cell)
		}
		text += strings.NewReplacer("A", fmt.Sprint(a), "ROW", cells).Replace(row)
	}
	return text
}

func TestPatternTakesGamesOfTwoNumbers(t *testing.T) {
	for input, flags := range map[string]string{
		"[" + grid("V, ", "[ROW], ") + "]": "-from 1", grid("V ", "[ROW]\n"): "-from 1:1", grid("V ", "ROW\n"): "-grid -from 1",
		grid("V ", "A: ROW\n"): "-grid -from 1", grid("A B V\n", "ROW"): "", "a,b,g\n" + grid("A,B,V\r\n", "ROW"): "",
	} {
		got := nimsum(input, strings.Fields("pattern -at 5:7,1e9:3,2:1e18 "+flags)...)
		if got.stdout != "1\n1\n1\n" || !strings.Contains(got.stderr, "for a from 1 to 20 and b from 1 to 12") {
			t.Errorf("%.40q: got %+v", input, got)
		}
	}
}

func TestPatternDrawsTheRaysOfWythoffsGame(t *testing.T) {
	got := nimsum("LWWWWW\nWWLWWW\nWLWWWW\nWWWWWL\nWWWWWW\nWWWLWW\n", "pattern", "-grid")
	if got.status != 1 || !strings.Contains(got.stderr, "0:0, 1:2, 2:1, 3:5, 5:3\n") || !strings.HasSuffix(got.stderr, "#.....\n..#...\n.#....\n.....#\n......\n...#..\n") {
		t.Errorf("got %+v", got)
	}
}

func FuzzPattern(f *testing.F) {
	for _, input := range []string{"n,g\n1,W\n2,L\n3,W", "[[0 1][1 0]]", "0 0 1\n0 1 1\n0 2 0", "3:\n4:", "L(A", `{"values":[1]}`} {
		f.Add(input, true)
		f.Add(input, false)
	}
	f.Fuzz(func(t *testing.T, input string, isGrid bool) {
		if got := nimsum(input, "pattern", fmt.Sprint("-grid=", isGrid)); (got.status == 0) != (got.stdout != "") || got.stderr == "" {
			t.Errorf("got %+v", got)
		}
	})
}

func TestPatternRefusals(t *testing.T) {
	tenfold := numbers(40, "%d ", func(i int) int { return 10 * i })
	for _, c := range []struct {
		input, flags string
		status       int
		says         string
	}{
		{"0 1 2", "", 1, "no pattern found in 3 values. Give"},
		{numbers(300, "%d ", func(i int) int { return i * i * i % 1009 }), "", 1, "no pattern found in 300 values. Try"},
		{"0 1\n2 1.5", "", 2, `line 2: "1.5"`},
		{"0 99999999999999999999", "", 2, `"99999999999999999999"`},
		{" [] ", "", 2, "no values"},
		{"x 0 1 2\n3", "", 2, `line 1: "x"`},
		{"oops\n0 1 2 3", "", 2, `line 1: "oops"`},
		{"1 0\n2 0\n3 1\n5 0", "", 2, "line 4 is for heap 5"},
		{"1 0\n3 0\n5 1\n7 0", "", 2, "line 2 is for heap 3"},
		{"110\n101\n011", "-grid", 2, "spaces between"},
		{"map[1:0 2:1]", "", 2, `"map"`},
		{"{1: 0, 2: 1}", "", 2, "a colon"},
		{grid("V ", "ROW\n"), "", 2, "-grid or -list"},
		{grid("V ", "ROW\n") + "1", "-grid", 2, "line 21: row 21 has 1 values"},
		{grid("A B V\n", "ROW") + "21 1 0", "", 2, "the pair 21:2"},
		{grid("A B V\n", "ROW") + "2 1 0", "", 2, "line 241"},
		{grid("A B V\n", "ROW"), "-at 5", 2, "pairs such as"},
		{"1 0 1 1 0 1 1 1", "-from 1", 1, "losing positions: 2, 5"},
		{tenfold, "-at 5,1000000000000000000", 2, "overflows"},
		{tenfold, "-at 1000000000000000001", 2, "want a heap"},
		{tenfold, "-from 3 -at 2", 2, "before the table"},
		{tenfold, "missing.txt", 2, "missing.txt"},
	} {
		got := nimsum(c.input, strings.Fields("pattern "+c.flags)...)
		if got.status != c.status || got.stdout != "" || !strings.Contains(got.stderr, c.says) {
			t.Errorf("%.30q %s: got %+v", c.input, c.flags, got)
		}
	}
}

type endlessZeros struct{}

func (endlessZeros) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = "0 "[i%2]
	}
	return len(p) &^ 1, nil
}

func TestPatternStopsAtItsLimit(t *testing.T) {
	if !testutil.SlowTestsWanted() {
		t.Skip("reads thirty million values")
	}
	var stderr strings.Builder
	if status := run([]string{"pattern"}, endlessZeros{}, io.Discard, &stderr); status != 2 || !strings.Contains(stderr.String(), "limit") {
		t.Errorf("status %d, %s", status, &stderr)
	}
}

func TestPatternAsJSON(t *testing.T) {
	got := nimsum("9 "+numbers(40, "%d ", func(i int) int { return i % 2 }), "pattern", "-json", "-at=8")
	var rule struct {
		Kind, Go          string
		Period, Confirmed int
		Exceptions        []struct{ Heap, Value int }
		At                []int
	}
	err := json.Unmarshal([]byte(got.stdout), &rule)
	if summary := fmt.Sprintln(rule.Kind, rule.Period, rule.Confirmed, rule.Exceptions, rule.At); err != nil || summary != "period 2 38 [{0 9}] [1]\n" || !strings.HasPrefix(rule.Go, "func grundy") {
		t.Errorf("%v: got %+v", err, got)
	}
}

func TestGrundyGoesByARuleWhereAmountsHaveNoLimit(t *testing.T) {
	for args, want := range map[string]string{
		"-subtract 1- -heaps 1000000000000000000,5":                   "take 999999999999999995 from the heap of 1000000000000000000, leaving 5.",
		"-subtract 1- -heaps 1000000000000000000,1000000000000000000": "observed, not proved",
		"-octal 4.(3) -heaps 999999999999999999,1000000000000000000":  "split the heap of 999999999999999999 into 1 and 999999999999999998.",
		"-subtract 2,5- -n 9":                          "saltus",
		"-subtract 2,5000- -limit 9000 -heaps 1000000": "try a higher -limit",
		"-octal 0.(3) -json -heaps 7,2":                `"proved":false,"rule":{"kind":"rising"`,
		"-octal 0.3(0)":                                "Period 2 from heap 0: proved.",
		"-octal 0.3()":                                 "not an octal code",
		"-octal 0.(3)3":                                "not an octal code",
		"-subtract 0-":                                 "outside range",
		"-subtract -":                                  "not an amount",
		"-subtract 1- -limit 10000001":                 "at most",
	} {
		if got := nimsum("", strings.Fields("grundy -quiet "+args)...); !strings.Contains(got.stdout+got.stderr, want) {
			t.Errorf("%s: got %+v", args, got)
		}
	}
}
