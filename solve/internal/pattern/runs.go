package pattern

import (
	"fmt"
	"math"
	"sort"
	"strings"
)

const (
	maxStride    = 4       // kinds of run that may take turns
	maxRuns      = 1 << 17 // runs that grow are far fewer, even in ten million values
	runsPerStray = 3       // that must follow the rule, for each earlier run that does not
	runSize      = 4       // numbers that fix one kind
	minRounds    = 4       // of runs: two fix a rule, and the others bear it out
)

// A run is some neighbouring heaps of one value.
type run struct{ start, length, value int64 }

// runsOf leaves out the last run, which the table may have cut short.
func runsOf(t Table) (runs []run) {
	start := 0
	for i, value := range t.Values {
		if value != t.Values[start] {
			runs = append(runs, run{t.From.A + int64(start), int64(i - start), t.Values[start]})
			start = i
		}
		if len(runs) > maxRuns {
			return nil
		}
	}
	return runs
}

// A growth is a run in each round. From one round to the next, its length becomes
// factor*length + extra, and its value gains rise.
type growth struct {
	run
	factor, extra, rise int64
}

// growingRuns has the runs of the first round.
type growingRuns []growth

// fitRuns tries the fewest kinds of run first.
func fitRuns(t Table) (f formula) {
	runs := runsOf(t)
	for stride := 1; stride <= maxStride && t.ruleOf(f) == nil; stride++ {
		f = fitRound(runs, stride)
	}
	return f
}

func fitRound(runs []run, stride int) formula {
	if len(runs) < minRounds*stride {
		return nil
	}
	growths, rounds := make([]growth, stride), minRounds // by a run's index modulo stride
	for i := len(runs) - stride; i < len(runs); i++ {
		g := growthThrough(runs[i-2*stride], runs[i-stride], runs[i])
		if g.factor > 1 && g.extra != 0 { // it took a third round to fix
			rounds = minRounds + 1
		}
		growths[i%stride] = g
	}
	first := len(runs) - stride
	for ; first > 0; first-- {
		g, before, after := growths[(first-1)%stride], runs[first-1], runs[first-1+stride]
		if after.length != g.factor*before.length+g.extra || after.value != before.value+g.rise {
			break
		}
	}
	var round growingRuns
	grows, shrinks := false, false
	for i, r := range runs[first : first+stride] {
		g := growths[(first+i)%stride]
		g.run = r
		round = append(round, g)
		grows = grows || g.next() > g.length
		shrinks = shrinks || g.next() < g.length
	}
	if len(runs)-first < rounds*stride || len(runs)-first < runsPerStray*first || !grows || shrinks {
		return nil
	}
	return round
}

func growthThrough(a, b, c run) growth {
	g := growth{factor: 1, rise: c.value - b.value}
	if b.length > a.length && c.length-b.length > b.length-a.length {
		g.factor = (c.length - b.length) / (b.length - a.length)
	}
	g.extra = c.length - g.factor*b.length
	return g
}

// longEnough is a length that reaches past MaxHeap, even once multiplied by the factor.
func (g growth) longEnough() int64 { return 2 * MaxHeap / g.factor }

func (g *growth) next() int64 {
	if float64(g.factor)*float64(g.length) > 2*MaxHeap {
		return 2 * MaxHeap
	}
	return g.factor*g.length + g.extra
}

// totals returns the heaps in the first round, and how many each round adds. The second is 0
// if they grow by a factor.
func (round growingRuns) totals() (length, extra int64) {
	for _, g := range round {
		if g.factor > 1 {
			return 0, 0
		}
		length += g.length
		extra += g.extra
	}
	return length, extra
}

// lastRound is past that of MaxHeap, but not so far that the heaps before it overflow.
func lastRound(extra int64) int64 { return int64(math.Sqrt(4*MaxHeap/float64(extra))) + 1 }

func (round growingRuns) at(p Position, _ valueOf) (int64, bool) {
	n, k := p.A-round[0].start, int64(0)
	if n < 0 {
		return 0, false
	}
	var current [maxStride]growth
	copy(current[:], round)
	if length, extra := round.totals(); extra > 0 { // there may be a billion rounds to skip
		before := func(k int64) int64 { return k*length + k*(k-1)/2*extra }
		k = int64(sort.Search(int(lastRound(extra)), func(i int) bool { return before(int64(i)+1) > n }))
		n -= before(k)
		for i := range round {
			current[i].length += k * current[i].extra
		}
	}
	for ; ; k++ {
		for i := range round {
			g := &current[i]
			if n < g.length {
				return linear(g.rise, k, 0, 0, g.value)
			}
			n -= g.length
			g.length = g.next()
		}
	}
}

func (round growingRuns) size() int { return runSize * len(round) }

func (growingRuns) kind() string { return "runs" }

func (round growingRuns) words() string {
	text := "Runs of equal values, which grow:"
	for _, g := range round {
		var lengths, values []int64
		for k := int64(0); k < 4; k++ {
			lengths, values = append(lengths, g.length), append(values, g.value+k*g.rise)
			g.length = g.next()
		}
		text += fmt.Sprintf("\n  from heap %d, the values %s, ... in runs of %s, ...", g.start, list(values), list(lengths))
	}
	if len(round) > 1 {
		text += "\n  These take turns."
	}
	return text
}

func (round growingRuns) code() (body, after string) {
	if round[0].start > 0 {
		body = fmt.Sprintf("n -= %d\n", round[0].start)
	}
	value := func(g growth) string { return sum(term{g.rise, "k"}, term{g.value, ""}) }
	length, extra := round.totals()
	if extra == 0 {
		return body + round.loopCode(value), ""
	}
	body += fmt.Sprintf(`// k counts the rounds of runs before heap n.
before := func(k int64) int64 { return %s }
k := int64(0)
for step := int64(1) << 30; step > 0; step /= 2 {
	if k+step <= %d && before(k+step) <= n {
		k += step
	}
}
`, sum(term{length, "k"}, term{extra, "(k*(k-1)/2)"}), lastRound(extra))
	var upTo growth
	for _, g := range round[:len(round)-1] {
		upTo.length += g.length
		upTo.extra += g.extra
		body += fmt.Sprintf("if n-before(k) < %s {\n\treturn %s\n}\n", sum(term{upTo.extra, "k"}, term{upTo.length, ""}), value(g))
	}
	return body + "return " + value(round[len(round)-1]) + "\n", ""
}

// loopCode goes through the runs one by one.
func (round growingRuns) loopCode(value func(growth) string) string {
	var lengths []int64
	var loop strings.Builder
	for i, g := range round {
		lengths = append(lengths, g.length)
		length := fmt.Sprintf("lengths[%d]", i)
		fmt.Fprintf(&loop, "\tif n < %s {\n\t\treturn %s\n\t}\n\tn -= %[1]s\n", length, value(g))
		if g.factor > math.MaxInt64/int64(MaxHeap)-1 {
			fmt.Fprintf(&loop, "\tif %s > %d { // so as not to overflow\n\t\t%[1]s = %[2]d\n\t}\n", length, g.longEnough())
		}
		if g.factor > 1 || g.extra != 0 {
			fmt.Fprintf(&loop, "\t%s = %s\n", length, sum(term{g.factor, length}, term{g.extra, ""}))
		}
	}
	return fmt.Sprintf("lengths := []int64{%s}\nfor k := int64(0); ; k++ {\n%s}\n", list(lengths), &loop)
}
