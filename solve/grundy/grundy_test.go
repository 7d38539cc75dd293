package grundy

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
)

func TestTableNamesAMoveToALargerHeap(t *testing.T) {
	defer func() {
		if message := fmt.Sprint(recover()); !strings.Contains(message, "from heap 0 leaves heap 1") || !strings.Contains(message, "package search") {
			t.Errorf("got %s", message)
		}
	}()
	Table(3, func(heap int, leave func(...int)) { leave(heap + 1) })
}

func TestTableNamesWhatItNeeds(t *testing.T) {
	noMoves := func(int, func(...int)) {}
	for _, c := range []struct {
		n     int
		moves func(int, func(...int))
		rule  string
	}{
		{-2, noMoves, "n from -1 to 2^31-2"},
		{math.MaxInt, noMoves, "n from -1 to 2^31-2"},
		{3, nil, "a moves function"},
	} {
		func() {
			defer func() {
				if message := fmt.Sprint(recover()); !strings.Contains(message, c.rule) {
					t.Errorf("n = %d: got %s", c.n, message)
				}
			}()
			Table(c.n, c.moves)
		}()
	}
}

func TestSearchAgreesWithTable(t *testing.T) {
	game, err := Octal("0.33")
	if err != nil {
		t.Fatal(err)
	}
	got, period := game.Search(100, nil)
	want := Table(len(got)-1, func(heap int, leave func(...int)) {
		for take := 1; take <= 2 && take <= heap; take++ {
			leave(heap - take)
		}
	})
	if !slices.Equal(got, want) || period != (Period{3, 0, true}) {
		t.Errorf("got %v with %+v, want %v", got, period, want)
	}
	if _, err := Octal("0.8"); err == nil {
		t.Error("0.8 is accepted")
	}
}
