// Package compat stands in for what Go has gained since 1.18, the version that the
// portable packages keep to.
package compat

// Min is the builtin min of Go 1.21.
func Min(a, b int) int {
	if a > b {
		return b
	}
	return a
}
