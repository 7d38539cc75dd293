// Package textbook solves each problem the usual way, with the standard library
// alone. These are the baselines of the benchmarks, and second opinions for the
// tests. They assume valid input.
package textbook

import (
	"bufio"
	"io"
	"strconv"
)

// Solve answers an input of the named problem.
func Solve(problem string, r io.Reader, w io.Writer) {
	out := bufio.NewWriter(w)
	defer out.Flush()
	solutions[problem](NewScanner(r), out)
}

var solutions = map[string]func(in Scanner, out *bufio.Writer){
	"poj1704":     func(in Scanner, out *bufio.Writer) { POJ1704(in.Int, out) },
	"great-party": greatParty,
	"cf794c":      cf794c,
	"cf786a":      cf786a,
	"cf768e":      cf768e,
	"cf755b":      cf755b,
	"cf731e":      cf731e,
	"cf717d":      cf717d,
	"cf705b":      cf705b,
	"cf630r":      cf630r,
	"cf603c":      cf603c,
	"cf533c":      cf533c,
	"cf549c":      cf549c,
	"cf346a":      cf346a,
	"cf455b":      cf455b,
	"cf594a":      cf594a,
	"cf317d":      cf317d,
}

// A Scanner is bufio.Scanner split into words, with strconv.
type Scanner struct{ *bufio.Scanner }

// NewScanner returns a Scanner that allows long words.
func NewScanner(r io.Reader) Scanner {
	in := bufio.NewScanner(r)
	in.Buffer(nil, 64<<20)
	in.Split(bufio.ScanWords)
	return Scanner{in}
}

// Word reads a word.
func (in Scanner) Word() string {
	in.Scan()
	return in.Text()
}

// Int reads a number.
func (in Scanner) Int() int { return must(strconv.Atoi(in.Word())) }

// Int64 reads a number that may not fit in an int.
func (in Scanner) Int64() int64 {
	if strconv.IntSize == 64 {
		return int64(in.Int()) // Atoi is the quicker
	}
	return must(strconv.ParseInt(in.Word(), 10, 64))
}

// Float64 reads a decimal number.
func (in Scanner) Float64() float64 { return must(strconv.ParseFloat(in.Word(), 64)) }

func (in Scanner) ints(n int) []int {
	values := make([]int, n)
	for i := range values {
		values[i] = in.Int()
	}
	return values
}

func must[T int | int64 | float64](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func either(condition bool, ifTrue, ifFalse string) string {
	if condition {
		return ifTrue
	}
	return ifFalse
}
