package judge

import (
	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/solve/internal/record"
)

// A reader takes fields from a source and holds them to their bounds. On bad
// input its methods do not return: they panic with a refusal, which the Solver
// turns into an error. So a Game reads in a straight line.
type reader struct {
	source     record.Source
	text       *fastio.Scanner // behind the source, if that is text
	fromText   textSource      // the source, if so
	inventor   record.Inventor // the source, if it is one
	strict     bool
	caseNumber int64 // from 1; 0 outside a series of cases
	latest     int   // which value of the source's latest batch a refusal points at
	one        [1]uint32
}

// single is the index of a value that is not in a list.
const single = -1

func (r *reader) bounds(f *field) span {
	if r.strict {
		return f.statement
	}
	return f.accepted
}

// announce tells an inventor the limits of what is read next.
func (r *reader) announce(f *field, less int64) {
	if r.inventor != nil {
		r.inventor.Expect(record.Limits{Low: f.statement.low, High: f.statement.high, Less: less})
	}
}

// number reads one number.
func (r *reader) number(f *field) int64 {
	r.announce(f, 0)
	v, err := r.source.Number(f.name)
	return r.check(f, single, v, err)
}

// uint32 is number for text that must spell a uint32, and may be an item of a list.
func (r *reader) uint32(f *field, index int) uint32 {
	_, err := r.source.Uint32s(f.name, 0, r.one[:])
	return uint32(r.check(f, index, int64(r.one[0]), err))
}

// count reads f, the length of list.
func (r *reader) count(f, list *field) int { return r.countLess(f, list, 0) }

// countLess reads f, where the list has f+less items.
func (r *reader) countLess(f, list *field, less int64) int {
	r.announce(f, less)
	v, err := r.source.Count(list.name)
	if r.text != nil {
		return int(r.check(f, single, v, err))
	}
	// Only text spells a count out, so a message must speak of the list.
	if err != nil {
		r.refuseUnread(list, single, err)
	}
	if bounds := r.bounds(f); !bounds.holds(v - less) {
		r.refuse("%s has %d items, outside range %s", list.name, v, span{bounds.low + less, bounds.high + less})
	}
	return int(v - less)
}

// check returns v, which has just been read, unless the read failed or v is out of bounds.
func (r *reader) check(f *field, index int, v int64, err error) int64 {
	r.latest = 0
	if err != nil {
		r.refuseUnread(f, index, err)
	}
	if !r.bounds(f).holds(v) {
		r.refuseValue(f, index, v)
	}
	return v
}

// decimal reads the text of a list's item, borrowed until the next read.
func (r *reader) decimal(f *field, index int) []byte {
	text, err := r.source.Decimal(f.name, index)
	r.latest = 0
	if err != nil {
		r.refuseUnread(f, index, err)
	}
	return text
}
