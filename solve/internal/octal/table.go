package octal

import (
	"math/bits"

	"github.com/nimsum/nimsum/internal/interval"
)

// A table is the values of a game so far.
//
// Trying every split of every heap takes O(n²) time. The sparse-space method (Berlekamp,
// Conway and Guy) tries far fewer. Under a good mask, nearly all heaps are common: their
// values have an odd number of masked bits. Two common heaps XOR to an even number, so
// the splits that involve a rare heap give every common value. The other splits matter
// only to the rare values below the mex, and those tend to turn up soon.
type table struct {
	Game
	values  []uint32
	bound   int   // a power of two above every value, and so above every XOR of them
	work    int64 // about how many splits have been tried
	window  window
	options []tailOptions // by the heap, modulo the count of recurring digits

	splitters []int     // the amounts whose moves can leave two heaps
	splits    []splits  // of the latest sizes, modulo its length; all splitters share them
	current   []*splits // those that the heap being valued can be cut into

	sparse    sparseSpace
	witnesses []int // parts that lately gave a value that was hard to find, the most useful first
}

// splits is what is known so far of the ways to cut one size in two.
type splits struct {
	size  int
	found []bool // by the XOR of the parts' values
	// A value that is not found is impossible if it has this parity under this mask.
	mask, parity uint32
	witness      int // the next one to try
	part         int // the next smaller part to try, once the witnesses are used up
}

func newTable(g Game, capacity int) *table {
	t := &table{Game: g, bound: 1, window: newWindow(g), values: make([]uint32, 0, capacity)}
	t.options = make([]tailOptions, len(g.tail.digits))
	for _, r := range g.rules {
		if r.leaves&twoHeaps != 0 {
			t.splitters = append(t.splitters, r.amount)
		}
	}
	if len(t.splitters) > 0 {
		t.splits = make([]splits, g.reach()+1)
	}
	return t
}

// extend adds the next heap's value.
func (t *table) extend() {
	heap := len(t.values)
	t.window.slide(t.values, t.bound)
	t.current = t.current[:0]
	for i, amount := range t.splitters {
		if left := heap - amount; left > 1 {
			t.current = append(t.current, &t.splits[left%len(t.splits)])
			if i == 0 {
				t.begin(t.current[0], left)
			}
		}
	}
	mex := t.window.mex
	var byTail []bool
	if t.Recurs() {
		options := t.growTail()
		byTail = options.found
		if options.mex > mex {
			mex = options.mex
		}
	}
	for t.window.moves[mex] > 0 || byTail != nil && byTail[mex] || t.isFound(mex) || t.canFind(mex) {
		mex++
	}
	t.values = append(t.values, uint32(mex))
	if mex == t.bound {
		t.bound *= 2
	}
	if t.splits != nil {
		t.work += int64(2*mex + t.bound/16 + 20)
		t.sparse.note(t)
	}
}

// begin tries the splits of a new size that involve a rare heap.
func (t *table) begin(s *splits, size int) {
	cleared := append(s.found[:0], make([]bool, t.bound)...)
	*s = splits{size: size, found: cleared, mask: t.sparse.mask, part: 1}
	s.parity = 1 ^ (t.sparse.byHeap & uint32(size))
	if s.mask == 0 {
		s.parity = 1 // which no value has
		return
	}
	found, values := s.found, t.values[:size]
	for _, rare := range t.sparse.rare {
		if other := size - int(rare.heap); other > 0 {
			found[rare.value^values[other]] = true
		}
	}
	t.work += int64(2 * len(t.sparse.rare))
}

func (t *table) isFound(value int) bool {
	for _, s := range t.current {
		if value < len(s.found) && s.found[value] {
			return true
		}
	}
	return false
}

// canFind tries more splits, of each size in turn, until one gives value or none is left.
func (t *table) canFind(value int) bool {
	for count, more := 32, true; more; count += count / 4 {
		more = false
		for _, s := range t.current {
			exhausted := 2*s.part > s.size
			if value >= len(s.found) || exhausted || parity(uint32(value)&s.mask) == s.parity {
				continue
			}
			if t.tryMore(s, value, count) {
				return true
			}
			more = true
		}
	}
	return false
}

const (
	maxWitnesses = 1024
	hardToFind   = 64 // a smaller part than this is found quickly anyway
)

// tryMore tries up to count splits, and reports whether value is now found.
func (t *table) tryMore(s *splits, value, count int) bool {
	found, values := s.found, t.values[:s.size]
	t.work += int64(count)
	if s.part > hardToFind && s.witness < len(t.witnesses) {
		for end := interval.Min(s.witness+count, len(t.witnesses)); s.witness < end; {
			part := t.witnesses[s.witness]
			s.witness++
			if part < s.size {
				found[values[part]^values[s.size-part]] = true
			}
			if found[value] {
				t.promote(s.witness - 1)
				return true
			}
		}
		return false
	}
	from := s.part
	s.part = interval.Min(from+count, s.size/2+1)
	markSplits(found, values[from:s.part], values[s.size-s.part+1:s.size-from+1])
	if found[value] && from > hardToFind && s.mask != 0 {
		for values[from]^values[s.size-from] != uint32(value) {
			from++
		}
		kept := interval.Min(len(t.witnesses), maxWitnesses-1)
		t.witnesses = append(t.witnesses[:kept], from)
		t.promote(len(t.witnesses) - 1)
	}
	return found[value]
}

// promote moves a witness half way to the front.
func (t *table) promote(i int) {
	t.witnesses[i], t.witnesses[i/2] = t.witnesses[i/2], t.witnesses[i]
}

// markSplits marks the XOR of each of small with its opposite in large.
func markSplits(found []bool, small, large []uint32) {
	for ; len(small) >= 4 && len(large) >= 4; small, large = small[4:], large[:len(large)-4] {
		b := (*[4]uint32)(large[len(large)-4:])
		w, x, y, z := small[0]^b[3], small[1]^b[2], small[2]^b[1], small[3]^b[0]
		found[w], found[x], found[y], found[z] = true, true, true, true
	}
	for i, value := range small {
		found[value^large[len(large)-1-i]] = true
	}
}

func parity(v uint32) uint32 { return uint32(bits.OnesCount32(v) & 1) }
