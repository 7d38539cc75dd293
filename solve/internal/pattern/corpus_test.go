package pattern_test

import (
	"fmt"
	"math"
	"math/bits"
	"sync"
	"testing"

	"github.com/nimsum/nimsum/internal/testutil"
	"github.com/nimsum/nimsum/solve/internal/pattern"
)

const shortest, longest, ahead = 30, 2000, 10_000

// byOptions gives the Grundy values of a game whose moves leave one smaller heap. It ignores others.
func byOptions(options func(heap int, leave func(int))) func(n int) []int64 {
	return func(n int) []int64 {
		values, seen := make([]int64, n), make([]int, n+1)
		for heap := range values {
			options(heap, func(left int) {
				if 0 <= left && left < heap {
					seen[values[left]] = heap + 1
				}
			})
			for seen[values[heap]] == heap+1 {
				values[heap]++
			}
		}
		return values
	}
}

// taking is the game whose moves take the amounts next(0), next(next(0)) and so on.
func taking(next func(amount int) int) func(n int) []int64 {
	return byOptions(func(heap int, leave func(int)) {
		for amount := next(0); amount <= heap; amount = next(amount) {
			leave(heap - amount)
		}
	})
}

func subtracting(amounts ...int) func(n int) []int64 {
	return byOptions(func(heap int, leave func(int)) {
		for _, amount := range amounts {
			leave(heap - amount)
		}
	})
}

// byDivisors gives each divisor of the heap to move, which returns what that leaves, or -1.
func byDivisors(move func(heap, divisor int) int) func(n int) []int64 {
	return byOptions(func(heap int, leave func(int)) {
		for d := 1; d*d <= heap; d++ {
			if heap%d == 0 {
				leave(move(heap, d))
				leave(move(heap, heap/d))
			}
		}
	})
}

func onlyIf(isLegal bool, left int) int {
	if isLegal {
		return left
	}
	return -1
}

func leastFactor(n int) int {
	for p := 2; p*p <= n; p++ {
		if n%p == 0 {
			return p
		}
	}
	return n
}

func isPrime(n int) bool { return n > 1 && leastFactor(n) == n }

// primePower returns n without its least prime, and how often that divides it.
func primePower(n int) (rest, exponent int) {
	for p := leastFactor(n); n > 1 && n%p == 0; n /= p {
		exponent++
	}
	return n, exponent
}

// timesTheLast is the game in which the first move may not take all, and each later one at most
// factor times the move before. least[h] is the least winning move from h.
func timesTheLast(factor int) func(n int) []int64 {
	return func(n int) []int64 {
		least, wins := make([]int, n), make([]int64, n)
		least[0] = math.MaxInt32
		for heap := 1; heap < n; heap++ {
			for least[heap] = 1; least[heap-least[heap]] <= factor*least[heap]; {
				least[heap]++
			}
			wins[heap] = bit(least[heap] < heap)
		}
		return wins
	}
}

// wythoffsPartners gives the smaller heap of each losing pair of the game in which a move from both
// heaps may take amounts that differ by less than gap.
func wythoffsPartners(gap int) func(n int) []int64 {
	return func(n int) (smaller []int64) {
		isUsed := map[int64]bool{}
		for heap := int64(0); len(smaller) < n; heap++ {
			if !isUsed[heap] {
				isUsed[heap+int64(gap*len(smaller))] = true
				smaller = append(smaller, heap)
			}
		}
		return smaller
	}
}

func losingAt(heaps func(n int) []int64) func(n int) []int64 {
	return func(n int) []int64 {
		wins := byFormula(func(int64) int64 { return 1 })(n)
		for _, heap := range heaps(n) {
			if heap < int64(n) {
				wins[heap] = 0
			}
		}
		return wins
	}
}

var (
	cf1537D = byDivisors(func(h, d int) int { return onlyIf(d > 1 && d < h, h-d) })
	abc368F = byDivisors(func(_, d int) int { return d })
	root3   = byFormula(func(n int64) int64 { return int64(float64(n) * math.Sqrt(3)) })

	dropAPrime = byDivisors(func(h, d int) int { rest, _ := primePower(d); return onlyIf(rest == 1 && gcd(d, h/d) == 1, h/d) })
	dropAPower = byDivisors(func(h, d int) int { rest, _ := primePower(d); return onlyIf(rest == 1, h/d) })
)

func gcd(a, b int) int {
	if b == 0 {
		return a
	}
	return gcd(b, a%b)
}

func outcomes(table func(n int) []int64) func(n int) []int64 {
	return func(n int) []int64 {
		values := table(n)
		return byFormula(func(heap int64) int64 { return bit(values[heap] != 0) })(n)
	}
}

