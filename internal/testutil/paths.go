package testutil

import (
	"testing"

	"github.com/nimsum/nimsum/internal/codepath"
)

// EachPath runs a subtest on each code path that this processor can take.
func EachPath(t *testing.T, test func(t *testing.T)) {
	t.Helper()
	for _, path := range codepath.All() {
		t.Run(path.String(), func(t *testing.T) {
			defer codepath.Use(path)()
			test(t)
		})
	}
}
