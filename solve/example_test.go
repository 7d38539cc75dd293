package solve_test

import (
	"fmt"

	"github.com/nimsum/nimsum/solve"
)

func ExampleStaircaseSum() {
	fmt.Println(solve.StaircaseSum([]uint32{3, 4}))    // no gap inside the pair: lost
	fmt.Println(solve.StaircaseSum([]uint32{2, 4, 7})) // gaps 1 and 2: won
	// Output:
	// 0
	// 3
}

func ExampleStaircase_Sum() {
	var stairs solve.Staircase
	fmt.Println(stairs.Sum([]uint32{7, 2, 4}))
	// Output: 3 true
}
