package solve

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
)

func panicOf(call func()) (message string) {
	defer func() { message = fmt.Sprint(recover()) }()
	call()
	return ""
}

func TestOutsideTheDomainPanicsWithTheRule(t *testing.T) {
	one, word := []uint32{1}, []byte("a")
	for rule, calls := range map[string][]func(){
		"positive, strictly increasing cells": {
			func() { StaircaseSum([]uint32{3, 3}) },
			func() { StaircaseSum([]uint32{4, 3}) },
			func() { StaircaseMove([]uint32{4, 3}) },
			func() { StaircaseMove([]uint32{0}) },
		},
		"two hands of one length, not empty": {func() { NamingCompanyMove(nil, nil) }},
		"three slices of one length":         {func() { NamingCompany(make([]byte, 2), []byte("ab"), word) }},
		"n from 1 to 2^34-1": {
			func() { GameWithPowersSum(1 << 34) },
			func() { GameWithPowersMove(0) },
		},
		"two different cells": {
			func() { BoardGameWins(Point{1, 1}, Point{1, 1}) },
			func() { BoardGameWins(Point{1, 1}, Point{}) },
			func() { BoardGameMove(Point{-1, 1}, Point{1, 1}) },
		},
		"k from 1 to len(numbers)": {
			func() { GameOfParityWins(one, 2) },
			func() { GameOfParityMove(one, 0) },
		},
		"a positive k": {
			func() { LiegesSum(one, 0) },
			func() { LiegesMove(one, -1) },
			func() { Round{}.Wins(0) },
			func() { new(LotOfGames).Move(nil, 0) },
		},
		"letters a to z": {
			func() { new(LotOfGames).Round([][]byte{word, []byte("Ab")}) },
			func() { new(LotOfGames).Move([][]byte{[]byte("{")}, 1) },
		},
		"a positive, even number of points": {
			func() { new(WarriorAndArcher).Distance(one) },
			func() { new(WarriorAndArcher).Move(nil) },
		},
		"one number or more": {func() { AliceAndBobTurns(nil) }},
		"distinct numbers": {
			func() { AliceAndBobTurns([]uint32{2, 2, 8}) },
			func() { AliceAndBobMove([]uint32{2, 8, 2}) },
		},
		"positive numbers":    {func() { AliceAndBobTurns([]uint32{8, 0, 2}) }},
		"two numbers or more": {func() { FunnyGameScore([]int64{1}) }},
		"sum to less than 2^61": {
			func() { FunnyGameScore([]int64{1 << 60, -1 << 60}) },
			func() { FunnyGameMove([]int64{math.MinInt64, math.MinInt64}) },
			func() { FunnyGameScore(slices.Repeat([]int64{1 << 60}, 16)) },
		},
		"from 0 to min(n, m) shared words": {func() { PolandBallWins(1, 1, 2) }},
		"no word twice": {
			func() { new(PolandBall).Move([][]byte{word, word}, nil) },
			func() { new(PolandBall).Move(nil, [][]byte{nil, nil}) },
		},
		"a place in wins": {
			func() { SpiderMan(nil, one) },
			func() { new(GreatParty).CountWins(nil, one, []Range{{0, 1}}) },
		},
		"positive heaps": {
			func() { SpiderMan(make([]bool, 1), []uint32{0}) },
			func() { SpiderManMove([]uint32{0}) },
		},
		"a positive side": {func() { PaintingMove(0) }},
		"positive piles": {
			func() { GreatPartyWins([]uint32{0}) },
			func() { GreatPartyMove([]uint32{1, 0}) },
			func() { new(GreatParty).CountWins(make([]int64, 1), []uint32{0}, []Range{{0, 1}}) },
		},
		"queries within the piles": {
			func() { new(GreatParty).CountWins(make([]int64, 1), one, []Range{{0, 2}}) },
			func() { new(GreatParty).CountWins(make([]int64, 1), one, []Range{{1, 0}}) },
		},
		"a positive n, and millionths that sum to a million": {
			func() { new(DexterinasLab).WinChance(0, []uint32{million}) },
			func() { new(DexterinasLab).WinChance(1, one) },
			func() { new(DexterinasLab).WinChance(1, nil) },
		},
		"steps from 1 to n-1": {
			func() { new(Berzerk).Solve(2, [2][]uint32{one, {2}}) },
			func() { new(Berzerk).Solve(2, [2][]uint32{one, {0}}) },
		},
		"a step for each player": {func() { new(Berzerk).Solve(2, [2][]uint32{nil, one}) }},
		"steps to be distinct":   {func() { new(Berzerk).Solve(3, [2][]uint32{one, {1, 2, 1}}) }},
		"n below 2^30":           {func() { new(Berzerk).Solve(1<<30, [2][]uint32{one, one}) }},
		"a Solve before Moves": {
			func() { new(Berzerk).Moves() },
			func() {
				var berzerk Berzerk
				berzerk.Solve(2, [2][]uint32{one, one})
				panicOf(func() { berzerk.Solve(3, [2][]uint32{one, {1, 1}}) })
				berzerk.Moves()
			},
		},
		"Loop, Win or Lose": {func() { _ = Outcome(3).String() }},
	} {
		for i, call := range calls {
			if message := panicOf(call); !strings.HasPrefix(message, "solve: ") || !strings.Contains(message, rule) {
				t.Errorf("%s, call %d: got %s", rule, i, message)
			}
		}
	}
}

func TestTheEdgesOfTheDomain(t *testing.T) {
	if !PolandBallWins(math.MaxInt, math.MaxInt, 1) {
		t.Error("PolandBall: the longest lists, with one shared word, are lost")
	}
	if got := FunnyGameScore([]int64{-1 << 60, 1 - 1<<60}); got != 1-1<<61 {
		t.Errorf("the Funny Game: got %d", got)
	}
	numbers := []uint32{10, 4}
	if larger, smaller, ok := AliceAndBobMove(numbers); larger != 10 || smaller != 4 || !ok || numbers[0] != 10 {
		t.Errorf("Alice and Bob: got %d, %d, %t, and left %v", larger, smaller, ok, numbers)
	}
}

func TestBerzerkMovesOutliveTheCallersSteps(t *testing.T) {
	var berzerk Berzerk
	steps := []uint32{2}
	berzerk.Solve(200, [2][]uint32{steps, steps})
	steps[0] = 4
	if got := berzerk.Moves()[0][1]; got != 2 {
		t.Errorf("got step %d, want 2", got)
	}
}
