package pipeline

import "github.com/nimsum/nimsum/fastio"

// An output belongs to the worker whose turn it is to write.
type output struct {
	turns    turns
	verdicts *verdictTable

	out      *fastio.Writer
	flushes  bool
	answered int64 // boards
	stopped  bool
}

func (o *output) reset(out *fastio.Writer, flushes bool) {
	o.turns.reset()
	o.out, o.flushes = out, flushes
	o.answered, o.stopped = 0, false
}

// write writes the verdicts for w's sums, and reports whether the loop goes on.
func (l *Loop) write(w *worker) bool {
	o := &l.output
	o.turns.await(w.ticket)
	defer o.turns.pass(w.ticket)
	if o.stopped {
		return false
	}
	o.verdicts.write(o.out, w.sums)
	o.answered += int64(len(w.sums))
	if o.flushes { // whoever writes the input may be waiting for these
		o.out.Flush()
	}

	if !w.stops && o.out.Err() == nil {
		return true
	}
	if !w.stops {
		w.stop = Stop{Unread: w.chunk.unreadFrom(w.chunk.cut)}
	}
	w.stop.Answered = o.answered
	o.stopped = true
	l.input.close()
	l.stopped <- w.stop
	return false
}

const (
	verdictsAtOnce = 4
	maxVerdict     = 20 // bytes in a line
)

// A verdictTable has the text for each outcome of four boards: bit i of an index says
// whether board i is won. It spares a branch that cannot be predicted.
type verdictTable struct {
	format Format
	text   [1 << verdictsAtOnce][verdictsAtOnce * maxVerdict]byte
	size   [1 << verdictsAtOnce]int
	buf    [4 << 10]byte
}

func newVerdictTable(format Format) *verdictTable {
	t := &verdictTable{format: format}
	for wins := range t.text {
		for board := 0; board < verdictsAtOnce; board++ {
			line := t.line(uint32(wins >> board & 1))
			t.size[wins] += copy(t.text[wins][t.size[wins]:], line)
		}
	}
	return t
}

func (t *verdictTable) line(sum uint32) string {
	if sum == 0 {
		return t.format.Lost
	}
	return t.format.Won
}

// write writes a line for each nim-sum.
func (t *verdictTable) write(out *fastio.Writer, sums []uint32) {
	const entrySize = len(t.text[0])
	size := 0
	for ; len(sums) >= verdictsAtOnce; sums = sums[verdictsAtOnce:] {
		if size > len(t.buf)-entrySize {
			out.Write(t.buf[:size])
			size = 0
		}
		wins := won(sums[0]) | won(sums[1])<<1 | won(sums[2])<<2 | won(sums[3])<<3
		*(*[entrySize]byte)(t.buf[size:]) = t.text[wins] // a copy of fixed size is the quickest
		size += t.size[wins]
	}
	out.Write(t.buf[:size])
	for _, sum := range sums {
		out.WriteString(t.line(sum))
	}
}

// won is 1 for a sum that is not zero, and otherwise 0.
func won(sum uint32) uint64 { return -uint64(sum) >> 63 }
