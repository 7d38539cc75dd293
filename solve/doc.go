// Package solve decides contest games: plain slices go in, values and moves
// come out, and nothing here does I/O.
//
//	Nim, misère Nim        NimSum, MisereNimWins
//	Staircase Nim          StepsSum; on a strip (POJ 1704), StaircaseSum and Staircase
//	Great Party            GreatPartyWins, GreatParty
//	Codeforces 317D        GameWithPowersSum
//	Codeforces 346A        AliceAndBobTurns
//	Codeforces 455B        LotOfGames
//	Codeforces 533C        BoardGameWins
//	Codeforces 549C        GameOfParityWins
//	Codeforces 594A        WarriorAndArcher
//	Codeforces 603C        LiegesSum
//	Codeforces 630R        PaintingWins
//	Codeforces 705B        SpiderMan
//	Codeforces 717D        DexterinasLab
//	Codeforces 731E        FunnyGameScore
//	Codeforces 755B        PolandBallWins, PolandBall
//	Codeforces 768E        GameOfStonesSum
//	Codeforces 786A        Berzerk
//	Codeforces 794C        NamingCompany
//
// For a game that is not here, see packages grundy and search.
//
// In every game two players alternate and play perfectly. Unless its comment
// says otherwise, the player who cannot move loses. Indexes start at 0.
//
// A function whose name ends in Move returns an optimal first move. In a game that
// is won or lost, ok is false if no move wins.
//
// A function gives the right result, or panics with a message that names the rule that
// its arguments break.
//
// A game that needs scratch space is a type. Its zero value is ready to use, by
// one goroutine at a time, and it allocates only to grow that space.
package solve
