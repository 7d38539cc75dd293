// Contest does the everyday job that its argument names, with packages fastio and radix.
package main

import (
	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/solve/radix"
)

// These have the names that the template gives them.
var (
	in  *fastio.Scanner
	out *fastio.Writer

	RadixSort  = radix.Sort[int]
	RadixOrder = radix.Order[int]
)

func main() {
	fastio.Run(func(scanner *fastio.Scanner, writer *fastio.Writer) {
		in, out = scanner, writer
		solve()
	})
}
