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
	"poj1704": func(in Scanner, out *bufio.Writer) { POJ1704(in.Int, out) },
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
func (in Scanner) Int() int {
	v, err := strconv.Atoi(in.Word())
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
