package stress

import (
	"bytes"
	"math"
	"slices"
	"strconv"

	"github.com/nimsum/nimsum/solve/internal/record"
)

// A recorder supplies fields from text, and keeps them.
type recorder struct {
	rest     []byte
	position position
}

func (r *recorder) token() []byte {
	r.rest = bytes.TrimLeft(r.rest, " \n")
	end := bytes.IndexAny(r.rest, " \n")
	token := r.rest[:end]
	r.rest = r.rest[end:]
	return token
}

func (r *recorder) integer() int64 {
	v, _ := strconv.ParseInt(string(r.token()), 10, 64)
	return v
}

func (r *recorder) length(list string, limits record.Limits) int {
	n := r.integer() + limits.Less
	r.position = append(r.position, field{
		name:     list,
		items:    make([]item, n),
		maxItems: limits.High + limits.Less,
		endsLine: r.rest[0] == '\n',
	})
	return int(n)
}

func (r *recorder) items(name string, kind kind, limits record.Limits) []item {
	if kind == number || kind == letters {
		r.position = append(r.position, field{name: name, items: make([]item, 1)})
	}
	f := r.position.field(name)
	f.kind, f.limits = kind, limits
	for i := range f.items {
		switch kind {
		case number, numbers:
			f.items[i] = item{r.integer()}
		case pairs:
			f.items[i] = item{r.integer(), r.integer()}
		case decimals:
			v, _ := strconv.ParseFloat(string(r.token()), 64)
			f.items[i] = item{int64(math.Round(v * million))}
		default:
			for _, letter := range r.token() {
				f.items[i] = append(f.items[i], int64(letter))
			}
		}
	}
	if kind == letters {
		f.items = slices.Collect(slices.Chunk(f.items[0], 1))
	}
	if kind == number {
		f.endsLine = r.rest[0] == '\n'
	}
	return f.items
}
