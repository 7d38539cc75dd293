package pattern

import (
	"fmt"
	"sort"
	"strings"
)

const (
	maxBase    = 16
	maxEntries = 8    // in a lookup
	maxKeys    = 4096 // that fitLookup looks at

	// minBends is how often g(k) must bend, before the table can show what depends on it.
	minBends = 4
)

// A recurrence gives g(base*k + r) from k and g(k), by the step of residue r.
type recurrence []step

// A step is perK*k + perG*g(k) + constant, unless one of its entries is for g(k).
type step struct {
	perK, perG, constant int64

	entries  []entry
	isClosed bool // whether the entries are all there is, so that any other g(k) has no value
}

type entry struct{ key, value int64 }

func (s *step) needsSmaller() bool { return s.perG != 0 || s.entries != nil }

func (s *step) of(k, smaller int64) (value int64, ok bool) {
	for _, e := range s.entries {
		if e.key == smaller {
			return e.value, true
		}
	}
	value, ok = linear(s.perK, k, s.perG, smaller, s.constant)
	return value, ok && !s.isClosed
}

func (s *step) size() int {
	size := 1 + len(s.entries)
	for _, factor := range [...]int64{s.perK, s.perG} {
		if factor != 0 {
			size++
		}
	}
	return size
}

// A residue is the part of a table that one step must explain: k from first to last.
type residue struct {
	Table
	base, r     int64
	first, last int64
}

// pair returns g(k) and g(base*k + r).
func (c residue) pair(k int64) (smaller, value int64) {
	return c.Values[k-c.From.A], c.Values[c.base*k+c.r-c.From.A]
}

// isLate reports whether heap base*k + r may be no exception. A recurrence must hold at the
// heaps that the table's last values come from, or they say little for it.
func (c residue) isLate(k int64) bool { return c.base*k+c.r >= c.end()/c.base }

func fitDigits(t Table, base int64) formula {
	if t.end()/base-t.From.A < minBends || bends(t.Values[:t.end()/base-t.From.A]) < minBends {
		return nil
	}
	steps, recurs := make(recurrence, base), false
	for r := range steps {
		c := residue{t, base, int64(r), t.From.A, (t.end() - 1 - int64(r)) / base}
		best, ok := c.cheapest(append(c.fitLinear(), c.fitLookup()...))
		if !ok {
			return nil
		}
		steps[r] = best
		recurs = recurs || best.needsSmaller()
	}
	if !recurs || !steps.staysInItsLookups(t) { // what does not recur is a period
		return nil
	}
	return steps
}

// cheapest returns the step that is shortest to state, with its exceptions. None may be late.
func (c residue) cheapest(candidates []step) (best step, ok bool) {
	least := len(c.Values)
	for _, s := range candidates {
		cost := s.size()
		for k := c.last; k >= c.first && cost < least; k-- {
			smaller, want := c.pair(k)
			if got, ok := s.of(k, smaller); ok && got == want {
				continue
			}
			cost += 2
			if c.isLate(k) {
				cost = least
			}
		}
		if cost < least {
			best, least, ok = s, cost, true
		}
	}
	return best, ok
}

// fitLinear returns the line through the last two values. The latest value off that line then
// shows how much g(k) might add.
func (c residue) fitLinear() []step {
	lastSmaller, lastValue := c.pair(c.last)
	smaller, value := c.pair(c.last - 1)
	smallerSlope, slope := lastSmaller-smaller, lastValue-value
	through := func(perG int64) step {
		perK := slope - perG*smallerSlope
		return step{perK: perK, perG: perG, constant: lastValue - perK*c.last - perG*lastSmaller}
	}
	for k := c.last - 2; k >= c.first; k-- {
		smaller, value := c.pair(k)
		smallerOff := smaller - lastSmaller - (k-c.last)*smallerSlope
		off := value - lastValue - (k-c.last)*slope
		if off != 0 && smallerOff != 0 {
			return []step{through(0), through(off / smallerOff)}
		}
		if off != 0 {
			break
		}
	}
	return []step{through(0)}
}

