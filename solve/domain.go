package solve

// require panics if an argument is outside a function's domain.
func require(holds bool, need string) {
	if !holds {
		panic("solve: " + need)
	}
}
