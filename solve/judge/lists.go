package judge

import (
	"github.com/nimsum/nimsum/internal/interval"
	"github.com/nimsum/nimsum/solve/internal/grow"
)

// The methods here read a list of n numbers, reusing dst. The memory that they
// take follows the numbers that arrive, not n.

func (r *reader) uint32s(f *field, n int, dst []uint32) []uint32 {
	dst = dst[:0]
	for len(dst) < n {
		dst = readSome(r, f, n, dst, r.source.Uint32s)
	}
	return dst
}

func (r *reader) int64s(f *field, n int, dst []int64) []int64 {
	dst = dst[:0]
	for len(dst) < n {
		dst = readSome(r, f, n, dst, r.source.Int64s)
	}
	return dst
}

// ranges reads n pairs, and refuses one whose first number is above its second.
func (r *reader) ranges(f *field, n int, dst []uint32) []uint32 {
	dst = dst[:0]
	for len(dst) < 2*n {
		from := len(dst)
		dst = readSome(r, f, 2*n, dst, r.source.Pairs)
		// The odd indexes end pairs. A batch may begin in the middle of one.
		for i := from | 1; i < len(dst); i += 2 {
			if dst[i-1] > dst[i] {
				r.latest = i - from
				r.refuse("%s[%d] runs backwards, from %d to %d", f.name, i/2+1, dst[i-1], dst[i])
			}
		}
	}
	return dst
}

// readSome appends one batch from read to list, up to a length of n.
func readSome[T uint32 | int64](r *reader, f *field, n int, list []T, read func(string, int, []T) (int, error)) []T {
	from := len(list)
	list = grow.Toward(list, n)
	r.announce(f, 0)
	count, err := read(f.name, from, list[from:])
	if err != nil {
		r.refuseUnread(f, from+count, err)
	}
	bounds := r.bounds(f)
	r.latest = interval.FirstOutside(list[from:from+count], T(bounds.low), T(bounds.high))
	if r.latest < count {
		r.refuseValue(f, from+r.latest, int64(list[from+r.latest]))
	}
	r.latest = count - 1
	return list[:from+count]
}

// expectDistinct refuses a sorted list that holds a number twice.
func (r *reader) expectDistinct(list *field, sorted []uint32) {
	if v, found := firstRepeat(sorted); found {
		r.refuseRepeat(list, v)
	}
}

func firstRepeat(sorted []uint32) (value uint32, found bool) {
	for i := 1; i < len(sorted); i++ {
		if sorted[i] == sorted[i-1] {
			return sorted[i], true
		}
	}
	return 0, false
}
