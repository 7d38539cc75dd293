package summary

import "time"

// RaceVariable is the environment variable by which the lab gives the benchmarks a Contestant, as JSON.
const RaceVariable = "NIMSUM_BENCH_RACE"

// A Contestant is a user's solution of a problem.
type Contestant struct {
	Problem  string
	Command  []string
	Dir      string // to run it in
	Timeout  time.Duration
	Failures string // the path of a file, to which the benchmarks add how it has failed
}
