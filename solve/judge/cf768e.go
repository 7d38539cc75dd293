package judge

import (
	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/solve"
	"github.com/nimsum/nimsum/solve/internal/record"
)

var (
	cf768eCount = field{name: "n", accepted: span{1, maxList}, statement: span{1, 1e6}}
	cf768ePiles = field{name: "piles", accepted: span{1, maxUint32}, statement: span{1, 60}}
)

var cf768eManual = manual{
	rules: `Nim, except that an amount once taken from a pile cannot be taken from that
pile again. Whoever cannot move loses.`,
	input:  "n, then n piles.",
	output: `"YES" if the second player wins, otherwise "NO".`,
	solution: `A pile is worth the largest k with 1 + 2 + ... + k at most its size. The second
player wins if these XOR to 0.`,
	origin:  "Codeforces 768E.",
	fields:  []*field{&cf768eCount, &cf768ePiles},
	example: "2\n3 4\n",
	answer:  "YES\n",
}

// CF768E solves Codeforces 768E, Game of Stones.
type CF768E struct {
	piles []uint32
}

func (g *CF768E) read(in *reader) {
	n := in.count(&cf768eCount, &cf768ePiles)
	g.piles = in.uint32s(&cf768ePiles, n, g.piles)
}

func (g *CF768E) answer(out *fastio.Writer) {
	out.WriteString(pick(solve.GameOfStonesSum(g.piles) != 0, "NO\n", "YES\n"))
}

func (g *CF768E) report(out *record.Writer) {
	move, ok := solve.GameOfStonesMove(g.piles)
	out.Winner(ok)
	if ok {
		out.Open("move").Index("pile", move.Pile).Int("take", int64(move.Amount)).Close()
	}
}

func (g *CF768E) explain(say narrator) {
	move, ok := solve.GameOfStonesMove(g.piles)
	say.winner(ok)
	say.line("A pile is worth the largest k with 1 + 2 + ... + k at most its size.")
	say.nimSum("Grundy values", len(g.piles), solve.GameOfStonesSum(g.piles), func(i int) uint32 {
		return solve.GameOfStonesSum(g.piles[i : i+1])
	})
	say.move(ok, "take %d from pile %d", move.Amount, move.Pile+1)
}
