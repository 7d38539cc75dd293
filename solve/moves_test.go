package solve

import (
	"math/bits"
	"slices"
	"testing"

	"github.com/nimsum/nimsum/internal/testutil"
	"github.com/nimsum/nimsum/solve/internal/chains"
	"github.com/nimsum/nimsum/solve/search"
)

// checkMove fails unless a move is offered exactly when one wins, and play, which
// makes it, gives a position that the rules allow and that is lost.
func checkMove[P comparable](t *testing.T, rules wonOrLost[P], from P, ok bool, play func() P) {
	t.Helper()
	options := optionsOf(rules, from)
	if want := rules.Wins(from) && len(options) > 0; ok != want {
		t.Fatalf("%v: ok is %t, want %t", from, ok, want)
	}
	if ok && (!slices.Contains(options, play()) || rules.Wins(play())) {
		t.Fatalf("%v: the move to %v is illegal or loses", from, play())
	}
}

// wonOrLost is a *search.Game or a signOf.
type wonOrLost[P comparable] interface{ Wins(P) bool }

// optionsOf returns the positions that one move leads to.
func optionsOf[P comparable](rules wonOrLost[P], from P) (options []P) {
	if scored, ok := rules.(signOf[P]); ok {
		scored.Moves(from, func(next P, _ int64) { options = append(options, next) })
	} else {
		rules.(*search.Game[P]).Moves(from, func(next P) { options = append(options, next) })
	}
	return options
}

// signOf is a scored game that is won by any lead.
type signOf[P comparable] struct{ *search.Scored[P] }

func (s signOf[P]) Wins(p P) bool { return s.Value(p) > 0 }

// checkScoringMove fails unless a move is legal and attains the game's value.
func checkScoringMove[P comparable](t *testing.T, rules *search.Scored[P], from, to P, points int64) {
	t.Helper()
	if !slices.Contains(optionsOf(signOf[P]{rules}, from), to) || points-rules.Value(to) != rules.Value(from) {
		t.Fatalf("%v: the move to %v is illegal or not the best", from, to)
	}
}

func TestStaircaseMove(t *testing.T) {
	for s := range strip(1 << 13) {
		move, ok := StaircaseMove(s.cells())
		checkMove(t, &staircaseRules, s, ok, func() strip { return s ^ 1<<(move.From-1) ^ 1<<(move.To-1) })
	}
}

func TestGreatPartyMove(t *testing.T) {
	for _, piles := range partyPositions() {
		move, ok := GreatPartyMove(piles)
		checkMove(t, &partyRules, bagOf(piles), ok, func() bag {
			next := slices.Clone(piles)
			if next[move.Pile] -= move.Take; move.Onto >= 0 {
				next[move.Onto], next[move.Pile] = next[move.Onto]+next[move.Pile], 0
			}
			return bagOf(slices.DeleteFunc(next, func(pile uint32) bool { return pile == 0 }))
		})
	}
}

func TestNamingCompanyMove(t *testing.T) {
	for _, p := range namingStarts() {
		move := NamingCompanyMove([]byte(p.hands[0]), []byte(p.hands[1]))
		checkScoringMove(t, &namingRules, p, p.put(slices.Index([]byte(p.hands[0]), move.Letter), move.Slot), 0)
	}
}

// Following the moves must win whatever the replies are, which rules out circles.
func TestBerzerkMoves(t *testing.T) {
	var berzerk Berzerk
	eachRing(func(n int, steps [2][]uint32, endings map[berzerkState]search.Ending[berzerkState]) {
		berzerk.Solve(n, steps)
		moves, rules := berzerk.Moves(), berzerkRules(n, steps)
		var starts []berzerkState
		followed := search.Game[berzerkState]{Moves: func(s berzerkState, play func(berzerkState)) {
			if step := moves[s.player][s.cell]; step != 0 {
				play(berzerkState{1 - s.player, (s.cell + int(step)) % n})
			} else {
				rules.Moves(s, play)
			}
		}}
		for cell := range n {
			starts = append(starts, berzerkState{0, cell}, berzerkState{1, cell})
		}
		results := followed.Endings(starts...)
		for _, s := range starts {
			step, value := moves[s.player][s.cell], endings[s].Outcome
			if results[s].Outcome != value || slices.Contains(steps[s.player], step) != (value != search.Loss) {
				t.Fatalf("%d cells, steps %v: %+v takes step %d", n, steps, s, step)
			}
		}
	})
}

