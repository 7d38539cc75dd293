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
