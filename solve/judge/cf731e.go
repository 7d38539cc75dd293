package judge

import (
	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/solve"
	"github.com/nimsum/nimsum/solve/internal/record"
)

var (
	cf731eCount   = field{name: "n", accepted: span{2, maxList}, statement: span{2, 2e5}}
	cf731eNumbers = field{name: "numbers", accepted: span{-1e10, 1e10}, statement: span{-1e4, 1e4}}
)

var cf731eManual = manual{
	rules: `A turn replaces the leftmost two or more numbers of a row by their sum, and
scores it, until one number is left. Each player maximises their lead.`,
	input:  "n, then n numbers.",
	output: "The first player's score less the second's.",
	solution: `From the right, the best lead is the larger of the best so far, and the prefix
sum less it.`,
	origin:  "Codeforces 731E.",
	fields:  []*field{&cf731eCount, &cf731eNumbers},
	example: "4\n5 -1 -9 2\n",
	answer:  "6\n",
}

// CF731E solves Codeforces 731E, Funny Game.
type CF731E struct {
	numbers []int64
}

func (g *CF731E) read(in *reader) {
	n := in.count(&cf731eCount, &cf731eNumbers)
	g.numbers = in.int64s(&cf731eNumbers, n, g.numbers)
}

func (g *CF731E) answer(out *fastio.Writer) {
	out.Int64(solve.FunnyGameScore(g.numbers))
	out.WriteByte('\n')
}

func (g *CF731E) report(out *record.Writer) {
	count, score := solve.FunnyGameMove(g.numbers)
	out.Int("score", score).Open("move").Int("merge", int64(count)).Close()
}

func (g *CF731E) explain(say narrator) {
	count, score := solve.FunnyGameMove(g.numbers)
	var points int64
	for _, number := range g.numbers[:count] {
		points += number
	}
	say.line("The first player's lead will be %d.", score)
	say.line("The first move scores %d, and the rest of the game gives the second player a lead of %d.", points, points-score)
	say.move(true, "merge the first %d numbers", count)
}
