package judge

import "github.com/nimsum/nimsum/fastio"

// A textSource supplies fields in the order of the judge's format, so it has no
// use for their names.
type textSource struct {
	scanner *bareScanner
	one     [1]int64

	// If the Scanner's latest batch was read ahead, Uint32s supplies the rest of that first.
	batch       []uint32
	start, next int // the indexes in it of what was supplied last, and of what follows
}

// A bareScanner has no methods, so an interface that holds one keeps none in a submission.
type bareScanner fastio.Scanner

func (t *textSource) in() *fastio.Scanner { return (*fastio.Scanner)(t.scanner) }

// Number does without Scanner.Int64, whose fast path would only make a submission longer.
func (t *textSource) Number(string) (int64, error) {
	t.in().Int64Batch(t.one[:])
	return t.one[0], t.in().Err()
}

func (t *textSource) Count(list string) (int64, error) { return t.Number(list) }

func (t *textSource) Uint32s(_ string, _ int, dst []uint32) (int, error) {
	if t.next == len(t.batch) {
		t.start = 0
		return t.in().Uint32Batch(dst), t.in().Err()
	}
	t.start = t.next
	t.next += copy(dst, t.batch[t.start:])
	return t.next - t.start, nil
}

func (t *textSource) Int64s(_ string, _ int, dst []int64) (int, error) {
	return t.in().Int64Batch(dst), t.in().Err()
}

func (t *textSource) Pairs(list string, from int, dst []uint32) (int, error) {
	return t.Uint32s(list, from, dst)
}

func (t *textSource) Words(_ string, _ int, dst [][]byte) (int, error) {
	return t.in().TokenBatch(dst), t.in().Err()
}

func (t *textSource) Word(string) ([]byte, error) { return t.in().Token(), t.in().Err() }

func (t *textSource) Decimal(list string, _ int) ([]byte, error) { return t.Word(list) }

func (t *textSource) Has(string) bool { return true }
