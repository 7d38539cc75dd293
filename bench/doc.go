// Package bench holds nimsum's benchmarks. Run them with
//
//	go test -bench=. ./bench
//
// That runs the main job and its ladder. Add -all for every benchmark, or name a
// family, as in -bench=Write.
//
// Every name ends in impl=NAME, and the first of a row, most often naive, is its baseline.
// Each implementation's answer is checked. docs/benchmarks.md
// explains the method.
package bench
