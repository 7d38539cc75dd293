// Naive is the baseline as a process: POJ 1704 with bufio.Scanner and sort.Ints.
package main

import (
	"os"

	"github.com/nimsum/nimsum/bench/internal/textbook"
)

func main() { textbook.Solve("poj1704", os.Stdin, os.Stdout) }
