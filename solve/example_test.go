package solve_test

import (
	"bytes"
	"fmt"

	"github.com/nimsum/nimsum/solve"
)

func ExampleStaircaseSum() {
	fmt.Println(solve.StaircaseSum([]uint32{3, 4}))    // no gap inside the pair: lost
	fmt.Println(solve.StaircaseSum([]uint32{2, 4, 7})) // gaps 1 and 2: won
	// Output:
	// 0
	// 3
}

func ExampleStaircase_Sum() {
	var stairs solve.Staircase
	fmt.Println(stairs.Sum([]uint32{7, 2, 4}))
	// Output: 3 true
}

func ExampleGreatPartyWins() {
	fmt.Println(solve.GreatPartyWins([]uint32{4, 4}), solve.GreatPartyWins([]uint32{4, 4, 1}))
	// Output: false true
}

func ExampleGreatParty_CountWins() {
	var party solve.GreatParty
	wins := make([]int64, 2)
	party.CountWins(wins, []uint32{4, 4, 1}, []solve.Range{{Start: 0, End: 3}, {Start: 0, End: 2}})
	fmt.Println(wins)
	// Output: [5 2]
}

func ExampleNamingCompany() {
	name := make([]byte, 3)
	solve.NamingCompany(name, []byte("nim"), []byte("sum"))
	fmt.Println(string(name))
	// Output: ium
}

func ExampleBerzerk_Solve() {
	var berzerk solve.Berzerk
	outcomes := berzerk.Solve(4, [2][]uint32{{1}, {1, 2}})
	fmt.Println(outcomes[0][1:], outcomes[1][1:])
	// Output: [Lose Lose Win] [Win Win Win]
}

func ExampleGameOfStonesSum() {
	fmt.Println(solve.GameOfStonesSum([]uint32{3, 4})) // each lasts two moves
	// Output: 0
}

func ExamplePolandBall_Shared() {
	var lists solve.PolandBall
	first, second := bytes.Fields([]byte("heap pile")), bytes.Fields([]byte("pile stack"))
	shared, _ := lists.Shared(first, second)
	fmt.Println(shared, solve.PolandBallWins(len(first), len(second), shared))
	// Output: 1 true
}

func ExampleFunnyGameScore() {
	fmt.Println(solve.FunnyGameScore([]int64{5, -1, -9, 2}))
	// Output: 6
}

func ExampleDexterinasLab_WinChance() {
	var lab solve.DexterinasLab
	fmt.Printf("%.4f\n", lab.WinChance(3, []uint32{250_000, 750_000}))
	// Output: 0.5625
}

func ExampleSpiderMan() {
	wins := make([]bool, 3)
	solve.SpiderMan(wins, []uint32{4, 5, 2})
	fmt.Println(wins)
	// Output: [true true false]
}

func ExamplePaintingWins() {
	fmt.Println(solve.PaintingWins(7), solve.PaintingWins(8))
	// Output: true false
}

func ExampleLiegesSum() {
	fmt.Println(solve.LiegesSum([]uint32{6, 8}, 3), solve.LiegesSum([]uint32{6, 8}, 2))
	// Output: 3 0
}

func ExampleBoardGameWins() {
	fmt.Println(solve.BoardGameWins(solve.Point{X: 1, Y: 4}, solve.Point{X: 3, Y: 3}))
	// Output: false
}

func ExampleGameOfParityWins() {
	fmt.Println(solve.GameOfParityWins([]uint32{2, 5, 7, 8}, 3))
	// Output: true
}

func ExampleAliceAndBobTurns() {
	fmt.Println(solve.AliceAndBobTurns([]uint32{10, 4})) // 6, 2 and 8 get added
	// Output: 3
}

func ExampleLotOfGames_Round() {
	var games solve.LotOfGames
	round := games.Round(bytes.Fields([]byte("nim sum")))
	fmt.Println(round.Wins(3), round.Wins(4))
	// Output: true false
}

func ExampleWarriorAndArcher_Distance() {
	var duel solve.WarriorAndArcher
	fmt.Println(duel.Distance([]uint32{20, 3, 11, 9}))
	// Output: 8
}

func ExampleGameWithPowersSum() {
	fmt.Println(solve.GameWithPowersSum(5)) // the chain 2, 4 is worth 2; 1, 3 and 5 are worth 1 each
	// Output: 3
}

func ExampleStaircaseMove() {
	fmt.Println(solve.StaircaseMove([]uint32{1, 3}))
	// Output: {3 2} true
}

func ExampleGreatPartyMove() {
	move, _ := solve.GreatPartyMove([]uint32{26, 25, 22, 17, 3})
	fmt.Printf("%+v\n", move)
	// Output: {Pile:2 Take:7 Onto:4}
}