// corpus has games of all sorts, with a rule and without.
var corpus = map[string]func(n int) []int64{
	"cf1537D": cf1537D, "abc368F": abc368F, "root 3": root3, "drop a prime": dropAPrime, "drop a power": dropAPower,
	"take up to the last": timesTheLast(1), "Fibonacci Nim": timesTheLast(2), "thrice the last": timesTheLast(3), "five times the last": timesTheLast(5),
	"Wythoff": wythoffsPartners(1), "2-Wythoff": wythoffsPartners(2), "3-Wythoff": wythoffsPartners(3), "Wythoff's heaps": losingAt(wythoffsPartners(1)),
	"1,3,4": subtracting(1, 3, 4), "2,5,7": subtracting(2, 5, 7), "2,4,7": subtracting(2, 4, 7), "4,9,12": subtracting(4, 9, 12),
	"1,6,9": subtracting(1, 6, 9), "2,7,8": subtracting(2, 7, 8), "3,7,16": subtracting(3, 7, 16), "1,2,12": subtracting(1, 2, 12), "1,8,27": subtracting(1, 8, 27),
	"squares":          taking(func(a int) int { return a + 2*int(math.Sqrt(float64(a))) + 1 }),
	"powers of 2":      taking(func(a int) int { return max(1, 2*a) }),
	"powers of 3":      taking(func(a int) int { return max(1, 3*a) }),
	"powers of 4":      taking(func(a int) int { return max(1, 4*a) }),
	"2^k-1":            taking(func(a int) int { return 2*a + 1 }),
	"Fibonacci":        taking(func(a int) int { return max(a+1, int(math.Round(float64(a)*math.Phi))) }),
	"triangular":       taking(func(a int) int { return a + int(math.Sqrt(float64(2*a))) + 1 }),
	"a divisor":        byDivisors(func(h, d int) int { return h - d }),
	"a proper divisor": byDivisors(func(h, d int) int { return onlyIf(d < h, h-d) }),
	"a prime divisor":  byDivisors(func(h, d int) int { return onlyIf(isPrime(d), h-d) }),
	"by a prime":       byDivisors(func(h, d int) int { return onlyIf(isPrime(d), h/d) }),
	"by a composite":   byDivisors(func(h, d int) int { return onlyIf(!isPrime(d), h/d) }),
	"cf1370C": byOptions(func(h int, leave func(int)) {
		leave(onlyIf(h > 1, h-1))
		for d := 3; d <= h; d += 2 {
			leave(onlyIf(h%d == 0, h/d))
		}
	}),
	"halve or one":  byOptions(func(h int, leave func(int)) { leave(h - 1); leave(h / 2) }),
	"by 2, 3 or 6":  byOptions(func(h int, leave func(int)) { leave(h / 2); leave(h / 3); leave(h / 6) }),
	"by 2 to 6":     byOptions(func(h int, leave func(int)) { leave(h / 2); leave(h / 3); leave(h / 4); leave(h / 5); leave(h / 6) }),
	"a set bit":     byOptions(func(h int, leave func(int)) { leave(h & (h - 1)) }),
	"its bit count": byOptions(func(h int, leave func(int)) { leave(h - bits.OnesCount(uint(h))); leave(h - 1) }),
	"a digit": byOptions(func(h int, leave func(int)) {
		for rest := h; rest > 0; rest /= 10 {
			leave(h - rest%10)
		}
	}),
	"up to its root": byRange(func(h int) int { return h - int(math.Sqrt(float64(h))) }, func(h int) int { return h }),
	"up to a third":  byRange(func(h int) int { return h - h/3 }, func(h int) int { return h }),
	"up to half":     byRange(func(h int) int { return h - h/2 }, func(h int) int { return h }),
	"at least half":  byRange(func(int) int { return 0 }, func(h int) int { return h / 2 }),
	"3 to 7":         byRange(func(h int) int { return h - 7 }, func(h int) int { return h - 3 }),
	"Kayles":         byCode("0.77"), "Dawson's chess": byCode("0.137"), "Treblecross": byCode("0.007"), "Officers": byCode("0.6"),
	"0.4": byCode("0.4"), "0.17": byCode("0.17"), "0.16": byCode("0.16"), "Guiles": byCode("0.15"), "0.127": byCode("0.127"),
	"cf603c": byMoves(lieges), "cf768e": byFormula(stones), "multiplying": byFormula(multiplying),
}

// Each game is tried with its values, and with only wins and losses.
func TestFewRulesAreWrong(t *testing.T) {
	if testing.Short() {
		t.Skip("fits many tables")
	}
	step := testutil.QuickOrSlow(131, 7)
	var mutex sync.Mutex
	var group sync.WaitGroup
	rules, wrong := 0, map[string][]int{}
	for name, table := range corpus {
		group.Go(func() {
			values := table(1 + longest + ahead)
			for variant, truth := range [][]int64{values, outcomes(func(int) []int64 { return values })(len(values))} {
				for n := shortest + len(name)*len(name)%step; n <= longest; n += step {
					if rule := find(truth[1:1+n], 1); rule != nil {
						isWrong := firstError(rule, truth[:1+n+ahead]) >= 0
						mutex.Lock()
						rules++
						if key := fmt.Sprint(name, " ", variant, " ", rule.Kind()); isWrong {
							wrong[key] = append(wrong[key], n)
						}
						mutex.Unlock()
					}
				}
			}
		})
	}
	group.Wait()
	count := 0
	for _, lengths := range wrong {
		count += len(lengths)
	}
	t.Logf("%d of %d rules are wrong, in %d games: %v", count, rules, len(corpus), wrong)
	if 500*count >= rules || rules < len(corpus)*longest/step {
		t.Error("0.2% or more are wrong, or under half of the tables have a rule")
	}
}

func TestTablesThatInviteAWrongRule(t *testing.T) {
	for _, c := range []struct {
		table func(n int) []int64
		n     int
		kind  string
	}{{outcomes(cf1537D), 500, "sparse"}, {timesTheLast(2), 200, "sparse"}, {root3, 200, ""}} {
		truth := c.table(ahead)
		rule := pattern.Find(pattern.Table{From: pattern.Position{A: 1}, Values: truth[1 : 1+c.n]})
		if (rule == nil) != (c.kind == "") || rule != nil && (rule.Kind() != c.kind || firstError(rule, truth) >= 0) {
			t.Errorf("%d values: got %v", c.n, rule)
		}
	}
}
