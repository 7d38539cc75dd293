package solve

// PaintingWins reports whether the first player wins Codeforces 630R, where a
// turn paints a cell of an n×n board that shares no side with a painted one.
//
// A cell and its mirror image through the centre never share a side, so a move
// can always be answered by its image. On an odd board the first player takes
// the centre and then answers; on an even board the second player does.
//
// n must be positive. It takes O(1) time.
func PaintingWins(n int64) bool {
	require(n > 0, "painting needs a positive side")
	return n%2 == 1
}

// PaintingMove returns the centre cell, counting from 0.
func PaintingMove(n int64) (cell Point, ok bool) { return Point{n / 2, n / 2}, PaintingWins(n) }
