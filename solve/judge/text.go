package judge

import "github.com/nimsum/nimsum/fastio"

// A textSource supplies fields in the order of the judge's format, so it has no
// use for their names.
type textSource struct{ in *fastio.Scanner }

func (t textSource) Number(string) (int64, error) { return t.in.Int64(), t.in.Err() }

func (t textSource) Count(list string) (int64, error) { return t.Number(list) }

func (t textSource) Uint32s(_ string, _ int, dst []uint32) (int, error) {
	return t.in.Uint32Batch(dst), t.in.Err()
}

func (t textSource) Int64s(_ string, _ int, dst []int64) (int, error) {
	return t.in.Int64Batch(dst), t.in.Err()
}

func (t textSource) Pairs(list string, from int, dst []uint32) (int, error) {
	return t.Uint32s(list, from, dst)
}

func (t textSource) Words(_ string, _ int, dst [][]byte) (int, error) {
	return t.in.TokenBatch(dst), t.in.Err()
}

func (t textSource) Word(string) ([]byte, error) { return t.in.Token(), t.in.Err() }

func (t textSource) Decimal(list string, _ int) ([]byte, error) { return t.Word(list) }

func (t textSource) Has(string) bool { return true }
