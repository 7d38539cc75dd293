package judge

import (
	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/solve"
	"github.com/nimsum/nimsum/solve/internal/record"
)

var (
	cf549cCount   = field{name: "n", accepted: span{1, maxList}, statement: span{1, 2e5}}
	cf549cKept    = field{name: "k", accepted: span{1, maxList}, statement: span{1, 2e5}}
	cf549cNumbers = field{name: "numbers", accepted: span{1, maxUint32}, statement: span{1, 1e6}}
)

var cf549cManual = manual{
	rules: `The players delete one of n numbers in turn until k remain. Stannis starts,
and wins if their sum is odd.`,
	input:  "n and k, with k <= n; then n numbers.",
	output: `"Stannis" or "Daenerys", the winner.`,
	solution: `Whoever moves last sets the parity, unless the other can first use up the odd
or the even numbers, and what is left suits them.`,
	origin:  "Codeforces 549C.",
	fields:  []*field{&cf549cCount, &cf549cKept, &cf549cNumbers},
	example: "4 3\n2 5 7 8\n",
	answer:  "Stannis\n",
}

// CF549C solves Codeforces 549C, The Game Of Parity.
type CF549C struct {
	numbers []uint32
	kept    int
}

func (g *CF549C) read(in *reader) {
	n := in.count(&cf549cCount, &cf549cNumbers)
	kept := cf549cKept.upTo(n)
	g.kept = int(in.number(&kept))
	g.numbers = in.uint32s(&cf549cNumbers, n, g.numbers)
}

func (g *CF549C) answer(out *fastio.Writer) {
	out.WriteString(pick(solve.GameOfParityWins(g.numbers, g.kept), "Stannis\n", "Daenerys\n"))
}

func (g *CF549C) report(out *record.Writer) {
	out.Winner(solve.GameOfParityWins(g.numbers, g.kept))
	if index, ok := solve.GameOfParityMove(g.numbers, g.kept); ok {
		out.Open("move").Index("delete", index).Close()
	}
}

func (g *CF549C) explain(say narrator) {
	odds := 0
	for _, number := range g.numbers {
		odds += int(number & 1)
	}
	evens := len(g.numbers) - odds
	turns := len(g.numbers) - g.kept
	stannisWins := solve.GameOfParityWins(g.numbers, g.kept)
	say.line("%s wins.", pick(stannisWins, "Stannis, who starts,", "Daenerys, who goes second,"))
	say.line("Odd numbers: %d. Even ones: %d. Turns: %d.", odds, evens, turns)
	if turns == 0 {
		say.line("There is no move to make, and the sum is %s.", pick(odds%2 == 1, "odd", "even"))
		return
	}
	stannisIsLast := turns%2 == 1
	last := pick(stannisIsLast, "Stannis", "Daenerys")
	other := pick(stannisIsLast, "Daenerys", "Stannis")
	otherTurns := turns / 2
	switch {
	case stannisWins != stannisIsLast:
		kind := pick(stannisIsLast && odds <= otherTurns, "odd", "even")
		say.line("%s has turns enough (%d) to leave no %s number. Then the sum is %s, though %s moves last.",
			other, otherTurns, kind, pick(stannisWins, "odd", "even"), last)
	case odds <= otherTurns || evens <= otherTurns:
		say.line("%s moves last. %s can leave no %s number, but that too makes the sum %s.",
			last, other, pick(odds <= otherTurns, "odd", "even"), pick(stannisWins, "odd", "even"))
	default:
		say.line("%s moves last and sets the parity, as %s has too few turns (%d) to use up either kind.", last, other, otherTurns)
	}
	index, ok := solve.GameOfParityMove(g.numbers, g.kept)
	say.move(ok, "delete the %d at place %d", g.numbers[index], index+1)
}
