package pattern

import (
	"fmt"
	"sort"
)

const (
	maxSparsePeriod = 64
	maxSparseHeaps  = 200 // that grow by a tenth each pass ten million
	maxLateHeaps    = 7   // and double
	maxFactor       = 16  // in a recurrence
	maxLag          = 12  // enough for "take up to six times the last move"

	// minConfirmedHeaps must follow the recurrence, beyond one for each number that was chosen to fit it.
	minConfirmedHeaps = 2
)

// sparse is a plain period, except at heaps x that grow as x[i] = p*x[i-1] + q*x[i-lag] + c.
type sparse struct {
	usual     *period
	p, q, c   int64
	lag       int
	heaps     []int64 // all, up to twice MaxHeap
	overflows bool    // whether the one after them does
	value     int64   // of those heaps
	flips     bool    // whether they have the opposite of the usual 0 or 1 instead
}

// fitSparse takes the shortest period that few late heaps depart from.
func fitSparse(t Table) formula {
	for length := 1; length <= maxSparsePeriod && 3*length <= len(t.Values); length++ {
		usual := usualPeriod(t, length)
		odd, areFew := usual.departures(t)
		if !areFew {
			continue
		}
		s := fitHeaps(odd)
		if s == nil {
			return nil
		}
		s.usual = usual
		s.value, _ = t.at(odd[len(odd)-1])
		for i := 0; i < len(s.heaps) && s.heaps[i] < t.end(); i++ {
			value, _ := t.at(s.heaps[i])
			s.flips = s.flips || value != s.value
		}
		return s
	}
	return nil
}

// departures lists the heaps whose values are not those of a plain period.
func (p *period) departures(t Table) (heaps []int64, areFew bool) {
	for heap := t.end() - 1; heap >= t.From.A; heap-- {
		if value, _ := t.at(heap); value != p.first[heap%int64(len(p.first))] {
			heaps = append([]int64{heap}, heaps...)
		}
		if len(heaps) > maxSparseHeaps || len(heaps) > maxLateHeaps && t.isLate(Position{A: heap}) {
			return nil, false
		}
	}
	return heaps, true
}

// usualPeriod gives each residue the value that it has in most of the last three periods.
func usualPeriod(t Table, length int) *period {
	p := &period{first: make([]int64, length), saltus: make([]int64, length)}
	for i := len(t.Values) - length; i < len(t.Values); i++ {
		value := t.Values[i]
		if t.Values[i-length] == t.Values[i-2*length] {
			value = t.Values[i-length]
		}
		p.first[t.Position(i).A%int64(length)] = value
	}
	return p
}

// fitHeaps returns the recurrence that the most heaps at the end bear out, or nil. They must be
// most of the heaps.
func fitHeaps(heaps []int64) (best *sparse) {
	mostConfirmed, last := minConfirmedHeaps-1, len(heaps)-1
	for lag := 1; lag <= maxLag && lag < last; lag++ {
		for p := int64(0); p <= maxFactor; p++ {
			for q := int64(-maxFactor); q <= maxFactor; q++ {
				if (q == 0) != (lag == 1) {
					continue
				}
				s := sparse{p: p, q: q, lag: lag}
				s.c = heaps[last] - s.after(heaps[:last])
				first := last // that follows it
				for first > lag && heaps[first-1] == s.after(heaps[:first-1]) {
					first--
				}
				confirmed := len(heaps) - first - s.choices()
				isMost := confirmed >= lag && confirmed >= 2*(first-lag)
				if isMost && confirmed > mostConfirmed && s.extend(heaps[first-lag:first]) {
					found := s
					best, mostConfirmed = &found, confirmed
				}
			}
		}
	}
	return best
}

func (s *sparse) after(heaps []int64) int64 {
	return s.p*heaps[len(heaps)-1] + s.q*heaps[len(heaps)-s.lag] + s.c
}

// choices counts the numbers that make s other than the plainest recurrence of its lag.
func (s *sparse) choices() (count int) {
	for _, isChosen := range [...]bool{s.p > 1, s.q < 0 || s.q > 1, s.c != 0, s.lag > 2} {
		if isChosen {
			count++
		}
	}
	return count
}

// extend lists the heaps from the first few on. It fails unless they grow quickly.
func (s *sparse) extend(first []int64) bool {
	const maxHeaps = 500
	s.heaps = append([]int64(nil), first...)
	for len(s.heaps) < maxHeaps {
		last := s.heaps[len(s.heaps)-1]
		next, fits := linear(s.p, last, s.q, s.heaps[len(s.heaps)-s.lag], s.c)
		if !fits || next > 2*MaxHeap {
			s.overflows = !fits
			return true
		}
		if next <= last {
			return false
		}
		s.heaps = append(s.heaps, next)
	}
	return false
}

func (s *sparse) at(p Position, _ valueOf) (int64, bool) {
	usual := s.usual.first[p.A%int64(len(s.usual.first))]
	i := sort.Search(len(s.heaps), func(i int) bool { return s.heaps[i] >= p.A })
	switch {
	case i == len(s.heaps) || s.heaps[i] != p.A:
		return usual, true
	case s.flips:
		return 1 - usual, true
	}
	return s.value, true
}

func (s *sparse) size() int { return s.usual.size() + s.lag + s.choices() }

func (*sparse) kind() string { return "sparse" }

func (s *sparse) next(last, earlier string) string {
	return sum(term{s.p, last}, term{s.q, earlier}, term{s.c, ""})
}

func (s *sparse) words() string {
	value := fmt.Sprint(s.value)
	if s.flips {
		value = "the opposite"
	}
	return fmt.Sprintf("%s, except that g is %s at the heaps %s, ...\n  where x[i] = %s",
		s.usual.words(), value, list(s.heaps[:s.lag+minConfirmedHeaps]), s.next("x[i-1]", fmt.Sprintf("x[i-%d]", s.lag)))
}

func (s *sparse) code() (body, after string) {
	usual, _ := s.usual.code()
	special := fmt.Sprintf("return %d\n", s.value)
	if s.flips {
		opposite := period{saltus: s.usual.saltus}
		for _, value := range s.usual.first {
			opposite.first = append(opposite.first, 1-value)
		}
		special, _ = opposite.code()
	}
	x, head := "x", fmt.Sprintf("for x := int64(%d); x <= n; x = %s {\n", s.heaps[0], s.next("x", ""))
	if s.lag > 1 {
		next := s.next(fmt.Sprintf("x[%d]", s.lag-1), "x[0]")
		x, head = "x[0]", fmt.Sprintf("for x := []int64{%s}; x[0] <= n; x = append(x[1:], %s) {\n", list(s.heaps[:s.lag]), next)
	}
	loop := "if " + x + " == n {\n" + indent(special) + "}\n"
	if s.overflows {
		loop += fmt.Sprintf("if %s == %d { // the next overflows\n\tbreak\n}\n", x, s.heaps[len(s.heaps)-1])
	}
	return head + indent(loop) + "}\n" + usual, ""
}
