package stress

import (
	"fmt"

	"github.com/nimsum/nimsum/solve/internal/record"
)

// A supplier gives what a problem asks for, a whole field at a time.
type supplier interface {
	length(list string, limits record.Limits) int
	items(name string, kind kind, limits record.Limits) []item
}

// A source is a supplier as a record.Source.
type source struct {
	supplier
	limits record.Limits
	list   []item // the latest
}

func (s *source) Expect(limits record.Limits) { s.limits = limits }

func (s *source) Has(string) bool { return true }

func (s *source) Count(list string) (int64, error) { return int64(s.length(list, s.limits)), nil }

// from returns the items of a list, which it fetches when its first one is wanted.
func (s *source) from(index int, name string, kind kind) []item {
	if index == 0 {
		s.list = s.items(name, kind, s.limits)
	}
	return s.list
}

func (s *source) Number(name string) (int64, error) { return s.from(0, name, number)[0][0], nil }

func (s *source) Uint32s(list string, from int, dst []uint32) (int, error) {
	return copyValues(dst, s.from(from, list, numbers), from, 1)
}

func (s *source) Int64s(list string, from int, dst []int64) (int, error) {
	return copyValues(dst, s.from(from, list, numbers), from, 1)
}

func (s *source) Pairs(list string, from int, dst []uint32) (int, error) {
	return copyValues(dst, s.from(from, list, pairs), from, 2)
}

func copyValues[T uint32 | int64](dst []T, items []item, from, width int) (int, error) {
	for i := range dst {
		dst[i] = T(items[(from+i)/width][(from+i)%width])
	}
	return len(dst), nil
}

func (s *source) Word(name string) ([]byte, error) { return spell(s.from(0, name, letters)...), nil }

func (s *source) Words(list string, from int, dst [][]byte) (int, error) {
	for i, word := range s.from(from, list, words)[from:][:len(dst)] {
		dst[i] = spell(word)
	}
	return len(dst), nil
}

func (s *source) Decimal(list string, index int) ([]byte, error) {
	return decimal(s.from(index, list, decimals)[index][0]), nil
}

func spell(items ...item) (word []byte) {
	for _, letters := range items {
		for _, letter := range letters {
			word = append(word, byte(letter))
		}
	}
	return word
}

func decimal(millionths int64) []byte {
	return fmt.Appendf(nil, "%d.%06d", millionths/million, millionths%million)
}
