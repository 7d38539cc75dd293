// Naive is the baseline as a process: the textbook solution of the problem that
// its argument names.
package main

import (
	"os"

	"github.com/nimsum/nimsum/bench/internal/textbook"
)

func main() { textbook.Solve(os.Args[1], os.Stdin, os.Stdout) }
