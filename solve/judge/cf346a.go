package judge

import (
	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/solve"
	"github.com/nimsum/nimsum/solve/internal/record"
	"github.com/nimsum/nimsum/solve/radix"
)

var (
	cf346aCount   = field{name: "n", accepted: span{1, maxList}, statement: span{2, 100}}
	cf346aNumbers = field{name: "numbers", accepted: span{1, maxUint32}, statement: span{1, 1e9}}
)

var cf346aManual = manual{
	rules: `A turn adds to a set the difference of two of its members, if that is new.
Alice starts, and whoever cannot move loses.`,
	input:    "n, then n distinct numbers.",
	output:   `"Alice" or "Bob", the winner.`,
	solution: "Alice wins if max/gcd - n, the number of turns, is odd.",
	origin:   "Codeforces 346A.",
	fields:   []*field{&cf346aCount, &cf346aNumbers},
	example:  "2\n10 4\n",
	answer:   "Alice\n",
}

// CF346A solves Codeforces 346A, Alice and Bob.
type CF346A struct {
	sorter  radix.Sorter[uint32]
	numbers []uint32 // sorted
}

func (g *CF346A) read(in *reader) {
	n := in.count(&cf346aCount, &cf346aNumbers)
	g.numbers = in.uint32s(&cf346aNumbers, n, g.numbers)
	g.sorter.Sort(g.numbers)
	in.expectDistinct(&cf346aNumbers, g.numbers)
}

func (g *CF346A) answer(out *fastio.Writer) {
	out.WriteString(pick(solve.AliceAndBobTurns(g.numbers)%2 == 1, "Alice\n", "Bob\n"))
}

func (g *CF346A) report(out *record.Writer) {
	larger, smaller, ok := solve.AliceAndBobMove(g.numbers)
	out.Winner(ok)
	if ok {
		out.Open("move").Int("larger", int64(larger)).Int("smaller", int64(smaller)).Close()
	}
}

func (g *CF346A) explain(say narrator) {
	larger, smaller, ok := solve.AliceAndBobMove(g.numbers)
	turns := solve.AliceAndBobTurns(g.numbers)
	largest := g.numbers[len(g.numbers)-1]
	divisor := largest / (turns + uint32(len(g.numbers)))
	say.line("%s wins.", pick(ok, "Alice, who starts,", "Bob, who goes second,"))
	say.line("Play ends when the set has every multiple of %d up to %d. Turns until then: %d, which is %s.",
		divisor, largest, turns, pick(ok, "odd", "even"))
	say.move(ok, "any will do, such as adding %d - %d = %d", larger, smaller, larger-smaller)
}
