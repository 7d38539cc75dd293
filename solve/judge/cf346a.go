package judge

import (
	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/solve"
	"github.com/nimsum/nimsum/solve/radix"
)

var (
	cf346aCount   = field{name: "n", accepted: span{1, maxList}, statement: span{2, 100}}
	cf346aNumbers = field{name: "numbers", accepted: span{1, maxUint32}, statement: span{1, 1e9}}
)

var cf346aManual = manual{
	rules: `A turn adds to a set the difference of two of its members, if that is new.
Alice starts, and whoever cannot move loses.`,
	input:   "n, then n distinct numbers.",
	output:  `"Alice" or "Bob", the winner.`,
	fields:  []*field{&cf346aCount, &cf346aNumbers},
	example: "2\n10 4\n",
	answer:  "Alice\n",
}

// CF346A is the Game of Alice and Bob.
type CF346A struct {
	sorter  radix.Sorter[uint32]
	numbers []uint32 // sorted
}

func (g *CF346A) read(in *reader) {
	g.numbers = in.uint32s(&cf346aNumbers, in.count(&cf346aCount, &cf346aNumbers), g.numbers)
	g.sorter.Sort(g.numbers)
	in.expectDistinct(&cf346aNumbers, g.numbers)
}

func (g *CF346A) answer(out *fastio.Writer) {
	out.WriteString(pick(solve.AliceAndBobTurns(g.numbers)%2 == 1, "Alice\n", "Bob\n"))
}
