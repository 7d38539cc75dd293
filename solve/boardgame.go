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
	diagonalSteps := second.X
	if second.Y > diagonalSteps {
		diagonalSteps = second.Y
	}
	return first.X <= diagonalSteps-first.Y || first.X <= second.X && first.Y <= second.Y
}
