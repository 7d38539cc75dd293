// Package codepath chooses between the portable code and the vector kernels. It
// is the only package that asks what the processor can do.
package codepath

// A Path is a set of kernels. Each architecture has its own paths, and each path
// includes those before it.
type Path int

// Portable is Go alone.
const Portable Path = 0

func (p Path) String() string { return names[p] }

var current = best

// Has reports whether the kernels of p are in use.
func Has(p Path) bool { return current >= p }

// HasKernels reports whether any kernels are in use.
func HasKernels() bool { return len(names) > 1 && current != Portable }

// All returns the paths that this build can take on this processor.
func All() (paths []Path) {
	for p := Portable; p <= best; p++ {
		paths = append(paths, p)
	}
	return paths
}

// Use switches to one of All, for a test or a benchmark. No other goroutine may
// be running a kernel. A radix.Sorter that has been used serves only the path it was used on.
func Use(p Path) (restore func()) {
	before := current
	current = p
	return func() { current = before }
}
