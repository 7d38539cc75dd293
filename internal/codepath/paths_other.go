//go:build (!amd64 && !arm64) || purego

package codepath

var names = [...]string{"portable"}

const best = Portable
