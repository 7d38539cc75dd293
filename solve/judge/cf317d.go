package judge

import (
	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/solve"
	"github.com/nimsum/nimsum/solve/internal/chains"
	"github.com/nimsum/nimsum/solve/internal/record"
)

var cf317dLargest = field{name: "n", accepted: span{1, chains.Limit}, statement: span{1, 1e9}}

var cf317dManual = manual{
	rules: `A turn picks a number from 1 to n that is not banned, and bans it and all its
powers. Vasya starts, and whoever cannot move loses.`,
	input:    "n.",
	output:   `"Vasya" or "Petya", the winner.`,
	solution: "Vasya wins unless the Grundy values of the chains x, x^2, x^3, ... XOR to 0.",
	origin:   "Codeforces 317D.",
	fields:   []*field{&cf317dLargest},
	example:  "5\n",
	answer:   "Vasya\n",
}

// CF317D solves Codeforces 317D, Game with Powers.
type CF317D struct {
	largest int64
}

func (g *CF317D) read(in *reader) { g.largest = in.number(&cf317dLargest) }

func (g *CF317D) answer(out *fastio.Writer) {
	out.WriteString(pick(solve.GameWithPowersSum(g.largest) != 0, "Vasya\n", "Petya\n"))
}

func (g *CF317D) report(out *record.Writer) {
	number, ok := solve.GameWithPowersMove(g.largest)
	out.Winner(ok)
	if ok {
		out.Open("move").Int("pick", number).Close()
	}
}

func (g *CF317D) explain(say narrator) {
	number, ok := solve.GameWithPowersMove(g.largest)
	say.line("%s wins.", pick(ok, "Vasya, who starts,", "Petya, who goes second,"))
	say.line("Each chain x, x^2, x^3, ... up to %d is a game of its own, whose value depends on its length.", g.largest)
	say.line("  the number 1: value 1.")
	counts := chains.Count(g.largest)
	for length := len(counts) - 1; length > 0; length-- {
		if count := counts[length]; count > 0 {
			say.line("  %d %s of length %d, with value %d%s.",
				count, pick(count == 1, "chain", "chains"), length, chains.Values[length], pick(count%2 == 0, "; they cancel", ""))
		}
	}
	say.line("Their nim-sum (XOR) is %d.", solve.GameWithPowersSum(g.largest))
	say.move(ok, "pick %d", number)
}
