// Contest does a typical task, one value a call, with fastio or as contestants do without it.
//
//	contest sum|edges|queries naive|fscan|byteloop|nimsum
package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"

	"github.com/nimsum/nimsum/bench/internal/textbook"
	"github.com/nimsum/nimsum/fastio"
)

func main() {
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	appended := func(v int, after byte) {
		out.Write(append(strconv.AppendInt(out.AvailableBuffer(), int64(v), 10), after))
	}
	switch os.Args[2] {
	case "nimsum":
		fastio.Run(solve)
	case "naive":
		in := textbook.NewScanner(os.Stdin)
		solveWith(in.Int, in.Word, appended)
	case "byteloop":
		number, word := textbook.ByteLoop(os.Stdin)
		solveWith(func() int { return int(number()) }, word, appended)
	case "fscan":
		in, number, word := bufio.NewReader(os.Stdin), 0, ""
		solveWith(
			func() int { fmt.Fscan(in, &number); return number },
			func() string { fmt.Fscan(in, &word); return word },
			func(v int, after byte) { fmt.Fprint(out, v); out.WriteByte(after) })
	}
}

// solveWith is solve for the baselines.
func solveWith(number func() int, word func() string, write func(v int, after byte)) {
	switch os.Args[1] {
	case "sum":
		for lines := number(); lines > 0; lines-- {
			write(number()+number(), '\n')
		}
	case "edges":
		load := make([]int, number())
		for edges := number(); edges > 0; edges-- {
			from, to, weight := number(), number(), number()
			load[from] ^= weight
			load[to] ^= weight
		}
		for _, v := range load {
			write(v, ' ')
		}
	case "queries":
		cells := make([]int, number())
		for queries := number(); queries > 0; queries-- {
			if kind, i := word(), number(); kind == "set" {
				cells[i] = number()
			} else {
				write(i, ' ')
				write(cells[i], '\n')
			}
		}
	}
}
