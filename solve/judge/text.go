package judge

import "github.com/nimsum/nimsum/fastio"

// A textSource supplies fields in the order of the judge's format, so it has no
// use for their names.
type textSource struct {
	in *fastio.Scanner
	// ahead[taken:] has been scanned but not handed out. It is always the
	// scanner's latest batch.
	ahead []uint32
	taken int
	first int // where the values handed out last begin in the scanner's latest read
}

const aheadSize = 4096

func (t *textSource) reset(in *fastio.Scanner) { *t = textSource{in: in, ahead: t.ahead[:0]} }

// peek returns the numbers read ahead, first reading some if there are none.
// Advance taken to consume them.
func (t *textSource) peek() []uint32 {
	if t.taken == len(t.ahead) {
		t.ahead = resize(t.ahead, aheadSize)
		t.ahead, t.taken = t.ahead[:t.in.Uint32Batch(t.ahead)], 0
	}
	return t.ahead[t.taken:]
}

// line returns the line of the i-th of the values handed out last.
func (t *textSource) line(i int) int {
	line, _ := t.in.Position(t.first + i)
	return line
}

func (t *textSource) Number(string) (int64, error) {
	if t.taken < len(t.ahead) {
		t.first = t.taken
		t.taken++
		return int64(t.ahead[t.first]), nil
	}
	t.first = 0
	return t.in.Int64(), t.in.Err()
}

func (t *textSource) Count(list string) (int64, error) { return t.Number(list) }

func (t *textSource) Uint32s(_ string, _ int, dst []uint32) (int, error) {
	if t.taken < len(t.ahead) {
		t.first = t.taken
		t.taken += copy(dst, t.ahead[t.taken:])
		return t.taken - t.first, nil
	}
	t.first = 0
	return t.in.Uint32Batch(dst), t.in.Err()
}
