// Package octal tabulates octal games, subtraction games among them, proves their periods
// and finds their winning moves.
package octal

import (
	"errors"
	"fmt"
	"sort"
	"strings"
)

// A Game is an octal game: a move takes some amount from a heap, and for each
// amount the rules say how many heaps may be left.
type Game struct {
	rules    []rule // by increasing amount
	canSplit bool   // whether one of them can leave two heaps
	tail     tail   // for the amounts above theirs
}

type rule struct {
	amount int
	leaves byte // an octal digit
}

// The bits of an octal digit.
const (
	noHeap = 1 << iota
	oneHeap
	twoHeaps
)

const (
	maxDigits = 64
	maxAmount = 1_000_000
)

// Parse returns the game with an octal code, as grundy.Octal describes it.
func Parse(code string) (Game, error) {
	whole, digits, found := strings.Cut(code, ".")
	if whole == "" {
		whole = "0"
	}
	digits, recurring, hasBrackets := strings.Cut(digits, "(")
	goodBrackets := !hasBrackets || len(recurring) > 1 && strings.HasSuffix(recurring, ")")
	recurring = strings.TrimSuffix(recurring, ")")
	goodWhole := whole == "0" || whole == "4"
	goodDigits := digits+recurring != "" && strings.Trim(digits+recurring, "01234567") == ""
	if !found || !goodWhole || !goodDigits || !goodBrackets {
		return Game{}, fmt.Errorf("%.70q is not an octal code such as 0.77 or 4.(3): 0 or 4, a point, and digits from 0 to 7, the last of which may recur", code)
	}
	if count := len(digits + recurring); count > maxDigits {
		return Game{}, fmt.Errorf("the code has %d digits, over the limit of %d", count, maxDigits)
	}
	var g Game
	if strings.Trim(recurring, "0") != "" {
		g.tail = tail{1 + len(digits), recurring}
	}
	for amount, digit := range []byte(whole + digits) {
		if digit != '0' {
			g.rules = append(g.rules, rule{amount, digit - '0'})
			g.canSplit = g.canSplit || (digit-'0')&twoHeaps != 0
		}
	}
	return g, nil
}

// Subtraction returns the game in which a move takes one of the amounts, which
// must be from 1 to a million.
func Subtraction(amounts ...int) (Game, error) {
	var g Game
	for _, amount := range amounts {
		if amount < 1 || amount > maxAmount {
			return Game{}, fmt.Errorf("the amount %d is outside range 1 to %d", amount, maxAmount)
		}
		g.rules = append(g.rules, rule{amount, noHeap | oneHeap})
	}
	if len(amounts) == 0 {
		return Game{}, errors.New("a subtraction game needs an amount")
	}
	sort.Slice(g.rules, func(i, j int) bool { return g.rules[i].amount < g.rules[j].amount })
	return g, nil
}

// OpenSubtraction is Subtraction, where a move may also take any amount from least up.
func OpenSubtraction(least int, amounts ...int) (Game, error) {
	g, err := Subtraction(append(amounts, least)...)
	g.rules = g.rules[:sort.Search(len(g.rules), func(i int) bool { return g.rules[i].amount >= least })]
	g.tail = tail{least, "3"}
	return g, err
}

// Recurs reports whether a move can take amounts without limit.
func (g Game) Recurs() bool { return g.tail.digits != "" }

// reach is the most that a move takes, but for those of the tail.
func (g Game) reach() int {
	if len(g.rules) == 0 {
		return 0
	}
	return g.rules[len(g.rules)-1].amount
}
