// Package contestant is how the lab tells the benchmarks which program to race.
package contestant

import "time"

// Variable is the environment variable that holds an Entry, as JSON.
const Variable = "NIMSUM_BENCH_RACE"

// An Entry is a user's solution of a problem.
type Entry struct {
	Problem  string
	Command  []string
	Dir      string // to run it in
	Timeout  time.Duration
	Failures string // the path of a file, to which the benchmarks add how it has failed
}
