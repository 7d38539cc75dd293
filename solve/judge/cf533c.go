package judge

import (
	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/solve"
	"github.com/nimsum/nimsum/solve/internal/record"
)

var (
	cf533cXP = field{name: "xp", accepted: span{0, maxInt64}, statement: span{0, 1e5}}
	cf533cYP = field{name: "yp", accepted: span{0, maxInt64}, statement: span{0, 1e5}}
	cf533cXV = field{name: "xv", accepted: span{0, maxInt64}, statement: span{0, 1e5}}
	cf533cYV = field{name: "yv", accepted: span{0, maxInt64}, statement: span{0, 1e5}}
)

var cf533cManual = manual{
	rules: `Two pawns race to (0, 0). Polycarp starts, and steps left or down. Vasiliy may
also step diagonally. Nobody may step onto the other pawn or to a negative
coordinate, and either may pass.`,
	input:    "xp yp xv yv: Polycarp's cell and Vasiliy's, different and neither (0, 0).",
	output:   `"Polycarp" or "Vasiliy", the winner.`,
	solution: "Polycarp wins if xp + yp <= max(xv, yv), or if xp <= xv and yp <= yv.",
	origin:   "Codeforces 533C.",
	fields:   []*field{&cf533cXP, &cf533cYP, &cf533cXV, &cf533cYV},
	example:  "1 4 3 3\n",
	answer:   "Vasiliy\n",
}

// CF533C solves Codeforces 533C, Board Game.
type CF533C struct {
	first, second solve.Point
}

func (g *CF533C) read(in *reader) {
	g.first = solve.Point{X: in.number(&cf533cXP), Y: in.number(&cf533cYP)}
	g.second = solve.Point{X: in.number(&cf533cXV), Y: in.number(&cf533cYV)}
	if g.first == g.second {
		in.refuse("both pawns are on (%d, %d)", g.first.X, g.first.Y)
	}
	if origin := (solve.Point{}); g.first == origin || g.second == origin {
		in.refuse("a pawn is already on (0, 0)")
	}
}

func (g *CF533C) answer(out *fastio.Writer) {
	out.WriteString(pick(solve.BoardGameWins(g.first, g.second), "Polycarp\n", "Vasiliy\n"))
}

func (g *CF533C) report(out *record.Writer) {
	to, ok := solve.BoardGameMove(g.first, g.second)
	out.Winner(ok)
	if ok {
		out.Open("move").Int("x", to.X).Int("y", to.Y).Close()
	}
}

func (g *CF533C) explain(say narrator) {
	to, ok := solve.BoardGameMove(g.first, g.second)
	diagonalSteps := g.second.X
	if g.second.Y > diagonalSteps {
		diagonalSteps = g.second.Y
	}
	say.line("%s wins.", pick(ok, "Polycarp, who starts,", "Vasiliy, who goes second,"))
	say.line("Steps needed in a free race: Polycarp %d, Vasiliy %d.", uint64(g.first.X)+uint64(g.first.Y), diagonalSteps)
	switch {
	case g.first.X <= diagonalSteps-g.first.Y:
		say.line("Polycarp needs no more steps, and moves first, so he gets there first.")
	case ok:
		say.line("Polycarp is slower, but he is behind on neither axis, so he can keep in Vasiliy's way.")
	default:
		say.line("Vasiliy is faster, and is ahead in %s, so Polycarp cannot block him.", pick(g.second.X < g.first.X, "x", "y"))
	}
	say.move(ok, "step to (%d, %d)", to.X, to.Y)
}
