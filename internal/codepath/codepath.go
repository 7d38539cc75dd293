// Package codepath chooses between the portable code and the vector kernels. It
// is the only package that asks what the processor can do.
package codepath

// A Path is a set of kernels. Each includes those before it.
type Path int

const (
	Portable    Path = iota // Go alone
	AVX2                    // with BMI1, BMI2 and POPCNT: Haswell, Zen and later
	AVX512                  // F, BW and DQ: Skylake servers and later
	AVX512VBMI2             // with VBMI: Ice Lake, Zen 4 and later
)

func (p Path) String() string { return [...]string{"portable", "avx2", "avx512", "avx512vbmi2"}[p] }

var current = best()

// Has reports whether the kernels of p are in use.
func Has(p Path) bool { return current >= p }

// All returns the paths that this build can take on this processor.
func All() []Path { return []Path{Portable, AVX2, AVX512, AVX512VBMI2}[:best()+1] }

// Use switches to one of All, for a test or a benchmark. No other goroutine may
// be running a kernel.
func Use(p Path) (restore func()) {
	before := current
	current = p
	return func() { current = before }
}
