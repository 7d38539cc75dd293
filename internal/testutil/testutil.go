// Package testutil holds what only tests and benchmarks use: counting allocations, running
// kernels on each code path and between guard pages, shapes of keys, and the judges' Gos.
package testutil

import (
	"os"
	"testing"
)

// SlowTestsWanted reports whether NIMSUM_SLOW_TESTS is set, as .ci/run sets it. Without it
// the slowest checks are skipped, which keeps "go test ./..." quick.
func SlowTestsWanted() bool { return os.Getenv("NIMSUM_SLOW_TESTS") != "" }

// FullSizes reports whether costly tests should take their largest inputs. -short keeps
// them small even among the slow tests.
func FullSizes() bool { return SlowTestsWanted() && !testing.Short() }

// QuickOrSlow returns the size for a plain run, or that for a run with the slow tests.
func QuickOrSlow[T int | uint32](quick, slow T) T {
	if SlowTestsWanted() {
		return slow
	}
	return quick
}
