package bench

import (
	"flag"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nimsum/nimsum/bench/internal/summary"
)

// A task is an operation on size bytes, and the check of what it has done.
type task struct {
	size       int
	run, check func()
}

// A rival sets up its task. It gets the benchmark to fail.
type rival = impl[func(b *testing.B) task]

// compete times the rivals of a row. Unless go test's pattern may leave some out, they take turns
// in short slices, so that drift in the machine's speed hits them alike.
func compete(b *testing.B, rivals []rival) {
	length, err := time.ParseDuration(flag.Lookup("test.benchtime").Value.String())
	if !runsEveryImpl || err != nil {
		each(b, rivals, func(b *testing.B, setUp func(*testing.B) task) {
			t := setUp(b)
			measure(b, t.size, t.run)
			t.check()
		})
		return
	}
	rivals = slices.DeleteFunc(slices.Clone(rivals), func(r rival) bool { return !isSelected(b, r.name) })
	var matches [][]*tally // one for each -count
	for i, r := range rivals {
		count := 0
		b.Run("impl="+r.name, func(b *testing.B) {
			isNewCount := b.N == 1 // go test calls again with ever more, up to mostIterations
			if isNewCount {
				count++
			}
			if count > len(matches) {
				matches = append(matches, takeTurns(b, rivals, length))
				b.ResetTimer()
			}
			matches[count-1][i].report(b, isNewCount)
		})
	}
	if len(rivals) == 0 {
		b.SkipNow()
	}
}

const mostIterations = 1e9 // that go test asks for

// A tally is what a task has cost, slice by slice.
type tally struct {
	task
	seconds              []float64 // of an operation, in each slice
	calls, allocs, bytes uint64
}

// takeTurns gives each rival about that much time on average.
func takeTurns(b *testing.B, rivals []rival, length time.Duration) (tallies []*tally) {
	for _, r := range rivals {
		tallies = append(tallies, &tally{task: r.run(b)})
	}
	leastRounds, budget := 1, length*time.Duration(len(rivals))
	if isFirstRun {
		leastRounds = 3
	}
	if isFirstRun && strings.HasPrefix(b.Name(), "BenchmarkLadder") {
		budget *= 2 // its steps are small, and its slices long
	}
	if strings.HasPrefix(b.Name(), "BenchmarkSlice") { // or an idle core would collect naive's garbage for it
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	}
	order := slices.Clone(tallies)
	for round, start := 0, time.Now(); round < leastRounds || time.Since(start) < budget; round++ {
		for _, t := range order {
			t.takeSlice()
		}
		slices.Reverse(order)
	}
	for _, t := range tallies {
		t.check()
	}
	return tallies
}

func (t *tally) takeSlice() {
	const length = 10 * time.Millisecond
	before, calls, start := memoryStats(), 0, time.Now()
	for ; time.Since(start) < length || calls == 0; calls++ {
		t.run()
	}
	elapsed, after := time.Since(start), memoryStats()
	t.seconds = append(t.seconds, elapsed.Seconds()/float64(calls))
	t.calls += uint64(calls)
	t.allocs += after.Mallocs - before.Mallocs
	t.bytes += after.TotalAlloc - before.TotalAlloc
	if after.TotalAlloc-before.TotalAlloc > strayBytes {
		runtime.GC() // so that no other rival pays for this one's garbage
	}
}

// report has go test print the median slice.
func (t *tally) report(b *testing.B, isNew bool) {
	seconds, allocs := summary.Median(t.seconds), float64(t.allocs/t.calls)
	if b.N == mostIterations {
		//lint:ignore SA3001 the line should give the iterations that were timed
		b.N = int(t.calls)
	}
	b.ReportAllocs()
	b.ReportMetric(1e9*seconds, "ns/op")
	b.ReportMetric(float64(t.size)/1e6/seconds, "MB/s")
	b.ReportMetric(float64(t.bytes/t.calls), "B/op")
	b.ReportMetric(allocs, "allocs/op")
	if isNew {
		record(b, allocs, t.seconds...)
	}
}
