package judge

import (
	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/solve"
	"github.com/nimsum/nimsum/solve/internal/grow"
	"github.com/nimsum/nimsum/solve/internal/record"
)

var (
	cf794cFirst  = field{name: "first", accepted: span{1, maxWord}, statement: span{1, 3e5}}
	cf794cSecond = field{name: "second", accepted: span{1, maxWord}, statement: span{1, 3e5}}
)

var cf794cManual = manual{
	rules: `Each player owns n letters, and in turn puts one into any free slot of an
n-letter name. The first wants the name to sort early, the second late.`,
	input: `The first player's letters and the second's: two words of a-z, equally long.
The limits are on their length.`,
	output: "The final name.",
	solution: `Each player uses their best half. While the first's least letter is below the
second's greatest, both fill the front; then both put their worst at the back.`,
	origin:  "Codeforces 794C.",
	fields:  []*field{&cf794cFirst, &cf794cSecond},
	example: "nim\nsum\n",
	answer:  "ium\n",
}

// CF794C solves Codeforces 794C, Naming Company.
type CF794C struct {
	first, second, name []byte
}

func (g *CF794C) read(in *reader) {
	g.first = append(g.first[:0], in.word(&cf794cFirst)...)
	g.second = append(g.second[:0], in.word(&cf794cSecond)...)
	if len(g.first) != len(g.second) {
		in.refuse("the words must be equally long, but have %d and %d letters", len(g.first), len(g.second))
	}
	g.name = grow.Resized(g.name, len(g.first))
	solve.NamingCompany(g.name, g.first, g.second)
}

func (g *CF794C) answer(out *fastio.Writer) {
	out.Write(g.name)
	out.WriteByte('\n')
}

func (g *CF794C) report(out *record.Writer) {
	move := solve.NamingCompanyMove(g.first, g.second)
	out.Word("name", g.name).Open("move").Letter("letter", move.Letter).Index("slot", move.Slot).Close()
}

func (g *CF794C) explain(say narrator) {
	move := solve.NamingCompanyMove(g.first, g.second)
	say.line("The name will be %s.", clipped(g.name))
	switch {
	case len(g.name) == 1:
		say.line("There is only one slot, and one letter to put there.")
	case move.Slot == 0:
		say.line("The first player's smallest letter is below the second's largest, so the front slot is worth taking.")
	default:
		say.line("The first player has no letter below the second's largest, and so leaves the front slot to them.")
	}
	say.move(true, "put %c into slot %d", move.Letter, move.Slot+1)
}
