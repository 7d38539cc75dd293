package search

// require panics if a game breaks a rule of this package.
func require(holds bool, rule string) {
	if !holds {
		panic("search: " + rule)
	}
}

const needMoves = "a game needs a Moves function"

// requireEqualToItself refuses a position that a map could never find again.
func requireEqualToItself[P comparable](position P) {
	same := position
	require(same == position, "a position must be equal to itself, so it cannot hold a NaN")
}
