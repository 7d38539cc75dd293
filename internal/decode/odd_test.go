package decode

import (
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

func TestSpacesAreThoseOfUnicode(t *testing.T) {
	for r := range unicode.MaxRune + 1 {
		want := 0
		if unicode.Is(unicode.Zs, r) || strings.ContainsRune("\t\n\r", r) {
			want = utf8.RuneLen(r)
		}
		if got := SpaceWidth(utf8.AppendRune(nil, r)); got != want {
			t.Errorf("%U: got %d, want %d", r, got, want)
		}
	}
}

func TestAllStopsOnlyAtATokenThatIsNoUint32(t *testing.T) {
	const good = " 1 +2 -0\u3000003 0000000000000000000004294967295 "
	for _, bad := range []string{"", "x", "-1", "+", "-", "4294967296", "1\x1a", "\xe3\x80"} {
		text := strings.Repeat(good, 9) + bad
		buf := make([]byte, Margin+len(text)+Margin)
		end := Margin + copy(buf[Margin:], text)
		dst := make([]uint32, len(text))
		n, next := All(dst, buf[:end], Margin, end, new(Scratch))
		if !slices.Equal(dst[:n], slices.Repeat([]uint32{1, 2, 0, 3, 1<<32 - 1}, 9)) || string(buf[next:end]) != bad {
			t.Errorf("before %q: got %v, and stopped at %q", bad, dst[:n], buf[next:end])
		}
	}
}

func TestAnEndMarkHasAtMostOneLineEnd(t *testing.T) {
	for after, want := range map[string]bool{"": true, "\r": true, "\n": true, "\r\n": true, "\n\r": false, "\n\n": false, " ": false} {
		if got := IsEndMark([]byte("\x1a" + after)); got != want {
			t.Errorf("Ctrl-Z and %q: got %t", after, got)
		}
	}
}

func TestAllTakesTheLongestTokenAndNoLonger(t *testing.T) {
	if testing.Short() {
		t.Skip("reads 64 MiB twice")
	}
	const end = Margin + MaxToken + 1
	buf := slices.Repeat([]byte{'0'}, end+Margin)
	buf[end] = 0
	for size, want := range map[int]int{MaxToken: 1, MaxToken + 1: 0} {
		start := end - size
		buf[start] = '-' // "-000" is the quickest long token to convert
		if n, _ := All(make([]uint32, 1), buf[:end], start, end, new(Scratch)); n != want {
			t.Errorf("%d bytes: got %d numbers, want %d", size, n, want)
		}
		buf[start] = '0'
	}
}
