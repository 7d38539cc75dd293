//go:build !purego

package codepath

// NEON is the vector unit of ARMv8.0.
const NEON = Portable + 1

var names = [...]string{"portable", "neon"}

// Go's own runtime needs NEON, so there is nothing to ask.
const best = NEON
