// Package workload names the POJ 1704 inputs that are measured, and the rungs of the
// ladder of optimisations.
package workload

import "github.com/nimsum/nimsum/solve/gen"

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
// parsing and ordering dense sets, the cost of a case, and the sort.
var All = []Workload{
	{"judge", gen.Boards{Count: 20, Least: 1000, Most: 1000, Cells: 1e4}},
	{"many", gen.Boards{Count: 1e4, Least: 1000, Most: 1000, Cells: 1e4}},
	{"tiny", gen.Boards{Count: 1e6, Least: 1, Most: 10, Cells: 1e4}},
	{"wide", gen.Boards{Count: 10, Least: 1e6, Most: 1e6, Cells: 1e9}},
}