// fitLookup returns a step that looks g(k) up, if there is one. Each entry must occur twice.
// Where g(k) takes many values, all but a few must give the same.
func (c residue) fitLookup() []step {
	type seen struct {
		value int64
		count int
	}
	byKey := map[int64]*seen{}
	keysFor := map[int64]int{} // how many keys give each value
	for k := c.last; k >= c.first && len(byKey) < maxKeys && len(keysFor) <= maxEntries; k-- {
		key, value := c.pair(k)
		switch s := byKey[key]; {
		case s == nil:
			byKey[key] = &seen{value, 1}
			keysFor[value]++
		case s.value == value:
			s.count++
		case c.isLate(k):
			return nil
		}
	}
	s := step{isClosed: true}
	for value, keys := range keysFor {
		if keys > maxEntries && 2*keys > len(byKey) {
			s = step{constant: value}
		}
	}
	for key, found := range byKey {
		if found.count > 1 && (s.isClosed || found.value != s.constant) {
			s.entries = append(s.entries, entry{key, found.value})
		}
	}
	if len(s.entries) == 0 || len(s.entries) > maxEntries {
		return nil
	}
	sort.Slice(s.entries, func(i, j int) bool { return s.entries[i].key < s.entries[j].key })
	return []step{s}
}

// staysInItsLookups reports whether every value that g(k) can ever take has its entries.
func (steps recurrence) staysInItsLookups(t Table) bool {
	hasClosed := false
	for _, s := range steps {
		hasClosed = hasClosed || s.isClosed
	}
	if !hasClosed {
		return true
	}
	pending := append([]int64(nil), t.Values[t.end()/int64(len(steps))-t.From.A:]...)
	isKnown := map[int64]bool{}
	for ; len(pending) > 0; pending = pending[1:] {
		if isKnown[pending[0]] {
			continue
		}
		isKnown[pending[0]] = true
		for _, s := range steps {
			value, ok := s.of(0, pending[0])
			if !ok || s.perK != 0 {
				return false
			}
			pending = append(pending, value)
		}
	}
	return true
}

func (steps recurrence) at(p Position, valueOf valueOf) (int64, bool) {
	heap, base := p.A, int64(len(steps))
	k, s := heap/base, &steps[heap%base]
	if !s.needsSmaller() {
		return s.of(k, 0)
	}
	if heap == 0 {
		return 0, false
	}
	smaller, ok := valueOf(k)
	value, fits := s.of(k, smaller)
	return value, ok && fits
}

func (steps recurrence) size() (size int) {
	for _, s := range steps {
		size += s.size()
	}
	return size
}

func (recurrence) kind() string { return "digits" }

func (s *step) sum(smaller string) string {
	return sum(term{s.perK, "k"}, term{s.perG, smaller}, term{s.constant, ""})
}

func (steps recurrence) words() string {
	text := fmt.Sprintf("A recurrence on the digits in base %d:", len(steps))
	for r, s := range steps {
		var cases []string
		for _, e := range s.entries {
			cases = append(cases, fmt.Sprintf("%d if g(k) = %d", e.value, e.key))
		}
		if s.entries == nil {
			cases = append(cases, s.sum("g(k)"))
		} else if !s.isClosed {
			cases = append(cases, "otherwise "+s.sum("g(k)"))
		}
		heap := strings.TrimSuffix(fmt.Sprintf("%dk+%d", len(steps), r), "+0")
		text += fmt.Sprintf("\n  g(%s) = %s", heap, strings.Join(cases, ", "))
	}
	return text
}

func (steps recurrence) code() (body, after string) {
	body = fmt.Sprintf("k := n / %d\nswitch n %% %[1]d {\n", len(steps))
	for r, s := range steps {
		if r == len(steps)-1 {
			body += "default:\n"
		} else {
			body += fmt.Sprintf("case %d:\n", r)
		}
		entries, otherwise := s.entries, s.sum("grundy(k)")
		if s.isClosed {
			last := len(entries) - 1
			entries, otherwise = entries[:last], fmt.Sprint(entries[last].value)
		}
		if s.entries != nil {
			body += "\tswitch grundy(k) {\n"
			for _, e := range entries {
				body += fmt.Sprintf("\tcase %d:\n\t\treturn %d\n", e.key, e.value)
			}
			body += "\t}\n"
		}
		body += "\treturn " + otherwise + "\n"
	}
	return body + "}\n", ""
}
