package pipeline

import (
	"slices"
	"testing"
	"time"
)

func TestABoardWaitsForItsPieces(t *testing.T) {
	b := newBoard()
	b.add([]uint32{4, 7})
	middle := b.addLater([]uint32{2, 9})
	b.add([]uint32{5})
	time.AfterFunc(10*time.Millisecond, middle.fill)
	if got := b.filled(); !slices.Equal(got, []uint32{4, 7, 2, 9, 5}) {
		t.Errorf("got %v", got)
	}
}
