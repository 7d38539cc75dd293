package judge

import (
	"fmt"
	"io"
	"strings"
)

// shownItems is how much of a long list an explanation spells out.
const shownItems = 12

// A narrator writes the sentences that explanations have in common.
type narrator struct{ out io.Writer }

func (n narrator) line(format string, args ...interface{}) {
	fmt.Fprintf(n.out, format+"\n", args...)
}

func (n narrator) winner(firstWins bool) {
	n.line("The %s player wins.", pick(firstWins, "first", "second"))
}

// nimSum shows count values, and their XOR.
func (n narrator) nimSum(what string, count int, sum uint32, value func(i int) uint32) {
	var shown []string
	for i := 0; i < count && i < shownItems; i++ {
		shown = append(shown, fmt.Sprint(value(i)))
	}
	if count > shownItems {
		shown = append(shown, fmt.Sprintf("and %d more", count-shownItems))
	}
	n.line("The %s: %s. Their nim-sum (XOR) is %d.", what, pick(count > 0, strings.Join(shown, " "), "none"), sum)
}

// move describes the move to play, if ok.
func (n narrator) move(ok bool, format string, args ...interface{}) {
	if ok {
		n.line("Move: "+format+".", args...)
	} else {
		n.line("No move wins.")
	}
}

// clipped returns a word, or the start and the length of a long one.
func clipped(word []byte) string {
	const longestWhole, shownLetters = 60, 40
	if len(word) > longestWhole {
		return fmt.Sprintf("%s... (%d letters)", word[:shownLetters], len(word))
	}
	return string(word)
}
