package summary

import (
	"math"
	"strings"
	"testing"
)

func TestTheSummary(t *testing.T) {
	slow, quick := []float64{10, 11, 12, 13, 14}, []float64{1, 2, 3, 4, 5}
	var text strings.Builder
	Print(&text, []Result{
		{"Solve", "workload=many", "mine", quick, 0},
		{"Solve", "workload=many", "naive", slow, 24},
		{"Ladder", "workload=many", "naive", slow, 0},
		{"Ladder", "workload=many", "scanner", quick, 0},
		{"Ladder", "workload=many", "prealloc", quick, 0},
		{"Ladder", "workload=many", "radix", slow, 0},
		{"Slice", "workload=many", "naive", slow, 1000},
		{"Slice", "workload=many", "portable", quick, 0},
		{"Alone", "", "", slow, math.NaN()},
	})
	got := strings.Join(strings.Fields(text.String()), " ")
	for _, want := range []string{
		"naive mine many 12 s, 24 allocs 4.0× (2.4 to 12×), 0 allocs", "warm buffers",
		"scanner 4.0× 4.0× (2.4 to 12×)", "slice 4.0× (2.4 to 12×) 12 s → 3 s 1000 → 0 4.0× 1.0×, level (", "sort 1.00× 0.25× (",
	} {
		if !strings.Contains(got, want) || strings.Contains(got, "Alone") {
			t.Errorf("no %q in\n%s", want, &text)
		}
	}
	for line := range strings.Lines(text.String()) {
		if line != "\n" && line[0] != ' ' {
			t.Errorf("benchstat might read %q", line)
		}
	}
}

// The machine slows down threefold, and the step gains a steady 8%.
func TestRatiosAreTakenWithinEachRound(t *testing.T) {
	f := Family{{Impl: "naive", Seconds: []float64{108, 216, 324, 108, 216, 324}}, {Impl: "mine", Seconds: []float64{100, 200, 300, 100, 200, 300}}}
	if got := gain(f.Speed("", "mine", "naive")); got != "1.08× (1.08 to 1.08×)" {
		t.Error(got)
	}
}
