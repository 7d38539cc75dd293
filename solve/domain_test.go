package solve

import (
	"fmt"
	"strings"
	"testing"
)

func TestOutsideTheDomainPanicsWithAMessage(t *testing.T) {
	one := []uint32{1}
	for i, call := range []func(){
		func() { StaircaseSum([]uint32{3, 3}) },
		func() { StaircaseMove([]uint32{0}) },
		func() { NamingCompanyMove(nil, nil) },
		func() { NamingCompany(make([]byte, 2), []byte("ab"), []byte("a")) },
		func() { GameWithPowersSum(1 << 34) },
		func() { GameWithPowersMove(0) },
		func() { BoardGameWins(Point{1, 1}, Point{1, 1}) },
		func() { BoardGameWins(Point{1, 1}, Point{}) },
		func() { BoardGameMove(Point{-1, 1}, Point{1, 1}) },
		func() { GameOfParityWins(one, 2) },
		func() { GameOfParityMove(one, 0) },
		func() { LiegesSum(one, 0) },
		func() { new(WarriorAndArcher).Distance(one) },
		func() { new(WarriorAndArcher).Move(nil) },
		func() { Round{}.Wins(0) },
		func() { AliceAndBobTurns(nil) },
		func() { AliceAndBobTurns([]uint32{2, 2}) },
		func() { FunnyGameScore([]int64{1}) },
		func() { PolandBallWins(1, 1, 2) },
		func() { SpiderMan(nil, one) },
		func() { SpiderManMove([]uint32{0}) },
		func() { PaintingMove(0) },
		func() { new(GreatParty).CountWins(make([]int64, 1), one, []Range{{0, 2}}) },
		func() { new(GreatParty).CountWins(make([]int64, 1), one, []Range{{1, 0}}) },
		func() { new(GreatParty).CountWins(nil, one, []Range{{0, 1}}) },
		func() { new(DexterinasLab).WinChance(0, []uint32{million}) },
		func() { new(DexterinasLab).WinChance(1, one) },
		func() { new(DexterinasLab).WinChance(1, nil) },
		func() { new(Berzerk).Solve(2, [2][]uint32{one, {2}}) },
		func() { new(Berzerk).Solve(2, [2][]uint32{nil, one}) },
		func() { new(Berzerk).Solve(2, [2][]uint32{one, {0}}) },
	} {
		func() {
			defer func() {
				if message := fmt.Sprint(recover()); !strings.HasPrefix(message, "solve: ") {
					t.Errorf("call %d: got %s", i, message)
				}
			}()
			call()
		}()
	}
}