func TestGameOfStonesMove(t *testing.T) {
	for _, piles := range stonesPositions() {
		move, ok := GameOfStonesMove(piles)
		checkMove(t, &stonesRules, stonesOf(piles), ok, func() stones { return stonesOf(piles).take(move.Pile, move.Amount) })
	}
}

// Larger piles are too much for a search of the whole game, but not of one pile. The
// slow run goes up to the statement's limit.
func TestGameOfStonesOnEveryPileOfTheStatement(t *testing.T) {
	values := map[stones]uint32{}
	var value func(stones) uint32
	value = func(s stones) uint32 {
		if _, known := values[s]; !known {
			var seen uint64
			for _, next := range optionsOf(&stonesRules, s) {
				seen |= 1 << value(next)
			}
			values[s] = uint32(bits.TrailingZeros64(^seen))
		}
		return values[s]
	}
	for _, piles := range lists(2, 2, through(0, testutil.QuickOrSlow[uint32](36, 60))...) {
		a, b := stonesOf(piles[:1]), stonesOf(piles[1:])
		move, ok := GameOfStonesMove(piles)
		if GameOfStonesSum(piles) != value(a)^value(b) || ok != (value(a) != value(b)) {
			t.Fatalf("%v: wrong sum or verdict", piles)
		}
		if move.Pile == 1 {
			a, b = b, a
		}
		if ok && value(a.take(0, move.Amount)) != value(b) {
			t.Fatalf("%v: %+v loses", piles, move)
		}
	}
}

func TestPolandBallMove(t *testing.T) {
	var lists PolandBall
	for _, v := range vocabularies() {
		word, ok := lists.Move(v.words(0), v.words(1))
		checkMove(t, &polandBallRules, v, ok, func() vocabulary { return v.say(members(uint64(v[0]), 0)[word]) })
	}
}

func TestFunnyGameMove(t *testing.T) {
	for _, numbers := range funnyRows() {
		count, _ := FunnyGameMove(numbers)
		next, points := rowOf(numbers).merge(count)
		checkScoringMove(t, &funnyRules, rowOf(numbers), next, points)
	}
}

func TestSpiderManMove(t *testing.T) {
	for _, heaps := range lists(1, 4, through[uint32](1, 6)...) {
		move, ok := SpiderManMove(heaps)
		checkMove(t, &spiderManRules, bagOf(heaps), ok, func() bag {
			next := append(slices.Clone(heaps), move.Amount)
			next[move.Pile] -= move.Amount
			return bagOf(next)
		})
	}
}

func TestPaintingMove(t *testing.T) {
	for n := int64(1); n <= 5; n++ {
		cell, ok := PaintingMove(n)
		checkMove(t, &paintingRules, canvasOf(n), ok, func() canvas { return canvasOf(n).paint(1 << (8*cell.Y + cell.X)) })
	}
}

func TestLiegesMove(t *testing.T) {
	for k := int64(1); k <= 4; k++ {
		rules := liegesRules(k)
		for _, piles := range liegesPositions(k) {
			pile, split, ok := LiegesMove(piles, k)
			checkMove(t, rules, bagOf(piles), ok, func() bag {
				others, size := bagOf(slices.Delete(slices.Clone(piles), pile, pile+1)), byte(piles[pile])
				if split && size%2 == 0 {
					return others.with(slices.Repeat([]byte{size / 2}, int(k))...)
				} else if split {
					return "an odd pile cannot be split"
				}
				return others.withPiles(size - 1)
			})
		}
	}
}

