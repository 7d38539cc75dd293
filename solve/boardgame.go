package solve

// A Point is a cell of a board.
type Point struct{ X, Y int64 }

// BoardGameWins reports whether the first player wins Codeforces 533C. Two pawns
// race to (0, 0) and may not share a cell. The first steps left or down, the
// second also diagonally, and either may pass.
//
// The first pawn wins if it is no further than the second in a free race, or if
// it is nowhere behind, for then it can keep in the second's way. Otherwise the
// second pawn cannot be blocked, and is faster.
//
// The pawns must be on different cells other than (0, 0), with no negative
// coordinate. It takes O(1) time.
func BoardGameWins(first, second Point) bool {
	requirePawns(first, second)
	diagonalSteps := second.X
	if second.Y > diagonalSteps {
		diagonalSteps = second.Y
	}
	winsRace := first.X <= diagonalSteps-first.Y // X+Y could overflow
	canBlock := first.X <= second.X && first.Y <= second.Y
	return winsRace || canBlock
}

// BoardGameMove returns the cell that the first pawn should step to: one from
// which it still wins after every reply. It never passes, so it makes progress.
// Its domain and cost are those of BoardGameWins.
func BoardGameMove(first, second Point) (to Point, ok bool) {
	requirePawns(first, second)
	for _, to := range [...]Point{{first.X - 1, first.Y}, {first.X, first.Y - 1}} {
		if to.isOnBoard() && to != second && winsAfterEveryReply(to, second) {
			return to, true
		}
	}
	return Point{}, false
}

func requirePawns(first, second Point) {
	onBoard := first.isOnBoard() && second.isOnBoard()
	atHome := first == Point{} || second == Point{}
	require(onBoard && !atHome && first != second,
		"the Board Game needs two different cells, neither (0, 0) nor negative")
}

func winsAfterEveryReply(first, second Point) bool {
	var home Point
	if first == home {
		return true
	}
	x, y := second.X, second.Y
	for _, reply := range [...]Point{{x, y}, {x - 1, y}, {x, y - 1}, {x - 1, y - 1}} {
		if !reply.isOnBoard() || reply == first {
			continue
		}
		if reply == home || !BoardGameWins(first, reply) {
			return false
		}
	}
	return true
}

func (p Point) isOnBoard() bool { return p.X >= 0 && p.Y >= 0 }
