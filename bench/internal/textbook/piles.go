package textbook

import (
	"bufio"
	"fmt"
	"math"
	"sort"
)

// greatParty is plain Mo's algorithm, with an array of counts.
func greatParty(in Scanner, out *bufio.Writer) {
	n, q := in.Int(), in.Int()
	keys := make([]int, n+1)
	for i := 1; i <= n; i++ {
		keys[i] = keys[i-1] ^ ((in.Int()-1)<<1 | 1)
	}
	type query struct{ l, r, index int }
	queries := make([]query, q)
	for i := range queries {
		queries[i] = query{in.Int() - 1, in.Int(), i}
	}
	block := int(math.Sqrt(float64(n))) + 1
	sort.Slice(queries, func(i, j int) bool {
		a, b := queries[i], queries[j]
		return a.l/block < b.l/block || a.l/block == b.l/block && a.r < b.r
	})
	counts, answers := make([]int32, 1<<21), make([]int64, q)
	var lost int64
	add := func(i int) {
		lost += int64(counts[keys[i]])
		counts[keys[i]]++
	}
	remove := func(i int) {
		counts[keys[i]]--
		lost -= int64(counts[keys[i]])
	}
	l, r := 0, -1
	for _, query := range queries {
		for ; r < query.r; r++ {
			add(r + 1)
		}
		for ; l > query.l; l-- {
			add(l - 1)
		}
		for ; r > query.r; r-- {
			remove(r)
		}
		for ; l < query.l; l++ {
			remove(l)
		}
		answers[query.index] = int64(r-l)*int64(r-l+1)/2 - lost
	}
	for _, answer := range answers {
		fmt.Fprintln(out, answer)
	}
}

func cf768e(in Scanner, out *bufio.Writer) {
	var values [61]int
	for size := range values {
		for k := 1; k*(k+1)/2 <= size; k++ {
			values[size] = k
		}
	}
	sum := 0
	for range in.Int() {
		sum ^= values[in.Int()]
	}
	out.WriteString(either(sum == 0, "YES\n", "NO\n"))
}

// cf717d raises the matrix of one more pile to the n-th power.
func cf717d(in Scanner, out *bufio.Writer) {
	n, x := in.Int(), in.Int()
	size := 1
	for size <= x {
		size *= 2
	}
	multiply := func(a, b []float64) []float64 {
		product := make([]float64, len(a))
		for row := 0; row < len(a); row += size {
			for k, factor := range a[row : row+size] {
				for column, v := range b[k*size : (k+1)*size] {
					product[row+column] += factor * v
				}
			}
		}
		return product
	}
	step, sums := make([]float64, size*size), make([]float64, size)
	for pile := range x + 1 {
		chance := in.Float64()
		for sum := range size {
			step[sum*size+(sum^pile)] = chance
		}
	}
	sums[0] = 1
	for ; n > 0; n /= 2 {
		if n%2 == 1 {
			sums = multiply(sums, step)
		}
		step = multiply(step, step)
	}
	fmt.Fprintf(out, "%.8f\n", max(0, 1-sums[0]))
}

func cf705b(in Scanner, out *bufio.Writer) {
	odd := false
	for range in.Int() {
		odd = odd != (in.Int()%2 == 0)
		out.WriteString(either(odd, "1\n", "2\n"))
	}
}

func cf603c(in Scanner, out *bufio.Writer) {
	n, k := in.Int(), in.Int()
	var value func(pile int) int
	value = func(pile int) int {
		switch {
		case k%2 == 0 && pile <= 2:
			return pile
		case k%2 == 0:
			return 1 - pile%2
		case pile <= 4:
			return [...]int{0, 1, 0, 1, 2}[pile]
		case pile%2 == 1:
			return 0
		case value(pile/2) == 1:
			return 2
		}
		return 1
	}
	sum := 0
	for range n {
		sum ^= value(in.Int())
	}
	out.WriteString(either(sum != 0, "Kevin\n", "Nicky\n"))
}
