package textbook

import (
	"bufio"
	"fmt"
	"math"
	"slices"
	"sort"
)

func cf731e(in Scanner, out *bufio.Writer) {
	n := in.Int()
	sums := make([]int64, n+1)
	for i := range n {
		sums[i+1] = sums[i] + int64(in.Int())
	}
	best := sums[n]
	for i := n - 1; i >= 2; i-- {
		best = max(best, sums[i]-best)
	}
	fmt.Fprintln(out, best)
}

func cf630r(in Scanner, out *bufio.Writer) { fmt.Fprintln(out, 2-in.Int64()%2) }

func cf533c(in Scanner, out *bufio.Writer) {
	xp, yp, xv, yv := in.Int(), in.Int(), in.Int(), in.Int()
	canBlock := xp <= xv && yp <= yv
	winsRace := xp+yp <= max(xv, yv)
	out.WriteString(either(canBlock || winsRace, "Polycarp\n", "Vasiliy\n"))
}

func cf549c(in Scanner, out *bufio.Writer) {
	n, k := in.Int(), in.Int()
	odds := 0
	for range n {
		odds += in.Int() % 2
	}
	evens, half := n-odds, (n-k)/2
	wins := k%2 == 1 && evens <= half
	if n == k {
		wins = odds%2 == 1
	} else if (n-k)%2 == 1 {
		wins = odds > half && (k%2 == 1 || evens > half)
	}
	out.WriteString(either(wins, "Stannis\n", "Daenerys\n"))
}

func cf346a(in Scanner, out *bufio.Writer) {
	numbers, divisor := in.ints(in.Int()), 0
	for _, number := range numbers {
		for divisor != 0 {
			number, divisor = divisor, number%divisor
		}
		divisor = number
	}
	turns := slices.Max(numbers)/divisor - len(numbers)
	out.WriteString(either(turns%2 == 1, "Alice\n", "Bob\n"))
}

func cf594a(in Scanner, out *bufio.Writer) {
	points := in.ints(in.Int())
	sort.Ints(points)
	best, half := math.MaxInt, len(points)/2
	for i := range half {
		best = min(best, points[i+half]-points[i])
	}
	fmt.Fprintln(out, best)
}

// cf317d walks the chain of each base up to √n.
func cf317d(in Scanner, out *bufio.Writer) {
	values := [...]int{0, 1, 2, 1, 4, 3, 2, 1, 5, 6, 2, 1, 8, 7, 5, 9, 8, 7, 3, 4, 7, 4, 2, 1, 10, 9, 3, 6, 11, 12, 14, 13, 1, 7}
	n := in.Int64()
	isPower := make([]bool, int(math.Sqrt(float64(n)))+2)
	sum, singles := 0, n
	for base := int64(2); base*base <= n; base++ {
		if isPower[base] {
			continue
		}
		length := int64(0)
		for power := base; power <= n; power *= base {
			length++
			if power < int64(len(isPower)) {
				isPower[power] = true
			}
		}
		sum ^= values[length]
		singles -= length
	}
	out.WriteString(either(sum != int(singles%2), "Vasya\n", "Petya\n"))
}

// cf786a searches backwards, one move at a time.
func cf786a(in Scanner, out *bufio.Writer) {
	const loop, win, lose = 0, 1, 2
	type state struct{ player, cell int }
	n := in.Int()
	var steps, outcomes, losingMoves [2][]int
	for player := range 2 {
		steps[player] = in.ints(in.Int())
		outcomes[player] = make([]int, n)
		losingMoves[player] = make([]int, n)
		outcomes[player][0] = lose
	}
	for queue := []state{{0, 0}, {1, 0}}; len(queue) > 0; queue = queue[1:] {
		to, mover := queue[0], 1-queue[0].player
		for _, step := range steps[mover] {
			from := to.cell - step
			if from < 0 {
				from += n
			}
			if outcomes[mover][from] != loop {
				continue
			}
			if outcomes[to.player][to.cell] == lose {
				outcomes[mover][from] = win
			} else {
				losingMoves[mover][from]++
				if losingMoves[mover][from] < len(steps[mover]) {
					continue
				}
				outcomes[mover][from] = lose
			}
			queue = append(queue, state{mover, from})
		}
	}
	for _, row := range outcomes {
		for cell := 1; cell < n; cell++ {
			out.WriteString([...]string{"Loop", "Win", "Lose"}[row[cell]])
			out.WriteString(either(cell < n-1, " ", "\n"))
		}
	}
}
