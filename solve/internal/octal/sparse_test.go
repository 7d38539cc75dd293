package octal

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/nimsum/nimsum/internal/testutil"
)

// plainValues tries every split.
func plainValues(g Game, n int) []uint32 {
	t := newTable(g, n+1)
	for t.sparse.nextChoice = math.MaxInt; len(t.values) <= n; {
		t.extend()
	}
	return t.values
}

// TestEveryShortCodeAgreesWithTheDefinition holds both methods to the rules, on fewer heaps.
func TestSparseTablesEqualPlainOnes(t *testing.T) {
	n, step := 3000, 1
	if !testutil.SlowTestsWanted() {
		step = 21
	}
	var changes, byHeap, witnessed int
	for number := 0; number < 2<<9; number += step {
		code := fmt.Sprintf("%d.%03o", number>>9*4, number&0o777)
		table := newTable(octal(t, code), n+1)
		for len(table.values) <= n {
			before := table.sparse.mask
			if table.extend(); before != 0 && table.sparse.mask != 0 && table.sparse.mask != before {
				changes++
			}
		}
		byHeap, witnessed = byHeap+int(table.sparse.byHeap), witnessed+min(1, len(table.witnesses))
		if !slices.Equal(table.values, plainValues(table.Game, n)) {
			t.Fatalf("%s: the values differ", code)
		}
	}
	if changes == 0 || byHeap == 0 || witnessed == 0 {
		t.Errorf("%d changes of mask, %d games by the heap's parity, %d with witnesses", changes, byHeap, witnessed)
	}
}

func TestProbeGoesOnOnlyWhileItIsCheap(t *testing.T) {
	if _, got := octal(t, "0.16").Probe(200_000, nil); got != (Period{149459, 105351, true}) {
		t.Errorf("0.16: got %+v", got)
	}
	reached, treblecross := 0, octal(t, "0.007")
	want, wantPeriod := treblecross.Search(3000, nil)
	if got, period := treblecross.Probe(3000, func(heap int) { reached = heap }); !slices.Equal(got, want) || period != wantPeriod || reached > 3000 {
		t.Errorf("0.007: got %d values and %+v, after reaching heap %d", len(got), period, reached)
	}
}
