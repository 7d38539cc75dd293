// Package bench holds nimsum's benchmarks. Run them with
//
//	go test -bench=. ./bench
//
// Every name ends in impl=NAME, and impl=naive is the baseline of its row.
// Each implementation's answer is checked. docs/benchmarks.md
// explains the method.
package bench
