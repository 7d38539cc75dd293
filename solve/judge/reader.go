package judge

import "github.com/nimsum/nimsum/fastio"

// A source supplies the values of a position, unchecked.
type source interface {
	// Number returns the named number.
	Number(name string) (int64, error)
	// Count returns the length of the named list.
	Count(list string) (int64, error)
	// Uint32s stores items of the list, from index from on, in dst. It returns
	// how many: at least one, unless there is an error.
	Uint32s(list string, from int, dst []uint32) (int, error)
	// Int64s is Uint32s for signed numbers.
	Int64s(list string, from int, dst []int64) (int, error)
	// Pairs is Uint32s for a list of pairs, counting each as two items.
	Pairs(list string, from int, dst []uint32) (int, error)
	// Words is Uint32s for words, which are borrowed until the next call.
	Words(list string, from int, dst [][]byte) (int, error)
	// Word returns the named word, borrowed likewise.
	Word(name string) ([]byte, error)
	// Decimal returns the text of a list's item, a number that may have a fraction.
	Decimal(list string, index int) ([]byte, error)
}

// A reader takes fields from a source and holds them to their bounds. On bad
// input its methods do not return: they panic with a refusal, which the Solver
// turns into an error. So a Game reads in a straight line.
type reader struct {
	source     source
	text       *fastio.Scanner // behind the source, if that is text
	strict     bool
	caseNumber int64 // from 1; 0 outside a series of cases
	latest     int   // which value of the source's latest batch a refusal points at
}

// single is the index of a value that is not in a list.
const single = -1

func (r *reader) bounds(f *field) span {
	if r.strict {
		return f.statement
	}
	return f.accepted
}

// number reads one number.
func (r *reader) number(f *field) int64 {
	v, err := r.source.Number(f.name)
	return r.check(f, v, err)
}

// count reads f, the length of list.
func (r *reader) count(f, list *field) int {
	v, err := r.source.Count(list.name)
	return int(r.check(f, v, err))
}

func (r *reader) check(f *field, v int64, err error) int64 {
	if r.latest = 0; err != nil {
		r.refuseUnread(f, single, err)
	}
	if !r.bounds(f).holds(v) {
		r.refuseValue(f, single, v)
	}
	return v
}

// lastIndex reads f, which is one less than the length of list.
func (r *reader) lastIndex(f, list *field) int {
	v, err := r.source.Count(list.name)
	if r.text == nil {
		v--
	}
	return int(r.check(f, v, err))
}

// decimal reads the text of a list's item, borrowed until the next read.
func (r *reader) decimal(f *field, index int) []byte {
	text, err := r.source.Decimal(f.name, index)
	if r.latest = 0; err != nil {
		r.refuseUnread(f, index, err)
	}
	return text
}
