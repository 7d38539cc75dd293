package main

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"testing"
)

func numbers(n int, format string, value func(i int) int) (text string) {
	for i := range n {
		text += fmt.Sprintf(format, value(i))
	}
	return text
}

func TestPatternTakesValuesAsPeoplePrintThem(t *testing.T) {
	thrice := func(format string) string { return numbers(40, format, func(i int) int { return 3*i - 3 }) }
	for _, input := range []string{
		thrice("%d "), thrice("%d\r\n"), "\ufeff[" + thrice("%d, ") + "]\n", "[" + thrice("%d ") + "]", "{" + thrice("%d,\u00a0") + "}\x1a",
		"\xff\xfe" + strings.Join(strings.Split(thrice("%d\n"), ""), "\x00") + "\x00",
	} {
		if got := nimsum(input, "pattern", "-from", "1", "-at", "2,1000000000000000000"); got != (result{0, "0\n2999999999999999994\n", ""}) {
			t.Errorf("%.30q: got %+v", input, got)
		}
	}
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
		{"0 1\n2 1.5", "", 2, `line 2, column 3: "1.5"`},
		{"0 99999999999999999999", "", 2, `"99999999999999999999"`},
		{" [] ", "", 2, "no values"},
		{numbers(40, "%d 0\n", func(i int) int { return i + 1 }), "", 2, "a heap and then its value"},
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
	if testing.Short() {
		t.Skip("reads ten million values")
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
