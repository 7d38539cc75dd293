package radix

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/nimsum/nimsum/internal/codepath"
	"github.com/nimsum/nimsum/internal/testutil"
)

// thresholds are the sizes at which some choice of method changes.
var thresholds = []int{9, maxInsertion, 32, 64, 128, 256, 500, 512, 1000, 1638, 2000, 32_000, maxInCache, 52_428}

// A recipe describes keys as people have them.
type recipe struct {
	Type, Path, Threshold uint8
	Nudge                 int8   // added to the threshold
	Offset                uint64 // added to every key
	Width                 uint8  // in bits
	Repeats               uint8  // 0 for none, 1 for one, and otherwise the count of values
	Order                 uint8
	Seed                  uint64
}

func (r recipe) holds() bool {
	paths := codepath.All()
	defer codepath.Use(paths[int(r.Path)%len(paths)])()
	checks := []func(recipe) bool{sorts[uint32], sorts[int32], sorts[uint64], sorts[int64], sorts[uint], sorts[int]}
	return checks[int(r.Type)%len(checks)](r)
}

func sorts[K Key](r recipe) bool {
	rng, mask := rand.New(rand.NewPCG(r.Seed, 0)), ^uint64(0)>>(64-r.Width%65)
	keys := make([]K, max(2, thresholds[int(r.Threshold)%len(thresholds)]+int(r.Nudge)))
	for i, number := range rng.Perm(len(keys)) {
		if r.Repeats > 1 {
			number %= int(r.Repeats)
		}
		// An odd factor keeps numbers distinct for as long as the width allows.
		keys[i] = K(r.Offset + uint64(number)*(r.Seed*0x9e3779b97f4a7c15|1)&mask)
		if r.Order%5 == 4 { // skewed
			keys[i] = K(r.Offset + (uint64(keys[i])-r.Offset)>>(number%64))
		}
	}
	if r.Repeats == 1 {
		keys[rng.IntN(len(keys))] = keys[0]
	}
	want := slices.Sorted(slices.Values(keys))
	switch r.Order % 5 {
	case 1:
		copy(keys, want)
	case 2, 3:
		copy(keys, want)
		slices.Reverse(keys)
	}
	if r.Order%10 >= 5 {
		i, j := rng.IntN(len(keys)), rng.IntN(len(keys))
		keys[i], keys[j] = keys[j], keys[i]
	}
	Sort(keys)
	return slices.Equal(keys, want)
}

// seedProperties makes the property tests repeatable and quick, unless a flag gives a seed.
func seedProperties() {
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		flag.Set("rapid.seed", "1")
		checks := "200"
		if testutil.SlowTestsWanted() {
			checks = "1000"
		}
		flag.Set("rapid.checks", checks)
	}
}

func TestSortAgreesWithSlices(t *testing.T) {
	seedProperties()
	rapid.Check(t, func(t *rapid.T) {
		if !rapid.Make[recipe]().Draw(t, "recipe").holds() {
			t.Fatal("the keys are sorted wrongly")
		}
	})
}

func FuzzSort(f *testing.F) {
	for i := range uint8(len(thresholds)) {
		f.Add(i, i/2, i, int8(1), uint64(1990)<<(6*i), 6+6*i, i%3, i, uint64(i))
	}
	f.Fuzz(func(t *testing.T, keyType, path, threshold uint8, nudge int8, offset uint64, width, repeats, order uint8, seed uint64) {
		if r := (recipe{keyType, path, threshold, nudge, offset, width, repeats, order, seed}); !r.holds() {
			t.Fatalf("%+v is sorted wrongly", r)
		}
	})
}
