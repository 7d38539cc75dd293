// Package checker compares a program's output with the right one, as a judge does.
package checker

import (
	"bytes"
	"fmt"
	"math"
	"strconv"
)

// tolerance is the absolute error that a decimal may have. Only cf717d has one.
const tolerance = 1e-6

// Compare returns nil if got and want have the same tokens, with decimals within the
// tolerance. Otherwise its error says where they first differ.
func Compare(got, want []byte) error {
	if bytes.Equal(got, want) {
		return nil
	}
	gotTokens, wantTokens := bytes.Fields(got), bytes.Fields(want)
	for i, right := range wantTokens {
		if i == len(gotTokens) {
			return fmt.Errorf("the output ends where token %d, %.40q, should be", i+1, right)
		} else if !sameToken(gotTokens[i], right) {
			return fmt.Errorf("token %d is %.40q, and should be %.40q", i+1, gotTokens[i], right)
		}
	}
	if len(gotTokens) > len(wantTokens) {
		return fmt.Errorf("the output goes on after the answer, with %.40q", gotTokens[len(wantTokens)])
	}
	return nil
}

func sameToken(got, want []byte) bool {
	if !bytes.Contains(want, []byte(".")) {
		return bytes.Equal(got, want)
	}
	x, errX := strconv.ParseFloat(string(got), 64)
	y, errY := strconv.ParseFloat(string(want), 64)
	// The slack is for rounding, so that an error of just the tolerance passes.
	return bytes.Equal(got, want) || errX == nil && errY == nil && math.Abs(x-y) <= tolerance+1e-15
}
