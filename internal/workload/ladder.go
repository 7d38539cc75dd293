package workload

// A Rung of BenchmarkLadder is the program of the rung before it, and one step more. Saved runs are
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

// Climbed names the workloads that the ladder is climbed on.
var Climbed = []string{"many", "wide"}
