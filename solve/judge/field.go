package judge

import (
	"math"
	"strconv"
)

// A field is a number of the input, or a list of like numbers.
type field struct {
	name      string
	accepted  span // what the method is right for
	statement span // what the problem's statement allows; binding only if strict
}

// A span is a range of integers, both ends included.
type span struct{ low, high int64 }

const (
	maxUint32 = math.MaxUint32
	maxInt64  = math.MaxInt64
)

func (s span) holds(v int64) bool { return s.low <= v && v <= s.high }

func (s span) String() string { return formatBound(s.low) + " to " + formatBound(s.high) }

func formatBound(v int64) string {
	if v == maxInt64 {
		return "2^63-1"
	}
	return strconv.FormatInt(v, 10)
}
