package judge

import (
	"math"
	"strconv"
	"strings"

	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/internal/decode"
	"github.com/nimsum/nimsum/solve"
	"github.com/nimsum/nimsum/solve/internal/record"
)

var (
	cf717dPiles   = field{name: "n", accepted: span{1, maxInt64}, statement: span{1, 1e9}}
	cf717dLargest = field{name: "x", accepted: span{0, 1e6}, statement: span{1, 100}}
	cf717dChances = field{name: "probabilities", accepted: span{0, 1}, statement: span{0, 1}}
)

var cf717dManual = manual{
	rules: "Nim on n piles, whose sizes are drawn independently from 0 to x.",
	input: `n and x; then the probabilities of the sizes 0 to x, which have at most six
decimals and sum to 1.`,
	output: "The probability that the first player wins, to eight decimals.",
	solution: `The first player loses if the sizes XOR to 0. The chance of that is the mean
n-th power of the probabilities' Walsh-Hadamard coefficients.`,
	origin:  "Codeforces 717D.",
	fields:  []*field{&cf717dPiles, &cf717dLargest, &cf717dChances},
	example: "3 1\n0.25 0.75\n",
	answer:  "0.56250000\n",
}

const million = 1_000_000

// CF717D solves Codeforces 717D, Dexterina's Lab.
type CF717D struct {
	lab        solve.DexterinasLab
	piles      int64
	millionths []uint32
}

func (g *CF717D) read(in *reader) {
	g.piles = in.number(&cf717dPiles)
	largest := in.countLess(&cf717dLargest, &cf717dChances, 1)
	g.millionths = g.millionths[:0]
	var total int64
	for size := 0; size <= largest; size++ {
		token := in.decimal(&cf717dChances, size)
		millionths, ok := parseMillionths(decode.BorrowString(token), in.strict)
		if !ok {
			in.refuse("%s is %.40q, not a number from 0 to 1 with at most six decimals", cf717dChances.label(size), token)
		}
		g.millionths = append(g.millionths, millionths)
		total += int64(millionths)
	}
	if total != million {
		in.refuse("the probabilities sum to %.6f, not 1", float64(total)/million)
	}
}

// parseMillionths takes a number from 0 to 1 with at most six decimals. If strict,
// it may have no sign and no exponent.
func parseMillionths(text string, strict bool) (millionths uint32, ok bool) {
	if strict && strings.Trim(text, "0123456789.") != "" {
		return 0, false
	}
	chance, err := strconv.ParseFloat(text, 64)
	inRange := 0 <= chance && chance <= 1 // false for NaN
	if err != nil || !inRange {
		return 0, false
	}
	rounded := math.Round(chance * million)
	return uint32(rounded), rounded/million == chance
}

func (g *CF717D) answer(out *fastio.Writer) {
	out.Float64(g.lab.WinChance(g.piles, g.millionths), 8)
	out.WriteByte('\n')
}

func (g *CF717D) report(out *record.Writer) {
	out.Chance("chance", g.lab.WinChance(g.piles, g.millionths))
}

func (g *CF717D) explain(say narrator) {
	chance := g.lab.WinChance(g.piles, g.millionths)
	say.line("The first player wins with probability %.8f.", chance)
	say.line("They lose only if the nim-sum of the sizes is 0, which has probability %.8f.", 1-chance)
	say.line("There is no move to give, as the piles are not yet drawn.")
}
