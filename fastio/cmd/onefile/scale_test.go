package main

import (
	"fmt"
	"strings"
	"testing"
)

// chainOfFunctions returns a program whose functions each call the one before. Each has a
// loop to rewrite, a directive, a variable and a method that only an interface reaches.
func chainOfFunctions(count int) string {
	const link = `
var v%[1]d = %[1]d
type t%[1]d struct{}
func (t%[1]d) m%[1]d() { f%[2]d() }
//go:noinline
func f%[1]d() {
	for i := 0; i < v%[1]d; i++ { defer func() { print(i) }() }
	any(t%[1]d{}).(interface{ m%[1]d() }).m%[1]d()
}
`
	var program strings.Builder
	fmt.Fprintf(&program, "package main\nfunc main() { f%d() }\nfunc f0() {}\n", count)
	for i := 1; i <= count; i++ {
		fmt.Fprintf(&program, link, i, i-1)
	}
	return program.String()
}

// The time for each function should not grow with their number.
func BenchmarkFunctions(b *testing.B) {
	for _, count := range []int{1000, 10_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			program := chainOfFunctions(count)
			for b.Loop() {
				if status, _, stderr := onefile(program, "-"); status != 0 {
					b.Fatal(stderr)
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*count), "ns/function")
		})
	}
}
