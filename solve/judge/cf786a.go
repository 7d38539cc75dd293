package judge

import (
	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/solve"
	"github.com/nimsum/nimsum/solve/internal/grow"
	"github.com/nimsum/nimsum/solve/internal/record"
)

var (
	cf786aCells  = field{name: "n", accepted: span{2, 2e5}, statement: span{2, 7000}}
	cf786aCount  = field{name: "k", accepted: span{1, 2e5 - 1}, statement: span{1, 6999}}
	cf786aFirst  = field{name: "first", accepted: span{1, 2e5 - 1}, statement: span{1, 6999}}
	cf786aSecond = field{name: "second", accepted: span{1, 2e5 - 1}, statement: span{1, 6999}}
)

var cf786aManual = manual{
	rules: `A token is on a ring of cells 1 to n. A turn advances it by one of the mover's
own steps. Landing on cell 1 wins, and endless play is better than losing.`,
	input: "n; then for the first player and the second: k, and k distinct steps below n.",
	output: `Two lines of "Win", "Lose" or "Loop" for the cells 2 to n: when the first
player starts, and when the second does.`,
	solution: `Work backwards from cell 1. A cell is won if some step leads to a lost one, lost
if every step leads to a won one, and otherwise endless.`,
	origin:  "Codeforces 786A.",
	fields:  []*field{&cf786aCells, &cf786aCount, &cf786aFirst, &cf786aSecond},
	example: "4\n1 1\n2 1 2\n",
	answer:  "Lose Lose Win\nWin Win Win\n",
}

// CF786A solves Codeforces 786A, Berzerk.
type CF786A struct {
	berzerk  solve.Berzerk
	steps    [2][]uint32
	seen     []bool
	outcomes [2][]solve.Outcome
}

func (g *CF786A) read(in *reader) {
	n := int(in.number(&cf786aCells))
	count := cf786aCount.upTo(n - 1)
	lists := [...]field{cf786aFirst.upTo(n - 1), cf786aSecond.upTo(n - 1)}
	for player := range lists {
		list := &lists[player]
		k := in.count(&count, list)
		g.steps[player] = in.uint32s(list, k, g.steps[player])
		g.seen = grow.Zeroed(g.seen, n)
		for _, step := range g.steps[player] {
			if g.seen[step] {
				in.refuseRepeat(list, step)
			}
			g.seen[step] = true
		}
	}
	g.outcomes = g.berzerk.Solve(n, g.steps)
}

func (g *CF786A) answer(out *fastio.Writer) {
	for _, outcomes := range g.outcomes {
		for cell := 1; cell < len(outcomes); cell++ {
			if cell > 1 {
				out.WriteByte(' ')
			}
			out.WriteString(outcomes[cell].String())
		}
		out.WriteByte('\n')
	}
}

func (g *CF786A) report(out *record.Writer) {
	moves := g.berzerk.Moves()
	for player, name := range [...]string{"first", "second"} {
		out.Open(name).OpenList("outcomes")
		for _, outcome := range g.outcomes[player][1:] {
			out.Text(record.Item, outcome.String())
		}
		out.CloseList().OpenList("steps")
		for _, step := range moves[player][1:] {
			out.Int(record.Item, int64(step))
		}
		out.CloseList().Close()
	}
}

func (g *CF786A) explain(say narrator) {
	moves := g.berzerk.Moves()
	for player, outcomes := range g.outcomes {
		var counts [3]int
		for _, outcome := range outcomes[1:] {
			counts[outcome]++
		}
		say.line("If the %s player starts: cells won %d, lost %d, endless %d.",
			pick(player == 0, "first", "second"), counts[solve.Win], counts[solve.Lose], counts[solve.Loop])
		for cell := 1; cell < len(outcomes) && cell <= shownItems; cell++ {
			if step := int(moves[player][cell]); step > 0 {
				say.line("  cell %d: %s; move %d, to cell %d.", cell+1, outcomes[cell], step, (cell+step)%len(outcomes)+1)
			} else {
				say.line("  cell %d: Lose; every step lets the other player win.", cell+1)
			}
		}
		if len(outcomes)-1 > shownItems {
			say.line("  cells not shown: %d.", len(outcomes)-1-shownItems)
		}
	}
}