func TestBoardGameMove(t *testing.T) {
	endings := boardGameRules.Endings(pawnStarts()...)
	for _, p := range pawnStarts() {
		to, ok := BoardGameMove(p.at[0], p.at[1])
		next := pawns{[2]Point{to, p.at[1]}, 1}
		if ok != (endings[p].Outcome == search.Win) ||
			ok && (to == p.at[0] || !slices.Contains(optionsOf(&boardGameRules, p), next) || endings[next].Outcome != search.Loss) {
			t.Fatalf("%v: got %v, %t", p, to, ok)
		}
	}
}

func TestGameOfParityMove(t *testing.T) {
	for k := 1; k <= 8; k++ {
		for _, numbers := range lists[uint32](k, testutil.QuickOrSlow(8, 10), 3, 4) {
			i, ok := GameOfParityMove(numbers, k)
			checkMove(t, signOf[cities]{&parityRules}, cities{bagOf(numbers), k, true}, ok, func() cities {
				return cities{bagOf(slices.Delete(slices.Clone(numbers), i, i+1)), k, false}
			})
		}
	}
}

func TestAliceAndBobMove(t *testing.T) {
	for set := 1; set < 1<<12; set++ {
		larger, smaller, ok := AliceAndBobMove(members(uint64(set), 1))
		checkMove(t, &aliceRules, set, ok, func() int { return set | set>>(larger-1)&(set>>(smaller-1))&1<<(larger-smaller-1) })
	}
}

func TestLotOfGamesMove(t *testing.T) {
	var games LotOfGames
	sets := wordSets()
	for k := int64(1); k <= 4; k++ {
		for _, words := range sets {
			letter, ok := games.Move(words, k)
			checkMove(t, lotOfGamesRules(words), roundState{"", k - 1}, ok, func() roundState { return roundState{string(letter), k - 1} })
		}
	}
}

func TestWarriorAndArcherMove(t *testing.T) {
	var duel WarriorAndArcher
	for _, points := range battlefields() {
		point, ok := duel.Move(members(uint64(points), 0))
		if ok != (bits.OnesCount(points) > 2) {
			t.Fatalf("%b: ok is %t", points, ok)
		} else if ok {
			checkScoringMove(t, &warriorRules, points, points&^(1<<point), 0)
		}
	}
}

func TestGameWithPowersMove(t *testing.T) {
	for n := int64(1); n <= 17; n++ {
		number, ok := GameWithPowersMove(n)
		checkMove(t, &powersRules, 2<<n-2, ok, func() uint64 { return pickPower(2<<n-2, uint32(number)) })
	}
	// Further up, the move must change its own chain's value by the whole sum.
	for n := int64(18); n <= chains.Limit; n += 1 + n/50 {
		number, ok := GameWithPowersMove(n)
		base, exponent := number, 1
		for degree := 2; number>>degree > 0; degree++ {
			if chains.Power(chains.Root(number, degree), degree) == number {
				base, exponent = chains.Root(number, degree), degree
			}
		}
		whole := chain(1)
		for x := base; base > 1 && x <= n/base; x *= base {
			whole = whole<<1 | 1
		}
		if sum := GameWithPowersSum(n); ok != (sum != 0) || ok && (number > n || uint32(whole.value()^whole.pick(exponent).value()) != sum) {
			t.Fatalf("n = %d: got %d, %t", n, number, ok)
		}
	}
}

func TestChainMoves(t *testing.T) {
	for length, value := range chains.Values {
		for target, exponent := range chainMoves[length][:value] {
			if exponent == 0 || int(exponent) > length || (chain(1)<<length-1).pick(int(exponent)).value() != uint8(target) {
				t.Errorf("picking power %d does not leave a chain of %d worth %d", exponent, length, target)
			}
		}
	}
}
