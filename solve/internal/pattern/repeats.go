package pattern

import "github.com/nimsum/nimsum/internal/interval"

// EachRepeat gives visit every distance up to longest, with the first index from which all values
// equal the one that far ahead, until visit returns false. It is the Z-algorithm, run from the end.
//
// In scratch it keeps the matches of distances up to half of the values, or as many as it has room for.
// Any other would be needed only inside a match so long that it proves a period.
func EachRepeat[T uint32 | int64](scratch *[]int32, values []T, longest int, visit func(distance, start int) bool) {
	n := len(values)
	matches := append((*scratch)[:0], 0) // for each distance, how many of the last values equal the one that far back
	defer func() { *scratch = matches }()
	left, right := 0, 0 // the match that reaches furthest back: its distance, and where it ends
	for distance := 1; distance <= longest; distance++ {
		count := 0
		if distance < right && distance-left < len(matches) {
			count = interval.Min(int(matches[distance-left]), right-distance)
		}
		for distance+count < n && values[n-1-count] == values[n-1-count-distance] {
			count++
		}
		if distance <= n/2 || len(matches) < cap(matches) {
			matches = append(matches, int32(count))
		}
		if distance+count > right {
			left, right = distance, distance+count
		}
		if !visit(distance, n-distance-count) {
			return
		}
	}
}
