package solve

import (
	"testing"

	"github.com/nimsum/nimsum/solve/search"
)

type row struct {
	numbers [6]int64
	n       int
}

func rowOf(numbers []int64) (r row) {
	r.n = copy(r.numbers[:], numbers)
	return r
}

func (r row) merge(count int) (next row, sum int64) {
	for _, number := range r.numbers[:count] {
		sum += number
	}
	return rowOf(append([]int64{sum}, r.numbers[count:r.n]...)), sum
}

var funnyRules = search.Scored[row]{
	Moves: func(r row, play func(row, int64)) {
		for count := 2; count <= r.n; count++ {
			play(r.merge(count))
		}
	},
	End: func(row) int64 { return 0 },
}

func funnyRows() [][]int64 { return lists[int64](2, 6, -3e9, -7, 0, 2, 5e9) }

func TestFunnyGame(t *testing.T) {
	agree(t, funnyRows(),
		func(numbers []int64) int64 { return funnyRules.Value(rowOf(numbers)) },
		FunnyGameScore,
		func(numbers []int64) int64 { return FunnyGameScore(append([]int64{0}, numbers...)) }, // taking one number
		func(numbers []int64) int64 { return int64(int32(FunnyGameScore(numbers))) })
}
