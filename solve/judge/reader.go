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
}

// A reader takes fields from a source and holds them to their bounds. On bad
// input its methods do not return: they panic with a refusal, which the Solver
// turns into an error. So a Game reads in a straight line.
type reader struct {
	source     source
	text       *fastio.Scanner // behind the source, if that is text
	strict     bool
	caseNumber int64 // from 1; 0 outside a series of cases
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
	if err != nil {
		r.refuseUnread(f, single, err)
	}
	if !r.bounds(f).holds(v) {
		r.refuseValue(f, single, 0, v)
	}
	return v
}

// uint32s reads a list of n numbers, reusing dst. The memory that it takes
// follows the numbers that arrive, not n.
func (r *reader) uint32s(f *field, n int, dst []uint32) []uint32 {
	bounds := r.bounds(f)
	low, width := uint32(bounds.low), uint32(bounds.high-bounds.low)
	for dst = dst[:0]; len(dst) < n; {
		from := len(dst)
		dst = extend(dst, n)
		count, err := r.source.Uint32s(f.name, from, dst[from:])
		if err != nil {
			r.refuseUnread(f, from+count, err)
		}
		dst = dst[:from+count]
		if i := firstOutside(dst[from:], low, width); i < count {
			r.refuseValue(f, from+i, i, int64(dst[from+i]))
		}
	}
	return dst
}

// firstOutside returns the index of the first value that is not within width
// above low, or else len(values).
func firstOutside(values []uint32, low, width uint32) int {
	i := 0
	for ; i+4 <= len(values); i += 4 {
		if v := values[i : i+4]; v[0]-low > width || v[1]-low > width || v[2]-low > width || v[3]-low > width {
			break
		}
	}
	for i < len(values) && values[i]-low <= width {
		i++
	}
	return i
}

// extend lengthens list by one item at least, and to n at most. A full list
// grows eightfold, which costs little: pages count only once they are touched.
func extend[T any](list []T, n int) []T {
	if len(list) == cap(list) {
		// An eighth to spare keeps lists that grow slowly from being copied each time.
		size := atMost(8*atMost(len(list), n/7)+1<<17, n+n/8)
		list = append(make([]T, 0, size), list...)
	}
	return list[:atMost(n, cap(list))]
}

func atMost(a, b int) int {
	if a > b {
		return b
	}
	return a
}
