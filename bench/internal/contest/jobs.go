package main

import "os"

// The benchmark also pastes the body of solve into the template, so it must come last.
func solve() {
	n := in.Int()
	switch os.Args[1] {
	case "sums", "long-sums":
		for ; n > 0; n-- {
			out.IntLine(in.Int() + in.Int())
		}
	case "println":
		for ; n > 0; n-- {
			out.Println(in.Int() + in.Int())
		}
	case "array":
		xor := 0
		for _, v := range in.IntSlice(n) {
			xor ^= v
		}
		out.IntLine(xor)
	case "edges":
		reversed := make([][2]int, n)
		for i := range reversed {
			from, to := in.Int(), in.Int()
			reversed[i] = [2]int{to, from}
		}
		out.Println(reversed)
	case "words":
		words := make([]string, n)
		for i := range words {
			words[i] = in.Word()
		}
		out.Println(words[n/2])
	case "grid":
		out.Println(in.Grid(n))
	case "floats":
		for ; n > 0; n-- {
			out.Float64(in.Float64()/7, 9)
			out.WriteByte('\n')
		}
	case "sort":
		list := in.IntSlice(n)
		RadixSort(list)
		out.Ints(list)
	case "order":
		out.Ints(RadixOrder(in.IntSlice(n)))
	}
}
