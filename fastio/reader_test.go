package fastio

import (
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"
)

func TestFscanfBetweenOtherReads(t *testing.T) {
	const text = "\ufeff2 23:59 7\r\nname\r\n1:02\n  indented\n3\n4:05\n\né rest"
	for _, r := range []io.Reader{strings.NewReader(text), iotest.OneByteReader(strings.NewReader(text))} {
		s := NewScanner(r)
		clock := func(format string) string {
			var hours, minutes int
			_, err := fmt.Fscanf(s, format, &hours, &minutes)
			return fmt.Sprint(hours, minutes, err)
		}
		got := []any{s.Int(), clock("%d:%d"), s.Int(), s.Line(), clock("%d:%d\n"), s.Line(), s.Int(), clock("\n%d:%d\n")}
		s.ReadRune()
		got = append(got, s.UnreadRune(), s.UnreadRune() != nil, s.Line())
		letter, size, _ := s.ReadRune()
		rest, err := io.ReadAll(s)
		want := "[2 23 59 <nil> 7 name 1 2 <nil>   indented 3 4 5 <nil> <nil> true  233 2  rest <nil> <nil>]"
		if got := fmt.Sprint(append(got, letter, size, string(rest), err, s.Err())); got != want {
			t.Errorf("got %s", got)
		}
	}
}

func TestScannerIsAReader(t *testing.T) {
	text := strings.Repeat("12 é\r\n", 20_000)
	if err := iotest.TestReader(scan(text), []byte(text)); err != nil {
		t.Error(err)
	}
	s := scan("x 1")
	s.Int()
	if _, err := s.Read(make([]byte, 1)); err != s.Err() || err == nil {
		t.Errorf("after a bad read: got %v", err)
	}
}
