package summary

import (
	"math"
	"testing"
)

// The expected figures are from tables of the Mann-Whitney and signed-rank distributions.
func TestIntervals(t *testing.T) {
	near := func(got, want Estimate) bool {
		return math.Abs(got.Value-want.Value)+math.Abs(got.Low-want.Low)+math.Abs(got.High-want.High) < 1e-3
	}
	if got := Ratio([]float64{8, 10, 12, 14}, []float64{1, 2, 2, 4}); !near(got, Estimate{5.5, 2, 14}) {
		t.Errorf("four and four samples: got %v", got)
	}
	if got := Ratio([]float64{1, 2, 3}, []float64{1, 2, 3}); got.IsBounded() {
		t.Errorf("three and three samples: got %v", got)
	}
	ones := []float64{1, 1, 1, 1, 1, 1, 1, 1}
	got, p := PairedRatio([]float64{1. / 4, 1, 4, 16, 64, 256, 1024, 4096}, ones)
	if !near(got, Estimate{32, 1, 1024}) || p < 0.005 || p > 0.025 {
		t.Errorf("eight pairs: got %v and p = %g", got, p)
	}
	if got, _ := PairedRatio(ones[:5], ones[:5]); got.IsBounded() {
		t.Errorf("five pairs: got %v", got)
	}
}
