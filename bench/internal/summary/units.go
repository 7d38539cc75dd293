package summary

import (
	"fmt"
	"math"
)

// Time writes seconds in a unit that suits them.
func Time(seconds float64) string {
	if seconds >= 99.95 {
		return fmt.Sprintf("%.0f s", seconds)
	}
	for _, unit := range []string{"s", "ms", "µs"} {
		if seconds >= 0.9995 {
			return fmt.Sprintf("%.3g %s", seconds, unit)
		}
		seconds *= 1000
	}
	return fmt.Sprintf("%.3g ns", seconds)
}

// Multiple writes how many times as fast one thing is as another.
func Multiple(ratio float64) string {
	switch {
	case ratio >= 9.95:
		return fmt.Sprintf("%.0f×", ratio)
	case ratio >= 1.995:
		return fmt.Sprintf("%.1f×", ratio)
	case ratio >= 0.0995:
		return fmt.Sprintf("%.2f×", ratio)
	}
	return fmt.Sprintf("%.2g×", ratio)
}

// Number writes a count or a metric, with no exponent if it is large.
func Number(value float64) string {
	if math.Abs(value) >= 999.5 {
		return fmt.Sprintf("%.0f", value)
	}
	return fmt.Sprintf("%.3g", value)
}

// Worded leaves NaN empty.
func Worded(value float64, word func(float64) string) string {
	if math.IsNaN(value) {
		return ""
	}
	return word(value)
}
