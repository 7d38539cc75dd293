// Package testutil holds what only tests and benchmarks use: counting allocations, running
// kernels on each code path and between guard pages, shapes of keys, and the judges' Gos.
package testutil

import "os"

// SlowTestsWanted reports whether NIMSUM_SLOW_TESTS is set, as .ci/run sets it. Without it
// the slowest checks are skipped, which keeps "go test ./..." quick.
func SlowTestsWanted() bool { return os.Getenv("NIMSUM_SLOW_TESTS") != "" }
