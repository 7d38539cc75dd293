package solve

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// agree holds a solver to the truth on all positions. Each of the plausible but
// wrong solvers must be caught, which shows that the positions are enough.
func agree[P any, V comparable](t *testing.T, positions []P, truth, solver func(P) V, wrong ...func(P) V) {
	t.Helper()
	if len(positions) == 0 {
		t.Fatal("no positions")
	}
	for _, p := range positions {
		if got, want := solver(p), truth(p); got != want {
			t.Fatalf("%v: got %v, but search gives %v", p, got, want)
		}
	}
	for i, solver := range wrong {
		if !slices.ContainsFunc(positions, func(p P) bool { return solver(p) != truth(p) }) {
			t.Errorf("wrong solver %d is not caught", i+1)
		}
	}
}

// lists returns every list of least to most items.
func lists[T any](least, most int, items ...T) (all [][]T) {
	level := [][]T{nil}
	for n := 0; ; n++ {
		if n >= least {
			all = append(all, level...)
		}
		if n == most {
			return all
		}
		var longer [][]T
		for _, list := range level {
			for _, item := range items {
				longer = append(longer, append(slices.Clip(list), item))
			}
		}
		level = longer
	}
}

func through[T int | int64 | uint32](low, high T) (all []T) {
	for v := low; v <= high; v++ {
		all = append(all, v)
	}
	return all
}

// A bag is small numbers in no order, as sorted bytes, so that it can be a map key.
type bag string

func bagOf(numbers []uint32) (b bag) {
	for _, v := range numbers {
		b = b.with(byte(v))
	}
	return b
}

func (b bag) with(items ...byte) bag {
	return bag(slices.Sorted(slices.Values(append([]byte(b), items...))))
}

// withPiles leaves out the empty ones.
func (b bag) withPiles(piles ...byte) bag {
	return b.with(slices.DeleteFunc(piles, func(pile byte) bool { return pile == 0 })...)
}

func (b bag) without(i int) bag { return b[:i] + b[i+1:] }

// members lists the set bits of set, from the lowest, counting from first.
func members(set uint64, first uint32) (all []uint32) {
	for i := range uint32(64) {
		if set>>i&1 != 0 {
			all = append(all, first+i)
		}
	}
	return all
}

func newRand() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

func shuffled[T any](rng *rand.Rand, values []T) []T {
	values = slices.Clone(values)
	rng.Shuffle(len(values), func(i, j int) { values[i], values[j] = values[j], values[i] })
	return values
}

func wonIf(condition bool) int64 {
	if condition {
		return 1
	}
	return -1
}
