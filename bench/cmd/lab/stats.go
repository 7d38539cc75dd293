package main

import (
	"math"
	"slices"

	"golang.org/x/perf/benchmath"
)

// An estimate is a figure and its 95% interval. Too few samples leave that unbounded.
type estimate struct{ value, low, high float64 }

func (e estimate) isBounded() bool { return e.high-e.low < math.Inf(1) }

func unbounded(value float64) estimate { return estimate{value, math.Inf(-1), math.Inf(1)} }

func sample(values []float64) *benchmath.Sample {
	return benchmath.NewSample(slices.Clone(values), &benchmath.DefaultThresholds)
}

// medianOf is benchstat's summary. Of no values it is NaN.
func medianOf(values []float64) estimate {
	if len(values) == 0 {
		return unbounded(math.NaN())
	}
	summary := benchmath.AssumeNothing.Summary(sample(values), 0.95)
	return estimate{summary.Center, summary.Lo, summary.Hi}
}

// median is NaN for no values.
func median(values []float64) float64 {
	if len(values) == 0 {
		return math.NaN()
	}
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}

// pValue is the chance that samples differ this much by luck alone, by the
// Mann-Whitney test.
func pValue(a, b []float64) float64 { return benchmath.AssumeNothing.Compare(sample(a), sample(b)).P }

// leastPValue is that of two samples of these sizes that lie wholly apart.
func leastPValue(n, m int) float64 {
	if min(n, m) < 2 {
		return 1
	}
	ranks := make([]float64, n+m)
	for i := range ranks {
		ranks[i] = float64(i)
	}
	return pValue(ranks[:n], ranks[n:])
}

// ratioOf is the median of a over that of b. Its interval is Hodges and Lehmann's,
// from the ratios of every value of a to every value of b.
func ratioOf(a, b []float64) estimate {
	var ratios []float64
	for _, x := range a {
		for _, y := range b {
			ratios = append(ratios, x/y)
		}
	}
	slices.Sort(ratios)
	return withInterval(median(a)/median(b), ratios, math.Sqrt(float64(len(ratios)*(len(a)+len(b)+1))/12))
}

// pairedRatioOf is the typical ratio of a[i] to b[i], and the chance that it would be
// so far above 1 by luck alone. Both come from Wilcoxon's signed-rank test, for which a
// few rounds that were disturbed count for little.
func pairedRatioOf(a, b []float64) (ratio estimate, p float64) {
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
	return withInterval(median(means), means, deviation), math.Erfc((count/2-float64(notAbove))/deviation/math.Sqrt2) / 2
}

// withInterval takes the interval from sorted ratios, given the standard deviation of
// how many of them lie below the true ratio.
func withInterval(value float64, ratios []float64, deviation float64) estimate {
	rank := int(float64(len(ratios))/2 - 1.96*deviation)
	if rank < 1 {
		return unbounded(value)
	}
	return estimate{value, min(value, ratios[rank-1]), max(value, ratios[len(ratios)-rank])}
}
