//go:build (amd64 || arm64) && !purego

package staircase

import "github.com/nimsum/nimsum/internal/codepath"

// maxCall bounds the numbers that one call of a kernel reads, because the runtime
// cannot preempt assembly.
const maxCall = 16 << 10

// stride is how many cells the XOR kernel takes at a time.
const stride = 8

func hasKernels() bool { return codepath.HasKernels() }

// xorStrides takes Sum's loop over most of the cells, for as long as they increase from left.
// It returns the new sum, the last cell that it took, and the rest.
func xorStrides(sum, left uint32, cells []uint32) (_, _ uint32, _ []uint32) {
	// The kernel takes whole strides, and looks at the cell after them.
	for len(cells) > stride && hasKernels() && cells[0] > left {
		size := (min(len(cells), maxCall) - 1) &^ (stride - 1)
		part, increasing := xorGapsVector(cells[:size+1])
		if !increasing {
			break
		}
		sum ^= part
		left, cells = cells[size-1], cells[size:]
	}
	return sum, left, cells
}

// smallSums stores the nim-sums of a run of small boards, each a count followed by
// that many cells in any order. It returns how many it stored, and how many numbers
// their boards took. It may stop at any board, and does stop at an illegal one.
func smallSums(sums, boards []uint32) (solved, used int) {
	if !hasKernels() {
		return smallSumsPortable(sums, boards)
	}
	// Take a board in each lane for as long as that works, and then a stretch of
	// boards singly, to get past whatever stopped it.
	const stretch = 32
	for count := stretch; count == stretch; {
		var size int
		callEnd := min(len(boards), used+maxCall)
		count, size = laneSumsVector(sums[solved:], boards[used:callEnd])
		solved += count
		used += size

		stretchEnd := min(len(sums), solved+stretch)
		count, size = singleSums(sums[solved:stretchEnd], boards[used:])
		solved += count
		used += size
	}
	return solved, used
}

// xorGapsVector takes whole strides of cells and one cell more. It XORs
// the gaps after the even-numbered cells, and checks that the cells increase.
//
//go:noescape
func xorGapsVector(cells []uint32) (sum uint32, increasing bool)

// laneSumsVector is smallSumsPortable for boards of up to 11 pieces. It takes as
// many at a time as a vector has lanes.
//
//go:noescape
func laneSumsVector(sums, boards []uint32) (solved, used int)
