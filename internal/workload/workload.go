// Package workload names the POJ 1704 inputs that are measured, and the rungs of the
// ladder of optimisations.
package workload

import (
	"fmt"

	"github.com/nimsum/nimsum/solve/gen"
)

// A Workload is a seeded input.
type Workload struct {
	Name   string
	Boards gen.Boards
}

// Seed is that of the inputs that are measured.
const Seed = 1704

// Text generates the input.
func (w Workload) Text() []byte { return w.Boards.Text(Seed) }

// Sample returns w with only as many boards as hold about that many pieces.
func (w Workload) Sample(pieces int) Workload {
	w.Boards.Count = 2 * pieces / (w.Boards.Least + w.Boards.Most)
	return w
}

// ScalePieces is how many pieces are measured in all, when boards have n.
func ScalePieces(n int) int { return max(n, 2e6) }

// All has one workload for each thing that can bound the job: process start-up,
// parsing and ordering dense sets, the cost of a case, the cost of each sort, and a long sort.
var All = []Workload{
	{"judge", gen.Boards{Count: 20, Least: 1000, Most: 1000, Cells: 1e4}},
	{"many", gen.Boards{Count: 1e4, Least: 1000, Most: 1000, Cells: 1e4}},
	{"tiny", gen.Boards{Count: 1e6, Least: 1, Most: 10, Cells: 1e4}},
	{"mid", gen.Boards{Count: 1e5, Least: 17, Most: 100, Cells: 1e4}},
	{"wide", gen.Boards{Count: 10, Least: 1e6, Most: 1e6, Cells: 1e9}},
}

// SizePieces is how many pieces each input of BySize has in all.
const SizePieces = 3_000_000

// BySize has a workload for each size of board, on a short strip and on a long one.
func BySize() (all []Workload) {
	for _, n := range []int{3, 10, 20, 30, 100, 300, 1000} {
		all = append(all, Workload{fmt.Sprint("cells=1e4/n=", n), gen.Boards{Count: SizePieces / n, Least: n, Most: n, Cells: 1e4}})
	}
	for _, n := range []int{3, 10, 30, 100, 1000, 1e4, 1e5, 1e6} {
		all = append(all, Workload{fmt.Sprint("cells=1e9/n=", n), gen.Boards{Count: SizePieces / n, Least: n, Most: n, Cells: 1e9}})
	}
	return all
}
