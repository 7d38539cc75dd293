package gen_test

import (
	"fmt"

	"github.com/nimsum/nimsum/solve/gen"
)

func ExampleShapes() {
	for _, shape := range gen.Shapes("cf603c") {
		fmt.Printf("%s: %q\n", shape.Name, shape.Text(gen.Tiny, 1))
	}
	// Output:
	// random: "1 1\n4\n"
	// doubled: "1 1\n2\n"
	// nearly-lost: "3 2\n8 12 6\n"
}

func ExampleBoards() {
	boards := gen.Boards{Count: 2, Least: 3, Most: 5, Cells: 20}
	fmt.Printf("%s", boards.Text(1))
	// Output:
	// 2
	// 3
	// 12 14 11
	// 5
	// 17 14 8 12 1
}
