package fastio_test

import (
	"fmt"
	"os"
	"strings"

	"github.com/nimsum/nimsum/fastio"
)

func ExampleRun() {
	fastio.Run(func(in *fastio.Scanner, out *fastio.Writer) {
		for in.More() {
			a, b := in.Int(), in.Int()
			out.Println(a + b)
		}
	})
}

func ExampleScanner() {
	in := fastio.NewScanner(strings.NewReader("3\n10 20 30\nTwo words\n4x"))
	fmt.Println(in.IntSlice(in.Int()))
	fmt.Println(in.Line())
	fmt.Println(in.Int(), in.Err() != nil)
	// Output:
	// [10 20 30]
	// Two words
	// 0 true
}

func ExampleWriter_Println() {
	out := fastio.NewWriter(os.Stdout)
	out.Println("Case", 1, []int{2, 3}, []string{"x"}, 1e21, []byte("#."), true, int64(5))
	out.YesNo(false)
	out.YesNo(true)
	out.Flush()
	// Output:
	// Case 1 2 3 x 1000000000000000000000 #. true 5
	// No
	// Yes
}
