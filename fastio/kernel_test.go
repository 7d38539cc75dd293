package fastio

import (
	"flag"

	"github.com/nimsum/nimsum/internal/codepath"
)

var onlyKernel = flag.String("kernel", "", "test only this code path, such as avx2")

// eachKernel calls test on each code path that this processor can take.
func eachKernel(test func(name string)) {
	for _, path := range codepath.All() {
		if *onlyKernel == "" || *onlyKernel == path.String() {
			defer codepath.Use(path)()
			test(path.String())
		}
	}
}
