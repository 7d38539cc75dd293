package testutil

import (
	"math/rand/v2"
	"unsafe"
)

// A KeyShape gives key i of n, for a type of that many bits.
type KeyShape struct {
	Name string
	key  func(rng *rand.Rand, i, n int64, bits int) int64
}

// KeyShapes are those that trouble a radix sort. The first is random keys.
var KeyShapes = []KeyShape{
	{"random", func(rng *rand.Rand, _, _ int64, _ int) int64 { return int64(rng.Uint64()) }},
	{"ascending", func(_ *rand.Rand, i, _ int64, _ int) int64 { return 1000 * i }},
	{"descending", func(_ *rand.Rand, i, n int64, _ int) int64 { return 1000 * (n - i) }},
	{"nearly-sorted", func(rng *rand.Rand, i, _ int64, _ int) int64 { return 1000*i + rng.Int64N(1100) }},
	{"organ-pipe", func(_ *rand.Rand, i, n int64, _ int) int64 { return 1000 * min(i, n-i) }},
	{"equal", func(*rand.Rand, int64, int64, int) int64 { return -7 }},
	{"years", func(rng *rand.Rand, _, _ int64, _ int) int64 { return 1990 + rng.Int64N(36) }},
	{"negative", func(rng *rand.Rand, _, _ int64, _ int) int64 { return -1 - rng.Int64N(1<<30) }},
	{"dense", func(_ *rand.Rand, i, n int64, _ int) int64 { return i*1000003%n*3 + n }},
	{"repeats", func(rng *rand.Rand, _, n int64, _ int) int64 { return rng.Int64N(n) }},
	{"clusters", func(rng *rand.Rand, _, _ int64, bits int) int64 {
		return rng.Int64N(3)<<(bits-4) + rng.Int64N(3)<<(bits/2) + rng.Int64N(5000)
	}},
	// Every length of number is as likely as any other.
	{"skewed", func(rng *rand.Rand, _, _ int64, bits int) int64 {
		return int64(rng.Uint64() >> (64 - bits) >> rng.IntN(bits))
	}},
	// A few keys are powers of two, far above the rest.
	{"outliers", func(rng *rand.Rand, i, n int64, bits int) int64 {
		if i < min(int64(bits), n/8) {
			return 1 << (bits - 1 - int(i))
		}
		return rng.Int64N(1000)
	}},
	// Each bit is set in one key of sixteen, so most keys are alike in any digit.
	{"sparse-bits", func(rng *rand.Rand, _, _ int64, _ int) int64 {
		return int64(rng.Uint64() & rng.Uint64() & rng.Uint64() & rng.Uint64())
	}},
	{"extreme", func(rng *rand.Rand, _, _ int64, bits int) int64 {
		return [...]int64{0, -1, 1, 1 << (bits - 1), 1<<(bits-1) - 1}[rng.IntN(5)]
	}},
}

// FillKeys gives keys that shape, and returns them.
func FillKeys[K ~int | ~int32 | ~int64 | ~uint | ~uint32 | ~uint64](keys []K, shape KeyShape, rng *rand.Rand) []K {
	for i := range keys {
		keys[i] = K(shape.key(rng, int64(i), int64(len(keys)), 8*int(unsafe.Sizeof(keys[i]))))
	}
	return keys
}
