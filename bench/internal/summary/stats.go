package summary

import (
	"math"
	"slices"
)

// An Estimate is a figure and its 95% interval. Too few samples leave that unbounded.
type Estimate struct{ Value, Low, High float64 }

// IsBounded reports whether e has an interval.
func (e Estimate) IsBounded() bool { return e.High-e.Low < math.Inf(1) }

// Median is NaN for no values.
func Median(values []float64) float64 {
	if len(values) == 0 {
		return math.NaN()
	}
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}

// Ratio is the median of a over that of b. Its interval is Hodges and Lehmann's,
// from the ratios of every value of a to every value of b.
func Ratio(a, b []float64) Estimate {
	var ratios []float64
	for _, x := range a {
		for _, y := range b {
			ratios = append(ratios, x/y)
		}
	}
	slices.Sort(ratios)
	return withInterval(Median(a)/Median(b), ratios, math.Sqrt(float64(len(ratios)*(len(a)+len(b)+1))/12))
}

// PairedRatio is the typical ratio of a[i] to b[i], and the chance that it would be
// so far above 1 by luck alone. Both come from Wilcoxon's signed-rank test, for which a
// few rounds that were disturbed count for little.
func PairedRatio(a, b []float64) (ratio Estimate, p float64) {
	var means []float64 // geometric, of every two ratios: the Walsh averages
	for i := range a {
		for j := range i + 1 {
			means = append(means, math.Sqrt(a[i]/b[i]*a[j]/b[j]))
		}
	}
	slices.Sort(means)
	n, count := float64(len(a)), float64(len(means))
	deviation := math.Sqrt(count * (2*n + 1) / 12)
	notAbove, _ := slices.BinarySearch(means, math.Nextafter(1, 2))
	return withInterval(Median(means), means, deviation), math.Erfc((count/2-float64(notAbove))/deviation/math.Sqrt2) / 2
}

// withInterval takes the interval from sorted ratios, given the standard deviation of
// how many of them lie below the true ratio.
func withInterval(value float64, ratios []float64, deviation float64) Estimate {
	rank := int(float64(len(ratios))/2 - 1.96*deviation)
	if rank < 1 {
		return Estimate{value, math.Inf(-1), math.Inf(1)}
	}
	return Estimate{value, min(value, ratios[rank-1]), max(value, ratios[len(ratios)-rank])}
}
