// Package slowtest keeps "go test ./..." quick on a cold cache. The slowest checks
// run only when NIMSUM_SLOW_TESTS is set, as .ci/run sets it.
package slowtest

import "os"

// Wanted reports whether to run them.
func Wanted() bool { return os.Getenv("NIMSUM_SLOW_TESTS") != "" }
