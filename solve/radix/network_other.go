//go:build !amd64 || purego

package radix

const minNetwork = maxInsertion + 1

// networkSort declines: a large network pays only in vector registers.
func networkSort[K Key](keys, spare []K) bool { return false }
