package grundy_test

import (
	"fmt"

	"github.com/nimsum/nimsum/solve/grundy"
)

// This rediscovers the pattern of Codeforces 603C. A move takes one item, or turns
// a pile of 2x into k piles of x.
func ExampleTable() {
	lieges := func(k int) []uint32 {
		return grundy.Table(24, func(pile int, leave func(...int)) {
			if pile > 0 {
				leave(pile - 1)
			}
			if pile > 0 && pile%2 == 0 {
				halves := make([]int, k)
				for i := range halves {
					halves[i] = pile / 2
				}
				leave(halves...)
			}
		})
	}
	fmt.Printf("%v %+v\n", lieges(2), grundy.Observe(lieges(2)))
	fmt.Println(lieges(3))
	// Output:
	// [0 1 2 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1] {Length:2 Start:3 Proved:false}
	// [0 1 0 1 2 0 2 0 1 0 1 0 1 0 1 0 2 0 1 0 2 0 1 0 2]
}

// A move takes at most half of a heap.
func ExampleFindPattern() {
	values := grundy.Table(200, func(heap int, leave func(...int)) {
		for taken := 1; 2*taken <= heap; taken++ {
			leave(heap - taken)
		}
	})
	rule := grundy.FindPattern(values)
	fmt.Println(rule)
	fmt.Println(rule.At(1e18 - 1))
	// Output:
	// A recurrence on the digits in base 2:
	//   g(2k) = k
	//   g(2k+1) = g(k)
	// This is observed, not proved: 4 values fixed it, and 197 more bear it out.
	// 1907348632812 true
}

func ExampleGame_Search() {
	kayles, _ := grundy.Octal("0.77")
	_, period := kayles.Search(1000, nil)
	fmt.Printf("%+v\n", period)
	// Output: {Length:12 Start:71 Proved:true}
}

func ExampleMex() {
	fmt.Println(grundy.Mex(0, 1, 1, 3, 99))
	// Output: 2
}
