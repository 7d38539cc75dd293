package judge

import (
	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/solve"
	"github.com/nimsum/nimsum/solve/internal/record"
)

var (
	cf755bFirstCount  = field{name: "n", accepted: span{1, maxWords}, statement: span{1, 1000}}
	cf755bSecondCount = field{name: "m", accepted: span{1, maxWords}, statement: span{1, 1000}}
	cf755bFirst       = field{name: "first", accepted: span{1, maxWord}, statement: span{1, 500}}
	cf755bSecond      = field{name: "second", accepted: span{1, maxWord}, statement: span{1, 500}}
)

var cf755bManual = manual{
	rules: `A turn says a word that the mover knows and nobody has said. Whoever cannot
move loses.`,
	input: `n and m; the first player's n words; the second's m. Words are of a-z, and no
list holds one twice. The limits of the lists are on a word's length. A list
may have 10^8 letters in all.`,
	output: `"YES" if the first player wins, otherwise "NO".`,
	solution: `Shared words go first. The first player wins if n, plus 1 for an odd count of
shared words, is more than m.`,
	origin:  "Codeforces 755B.",
	fields:  []*field{&cf755bFirstCount, &cf755bSecondCount, &cf755bFirst, &cf755bSecond},
	example: "2 2\nheap\npile\npile\nstack\n",
	answer:  "YES\n",
}

// CF755B solves Codeforces 755B, PolandBall and Game.
type CF755B struct {
	lists         solve.PolandBall
	first, second wordList
	shared        int
}

func (g *CF755B) read(in *reader) {
	n := in.count(&cf755bFirstCount, &cf755bFirst)
	m := in.count(&cf755bSecondCount, &cf755bSecond)
	g.first.read(in, &cf755bFirst, n, maxLetters)
	g.second.read(in, &cf755bSecond, m, maxLetters)
	var repeated []byte
	g.shared, repeated = g.lists.Shared(g.first.words, g.second.words)
	if repeated != nil {
		in.refuse("one of the lists that end here holds %.40q twice", repeated)
	}
}

func (g *CF755B) answer(out *fastio.Writer) {
	out.WriteString(pick(solve.PolandBallWins(len(g.first.words), len(g.second.words), g.shared), "YES\n", "NO\n"))
}

func (g *CF755B) report(out *record.Writer) {
	word, ok := g.lists.Move(g.first.words, g.second.words)
	out.Winner(ok)
	if ok {
		out.Open("move").Word("word", g.first.words[word]).Close()
	}
	out.Int("shared", int64(g.shared))
}

func (g *CF755B) explain(say narrator) {
	word, ok := g.lists.Move(g.first.words, g.second.words)
	say.winner(ok)
	say.line("Words known: %d and %d, of which %d shared. Those are said first.", len(g.first.words), len(g.second.words), g.shared)
	firstTurns := len(g.first.words) - g.shared/2
	secondTurns := len(g.second.words) - (g.shared+1)/2
	say.line("That gives the first player %d turns and the second %d.", firstTurns, secondTurns)
	say.line(pick(ok, "The first has more, so the second runs out first.", "The first has no more, and starts, so runs out first."))
	say.move(ok, "say %s", clipped(g.first.words[word]))
}
