//go:build (amd64 || arm64) && !purego

package staircase

import (
	"runtime"
	"testing"

	"github.com/nimsum/nimsum/internal/codepath"
)

// vectorKernels are held to every order of up to 16 cells. Solver's tests take longer boards.
func vectorKernels() []smallKernel {
	if !codepath.HasKernels() {
		return nil
	}
	most := map[string]int{"amd64": 16, "arm64": smallBoard}[runtime.GOARCH]
	return []smallKernel{{"lanes", 11, laneSumsVector}, {"single", most, singleSums}, {"both", most, smallSums}}
}

// Sum would hide a kernel that declined everything.
func TestXORKernelTakesLegalCells(t *testing.T) {
	if !codepath.HasKernels() {
		t.Skip("no kernels here")
	}
	cells := make([]uint32, 5*stride+1)
	for i := range cells {
		cells[i] = uint32(1 + i*i*i)
	}
	if sum, increasing := xorGapsVector(cells); !increasing || sum != plainSum(cells[:len(cells)-1]) {
		t.Errorf("got %d, %t", sum, increasing)
	}
}

// The runtime cannot preempt assembly, so a long call would hold up the collector.
func TestACallOfAKernelIsShort(t *testing.T) {
	if 4*maxCall > 128<<10 || maxCall != callSize {
		t.Errorf("a kernel may be given %d numbers", maxCall)
	}
}
