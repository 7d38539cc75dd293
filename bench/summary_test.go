package bench

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/nimsum/nimsum/bench/internal/summary"
)

// results are kept for the summary, in the order that they ran.
var results []summary.Result

// record notes what an operation has cost in the rounds that b has just timed.
func record(b *testing.B, allocs float64, seconds ...float64) {
	name, impl, _ := strings.Cut(strings.TrimPrefix(b.Name(), "Benchmark"), "/impl=")
	family, row, _ := strings.Cut(name, "/")
	if len(cpuList()) > 1 {
		row += fmt.Sprintf(" (-cpu %d)", runtime.GOMAXPROCS(0))
	}
	i := slices.IndexFunc(results, func(r summary.Result) bool { return r.Family == family && r.Row == row && r.Impl == impl })
	if i < 0 {
		i = len(results)
		results = append(results, summary.Result{Family: family, Row: row, Impl: impl})
	}
	results[i].Seconds = append(results[i].Seconds, seconds...)
	results[i].Allocs = max(results[i].Allocs, allocs)
}
