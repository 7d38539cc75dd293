package gen

// A Workload is an input of POJ 1704 that the benchmarks measure.
type Workload struct {
	Name   string
	Boards Boards
}

// WorkloadSeed is that of the inputs that are measured.
const WorkloadSeed = 1704

// Text generates the input.
func (w Workload) Text() []byte { return w.Boards.Text(WorkloadSeed) }

// Workloads has one for each thing that can bound the job: process start-up, parsing and
// ordering dense sets, the cost of a case, the cost of each sort, and a long sort.
var Workloads = []Workload{
	{"judge", Boards{Count: 20, Least: 1000, Most: 1000, Cells: 1e4}},
	{"many", Boards{Count: 1e4, Least: 1000, Most: 1000, Cells: 1e4}},
	{"tiny", Boards{Count: 1e6, Least: 1, Most: 10, Cells: 1e4}},
	{"mid", Boards{Count: 1e5, Least: 17, Most: 100, Cells: 1e4}},
	{"wide", Boards{Count: 10, Least: 1e6, Most: 1e6, Cells: 1e9}},
}
