package judge

import (
	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/solve"
	"github.com/nimsum/nimsum/solve/internal/record"
)

var (
	cf455bCount   = field{name: "n", accepted: span{1, maxWords}, statement: span{1, 1e5}}
	cf455bRounds  = field{name: "k", accepted: span{1, maxInt64}, statement: span{1, 1e9}}
	cf455bWords   = field{name: "words", accepted: span{1, maxWord}, statement: span{1, 1e5}}
	cf455bLetters = field{name: "all words", accepted: span{1, maxLetters}, statement: span{1, 1e5}}
)

var cf455bManual = manual{
	rules: `In a round the players append letters in turn, keeping the text a prefix of a
listed word. Whoever is stuck loses the round and starts the next. Only round k
counts.`,
	input:  "n and k, then n words of a-z. The limits of words are on their length.",
	output: `"First" or "Second", the winner of round k.`,
	solution: `First wins if a round's starter can force a win, and either can also force a
loss or k is odd.`,
	origin:  "Codeforces 455B.",
	fields:  []*field{&cf455bCount, &cf455bRounds, &cf455bWords, &cf455bLetters},
	example: "2 4\nnim\nsum\n",
	answer:  "Second\n",
}

// CF455B solves Codeforces 455B, A Lot of Games.
type CF455B struct {
	games  solve.LotOfGames
	list   wordList
	rounds int64
}

func (g *CF455B) read(in *reader) {
	n := in.count(&cf455bCount, &cf455bWords)
	g.rounds = in.number(&cf455bRounds)
	g.list.read(in, &cf455bWords, n, int(in.bounds(&cf455bLetters).high))
}

func (g *CF455B) answer(out *fastio.Writer) {
	out.WriteString(pick(g.games.Round(g.list.words).Wins(g.rounds), "First\n", "Second\n"))
}

func (g *CF455B) report(out *record.Writer) {
	letter, ok := g.games.Move(g.list.words, g.rounds)
	out.Winner(ok)
	if ok {
		out.Open("move").Letter("letter", letter).Close()
	}
}

func (g *CF455B) explain(say narrator) {
	round := g.games.Round(g.list.words)
	letter, ok := g.games.Move(g.list.words, g.rounds)
	say.winner(ok)
	say.line("Whoever starts a round %s force a win, and %s force a loss. Round %d counts.",
		pick(round.CanWin, "can", "cannot"), pick(round.CanLose, "can", "cannot"), g.rounds)
	switch {
	case !round.CanWin:
		say.line("So the first player loses every round, and has to start the next.")
	case g.rounds == 1:
		say.line("So the first player simply wins this one.")
	case round.CanLose:
		say.line("So the first player loses on purpose, to keep the start, and wins the last round.")
	default:
		say.line("So each starter wins, and the start alternates: the %s player has round %d.", pick(ok, "first", "second"), g.rounds)
	}
	say.move(ok, "open with %c, to %s", letter, pick(g.rounds > 1 && round.CanLose, "lose this round and start the next", "win this round"))
}
