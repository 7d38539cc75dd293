// Package ladder names the rungs of BenchmarkLadder, for the benchmark's own summary
// and for the lab's reports.
package ladder

// A Rung is the program of the rung before it, and one step more. Saved runs are
// compared by name, so a rung whose meaning changes must get a new Impl.
type Rung struct{ Impl, Step string }

// Rungs go from naive Go to the command.
var Rungs = []Rung{
	{"naive", "naive, with sort.Ints"},
	{"scanner", "+ byte-level scanner"},
	{"prealloc", "+ preallocated slice"},
	{"radix", "+ radix sort"},
	{"unrolled", "+ unrolled XOR"},
	{"vector", "+ vector kernels"},
	{"loop", "+ chunks and checks"},
	{"nimsum", "+ the other cores"},
}

// Workloads are those that the ladder is climbed on.
var Workloads = []string{"many", "wide"}
