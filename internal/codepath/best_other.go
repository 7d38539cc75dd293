//go:build !amd64 || purego

package codepath

func best() Path { return Portable }
