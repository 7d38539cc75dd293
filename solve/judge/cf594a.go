package judge

import (
	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/solve"
	"github.com/nimsum/nimsum/solve/internal/record"
)

var (
	cf594aCount  = field{name: "n", accepted: span{2, maxList}, statement: span{2, 2e5}}
	cf594aPoints = field{name: "points", accepted: span{0, maxUint32}, statement: span{0, 1e9}}
)

var cf594aManual = manual{
	rules: `The players strike out one of n points on a line in turn until two remain. The
first wants them close, the second far apart.`,
	input:    "n, which is even; then n distinct points, in any order.",
	output:   "The distance between the last two.",
	solution: "The narrowest span of n/2 + 1 neighbouring points.",
	origin:   "Codeforces 594A.",
	fields:   []*field{&cf594aCount, &cf594aPoints},
	example:  "4\n20 3 11 9\n",
	answer:   "8\n",
}

// CF594A solves Codeforces 594A, Warrior and Archer.
type CF594A struct {
	duel     solve.WarriorAndArcher
	points   []uint32 // sorted
	distance uint32
}

func (g *CF594A) read(in *reader) {
	n := in.count(&cf594aCount, &cf594aPoints)
	if n%2 == 1 {
		in.refuse("n is %d, but must be even", n)
	}
	g.points = in.uint32s(&cf594aPoints, n, g.points)
	g.distance = g.duel.Distance(g.points)
	in.expectDistinct(&cf594aPoints, g.points)
}

func (g *CF594A) answer(out *fastio.Writer) {
	out.Uint64(uint64(g.distance))
	out.WriteByte('\n')
}

func (g *CF594A) report(out *record.Writer) {
	out.Int("distance", int64(g.distance))
	if point, ok := g.duel.Move(g.points); ok {
		out.Open("move").Int("strike", int64(point)).Close()
	}
}

func (g *CF594A) explain(say narrator) {
	start, half := 0, len(g.points)/2
	for g.points[start+half]-g.points[start] != g.distance {
		start++
	}
	say.line("The final distance will be %d: the narrowest span of %d neighbouring points is from %d to %d.",
		g.distance, half+1, g.points[start], g.points[start+half])
	if half > 1 {
		say.line("The first player strikes all outside it. The second strikes the median, which allows no less.")
	}
	if point, ok := g.duel.Move(g.points); ok {
		say.move(ok, "strike the point %d, which lies outside it", point)
	} else {
		say.line("Only two are left, so there is no move to make.")
	}
}
