package solution

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
)

// A head keeps the start of a program's output, up to a limit.
type head struct {
	parts       [][]byte // one slice that grew would leave several times its size in garbage
	size, limit int
	overflowed  bool
	full        chan struct{} // closed when it overflows
}

func newHead(limit int) *head { return &head{limit: limit, full: make(chan struct{})} }

func (h *head) text() []byte { return bytes.Join(h.parts, nil) }

func (h *head) Write(p []byte) (int, error) {
	const partSize = 32 << 10
	kept := p[:min(len(p), h.limit-h.size)]
	h.size += len(kept)
	if last := len(h.parts) - 1; last >= 0 && len(h.parts[last])+len(kept) <= partSize {
		h.parts[last] = append(h.parts[last], kept...)
	} else {
		h.parts = append(h.parts, bytes.Clone(kept))
	}
	if len(kept) < len(p) && !h.overflowed {
		h.overflowed = true
		close(h.full)
	}
	return len(p), nil
}

// A tail keeps the end of a program's standard error, where a failed assertion is. It keeps
// the start too, where Go and Java put the cause before a long trace.
type tail struct {
	start, end      []byte
	size            int
	sanitizerReport string // the first
}

// With -fsanitize=undefined, a program reports so, and goes on as if all were well.
const sanitizersLine = `.*:\d+: runtime error: .*\n`

const (
	keptBytes  = 4 << 10 // at each end
	firstLines = 4
	lastLines  = 20
	lineWidth  = 300
)

func (t *tail) Write(p []byte) (int, error) {
	t.size += len(p)
	t.start = append(t.start, p[:min(len(p), keptBytes-len(t.start))]...)
	t.end = append(t.end, p...)
	if t.sanitizerReport == "" && bytes.Contains(t.end, []byte("runtime error")) {
		t.sanitizerReport = strings.TrimSpace(string(regexp.MustCompile(sanitizersLine).Find(t.end)))
	}
	if extra := len(t.end) - keptBytes; extra > 0 {
		t.end = slices.Delete(t.end, 0, extra)
	}
	return len(p), nil
}

func (t *tail) String() string {
	first, lines := linesOf(t.start), linesOf(t.end)
	if t.size > keptBytes || len(lines) > firstLines+lastLines {
		first = first[:min(len(first), firstLines)]
		last := lines[max(0, len(lines)-lastLines):]
		lines = slices.Concat(first, []string{"..."}, last)
	}
	for i, line := range lines {
		if len(line) > lineWidth {
			lines[i] = line[:lineWidth/2] + " ... " + line[len(line)-lineWidth/2:]
		}
	}
	return strings.Join(lines, "\n")
}

func linesOf(text []byte) []string {
	return strings.Split(strings.TrimRight(strings.ReplaceAll(string(text), "\r\n", "\n"), "\n"), "\n")
}
