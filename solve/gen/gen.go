// Package gen makes valid inputs from a seed. The same seed gives the same
// input on every machine.
package gen
