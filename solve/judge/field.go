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
	paired    bool // whether the list is of pairs
}

// A span is a range of integers, both ends included.
type span struct{ low, high int64 }

const (
	maxUint32 = math.MaxUint32
	maxInt64  = math.MaxInt64

	maxList    = 1e8      // numbers in a list
	maxWords   = 1e7      // words in a list
	maxLetters = 1e8      // letters in a list of words
	maxWord    = 64 << 20 // letters in a word, as fastio allows
)

// upTo returns f with a bound that depends on the input.
func (f field) upTo(high int) field {
	f.accepted.high = int64(high)
	if f.statement.high > int64(high) {
		f.statement.high = int64(high)
	}
	return f
}

func (s span) holds(v int64) bool { return s.low <= v && v <= s.high }

func (s span) String() string { return formatBound(s.low) + " to " + formatBound(s.high) }

func formatBound(v int64) string {
	if v == maxInt64 {
		return "2^63-1"
	}
	return strconv.FormatInt(v, 10)
}
