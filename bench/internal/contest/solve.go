package main

import (
	"os"

	"github.com/nimsum/nimsum/fastio"
)

// The benchmark also pastes the body of solve into each template, so it must come last.
func solve(in *fastio.Scanner, out *fastio.Writer) {
	switch os.Args[1] {
	case "sum":
		for lines := in.Int(); lines > 0; lines-- {
			out.Println(in.Int() + in.Int())
		}
	case "edges":
		load := make([]int, in.Int())
		for edges := in.Int(); edges > 0; edges-- {
			from, to, weight := in.Int(), in.Int(), in.Int()
			load[from] ^= weight
			load[to] ^= weight
		}
		out.Println(load)
	case "queries":
		cells := make([]int, in.Int())
		for queries := in.Int(); queries > 0; queries-- {
			if kind, i := in.Word(), in.Int(); kind == "set" {
				cells[i] = in.Int()
			} else {
				out.Println(i, cells[i])
			}
		}
	}
}
