package stress

import (
	"bytes"
	"cmp"
	"slices"
)

// tries is how many places of a long list a pass looks at, before the next pass has its turn.
const tries = 32

// A shrinker looks for a smaller input that still fails.
type shrinker struct {
	*shrinking
	*generator
	best input // the smallest failure's
}

func (s *shrinker) shrink() *Failure {
	var before *Failure
	for before != s.smallest && !s.isOver() {
		before = s.smallest
		removeStretches(func() int { return len(s.best) }, func(from, to int) bool {
			return s.try(slices.Concat(s.best[:from], s.best[to:]))
		})
		for _, pass := range []func(p, f int){s.removeItems, s.lowerAll, s.lowerEach, s.foldItems} {
			for p := range s.best {
				for f := range s.best[p] {
					pass(p, f)
				}
			}
		}
		for i := 0; i < 8*tries && before == s.smallest; i++ {
			s.perturb()
		}
	}
	return s.smallest
}

// perturb gets past a dead end, where any one change would mend the failure. It removes a
// few items, and nudges some values.
func (s *shrinker) perturb() {
	p := s.IntN(len(s.best))
	f, other := s.IntN(len(s.best[p])), s.IntN(len(s.best[p]))
	items := s.best[p][f].items
	if len(items) == 1 {
		return
	}
	size := 1 + s.IntN(min(8, len(items)-1))
	from := s.IntN(len(items) - size + 1)
	candidate := s.without(p, f, from, from+size)
	nudged := &candidate[p][other]
	odds := 1 + s.IntN(len(nudged.items))
	nudged.items = nudged.mapped(func(_ int, v int64) int64 {
		if s.IntN(odds) == 0 {
			return v + s.Int64N(3) - 1
		}
		return v
	})
	s.try(candidate)
}

// try keeps a candidate that is valid, smaller, and fails.
func (s *shrinker) try(candidate input) bool {
	if s.isOver() {
		return false
	}
	text := s.render(candidate, false)
	if text == nil || !isSmaller(text, s.smallest.Input) || !s.isNew(text) || !s.improves(text, s.answer(text)) {
		return false
	}
	s.best = s.parse(text)
	return true
}

// isSmaller orders texts by their count of tokens, then by length, and then by their bytes.
func isSmaller(a, b []byte) bool {
	return cmp.Or(countTokens(a)-countTokens(b), len(a)-len(b), bytes.Compare(a, b)) < 0
}

func countTokens(text []byte) int {
	return bytes.Count(text, []byte(" ")) + bytes.Count(text, []byte("\n"))
}

// removeStretches is delta debugging: it tries to remove ever shorter stretches of a
// list, and leaves one item at least. Their lengths are even down to 2, which keeps the
// parity that so many games turn on.
func removeStretches(length func() int, remove func(from, to int) bool) {
	for size := 1 << 20; size > 0; size /= 2 {
		end, failures := length(), 0
		for end >= size && length() > size && failures < tries {
			if !remove(end-size, end) {
				failures++
			}
			end = min(end-size, length())
		}
	}
}

// without returns the best input less a stretch of a list. It keeps two words equally long,
// and pairs pointing at the same items.
func (s *shrinker) without(p, f, from, to int) input {
	in, kind := s.best, s.best[p][f].kind
	for i, other := range s.best[p] {
		bothAreWords := kind == letters && other.kind == letters
		if i == f || bothAreWords {
			in = in.with(p, i, slices.Concat(other.items[:from], other.items[to:]))
		} else if kind == numbers && other.kind == pairs {
			in = in.with(p, i, other.mapped(func(_ int, place int64) int64 {
				removedBefore := min(max(place-int64(from), 0), int64(to-from))
				return place - removedBefore
			}))
		}
	}
	return in
}

func (s *shrinker) removeItems(p, f int) {
	length := func() int { return len(s.best[p][f].items) }
	remove := func(from, to int) bool { return s.try(s.without(p, f, from, to)) }
	removeStretches(length, remove)
}

// foldItems replaces three neighbours by their XOR, as sizes or as sizes less one. That
// keeps a nim-sum which no removal would.
func (s *shrinker) foldItems(p, f int) {
	for i := 0; i < tries && s.best[p][f].kind == numbers; i++ {
		for base := int64(0); base <= 1 && i+2 < len(s.best[p][f].items); base++ {
			var sum int64
			for _, it := range s.best[p][f].items[i : i+3] {
				sum ^= it[0] - base
			}
			candidate := s.without(p, f, i+1, i+3)
			candidate[p][f].items[i] = item{base + sum}
			s.try(candidate)
		}
	}
}

// simplest is the value that shrinking tends to.
func (f *field) simplest() int64 {
	low, _ := f.valueLimits()
	return max(low, 0)
}

// lowerAll changes all the values of a field at once.
func (s *shrinker) lowerAll(p, f int) {
	goal := s.best[p][f].simplest()
	for _, change := range []func(place int, v int64) int64{
		func(int, int64) int64 { return goal },
		func(place int, _ int64) int64 { return goal + int64(place) },
		func(_ int, v int64) int64 { return goal + (v-goal)%2 },
		func(_ int, v int64) int64 { return goal + (v-goal)/2 },
	} {
		for improved := true; improved; {
			items := s.best[p][f].mapped(change)
			improved = s.try(s.best.with(p, f, items))
		}
	}
}

// lowerEach changes one value at a time, and shortens words.
func (s *shrinker) lowerEach(p, f int) {
	goal, left := s.best[p][f].simplest(), tries
	for i := 0; i < len(s.best[p][f].items) && left > 0; i++ {
		current := func() item { return s.best[p][f].items[min(i, len(s.best[p][f].items)-1)] }
		replace := func(it item) bool {
			items := slices.Clone(s.best[p][f].items)
			items[min(i, len(items)-1)] = it
			return s.try(s.best.with(p, f, items))
		}
		if s.best[p][f].kind == words {
			removeStretches(func() int { return len(current()) }, func(from, to int) bool {
				return replace(slices.Concat(current()[:from], current()[to:]))
			})
		}
		for j := 0; j < len(current()) && left > 0; j++ {
			if current()[j] != goal {
				left--
			}
			replaceValue := func(v int64) bool {
				changed := slices.Clone(current())
				changed[j] = v
				return replace(changed)
			}
			for improved := true; improved; {
				candidates := lower(current()[j], goal)
				improved = slices.ContainsFunc(candidates, replaceValue)
			}
		}
	}
}

// lower lists values between goal and v, the nearest to goal first: a few small ones, v's
// leading bits, and then v less ever smaller steps.
func lower(v, goal int64) (values []int64) {
	distance := v - goal
	for small := int64(0); small < min(4, max(distance, -distance)); small++ {
		values = append(values, goal+small)
	}
	for shift := 62; shift > 0; shift-- {
		if leading := v / (1 << shift); leading > goal+3 || leading < 0 {
			values = append(values, leading)
		}
	}
	for step := distance / 2; step != 0; step /= 2 {
		values = append(values, v-step, v-step/2*2)
	}
	return slices.Compact(values)
}
