//go:build !linux && !darwin

package testutil

import "testing"

func guardedBytes(_ testing.TB, size int) []byte { return make([]byte, size) }
