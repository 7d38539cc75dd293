package bench

import (
	"encoding/json"
	"fmt"
	"os"
	"runtime"
	"strings"
	"testing"

	"github.com/nimsum/nimsum/bench/internal/summary"
	"github.com/nimsum/nimsum/solve/gen"
)

// A setup is one of our programs, and a setting of its environment or "".
type setup struct{ program, env string }

const oneProc = "GOMAXPROCS=1"

// baselines are naive Go and, if the variable HIGHWAY is set, those programs in C++.
func baselines(cpp ...string) []impl[setup] {
	impls := []impl[setup]{{"naive", setup{"naive", ""}}}
	if os.Getenv("HIGHWAY") != "" {
		for _, name := range cpp {
			impls = append(impls, impl[setup]{name, setup{name, ""}})
		}
	}
	return impls
}

// BenchmarkProcess is the main job as a whole process, as a judge times one.
func BenchmarkProcess(b *testing.B) {
	impls := baselines("cin", "vqsort", "vqsort-shared")
	impls = append(impls, []impl[setup]{{"bundle", setup{"bundle", oneProc}}, {"purego-onecore", setup{"purego", oneProc}}, {"purego", setup{"purego", ""}}}...)
	if runtime.GOARCH == "amd64" {
		impls = append(impls, impl[setup]{"avx2", setup{"nimsum", "GODEBUG=cpu.avx512f=off"}})
	}
	impls = append(impls, []impl[setup]{{"onecore", setup{"nimsum", oneProc}}, {"nimsum", setup{"nimsum", ""}}, {"floor", setup{"floor", ""}}}...)

	eachWorkload(b, func(b *testing.B, w gen.Workload) {
		for _, from := range []string{"file", "pipe"} {
			b.Run("from="+from, func(b *testing.B) {
				each(b, impls, func(b *testing.B, s setup) {
					p := process{command: []string{built(b, s.program), "poj1704"}, env: strings.Fields(s.env), piped: from == "pipe"}
					p.input, p.answer = problemFiles(b, "poj1704", w.Name, w.Text)
					if s.program == "floor" {
						p.answer = ""
					}
					must(b, p.measure(b))
				})
			})
		}
	})
}

// BenchmarkSize is BenchmarkProcess on one core, by the number of pieces on a board. The cells
// go up to 10^4, as in the statement, or to 10^9.
func BenchmarkSize(b *testing.B) {
	impls := append(baselines("vqsort", "vqsort-shared"), impl[setup]{"bundle", setup{"bundle", oneProc}}, impl[setup]{"onecore", setup{"nimsum", oneProc}})
	for _, w := range bySize() {
		b.Run(w.Name, func(b *testing.B) {
			each(b, impls, func(b *testing.B, s setup) {
				p := process{command: []string{built(b, s.program), "poj1704"}, env: strings.Fields(s.env), onlyTime: true}
				p.input, p.answer = problemFiles(b, "poj1704", w.Name, w.Text)
				must(b, p.measure(b))
			})
		})
	}
}

func bySize() (all []gen.Workload) {
	add := func(name string, cells uint32, sizes ...int) {
		for _, n := range sizes {
			boards := gen.Boards{Count: summary.SizePieces / n, Least: n, Most: n, Cells: cells}
			all = append(all, gen.Workload{Name: fmt.Sprint("cells=", name, "/n=", n), Boards: boards})
		}
	}
	add("1e4", 1e4, 3, 10, 20, 30, 100, 300, 1000)
	add("1e9", 1e9, 3, 10, 30, 100, 1000, 1e4, 1e5, 1e6)
	return all
}

// problemFiles returns the paths of an input, and of the textbook's answer to it.
func problemFiles(b *testing.B, problem, name string, generate func() []byte) (input, answer string) {
	input = madeOf(b, problem+" "+name+" input", generate)
	answer = madeOf(b, problem+" "+name+" answer", func() []byte { return output(naive(problem), readFile(b, input)) })
	return input, answer
}

// BenchmarkRace times a user's program beside naive and nimsum, for the lab's race. An input
// that the program fails on is named, and left out.
func BenchmarkRace(b *testing.B) {
	var c summary.Contestant
	if json.Unmarshal([]byte(os.Getenv(summary.RaceVariable)), &c) != nil {
		b.SkipNow()
	}
	fail := func(name string, cause error) {
		file, err := os.OpenFile(c.Failures, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
		must(b, err)
		defer file.Close()
		fmt.Fprintf(file, "%s: %v\n", strings.TrimPrefix(name, "Benchmark"), cause)
		fmt.Println("--- FAIL:", name) // for the saved run
	}
	row := func(name string, generate func() []byte) {
		b.Run("problem="+c.Problem+"/"+name, func(b *testing.B) {
			yours := process{command: c.Command, dir: c.Dir, timeout: c.Timeout}
			verdict := func() []byte {
				if err := yours.check(b); err != nil {
					fail(b.Name()+"/impl=yours", err)
					return nil
				}
				return []byte("right")
			}
			if !namesOnly {
				yours.input, yours.answer = problemFiles(b, c.Problem, name, generate)
				if len(readFile(b, madeOf(b, name+" verdict", verdict))) == 0 {
					b.SkipNow()
				}
			}
			each(b, []impl[string]{{"naive", "naive"}, {"yours", ""}, {"nimsum", "nimsum"}}, func(b *testing.B, program string) {
				if program != "" {
					must(b, process{command: []string{built(b, program), c.Problem}, input: yours.input, answer: yours.answer}.measure(b))
					return
				}
				checked := yours
				checked.answer = ""
				if err := checked.measure(b); err != nil {
					fail(b.Name(), err)
					b.FailNow()
				}
			})
		})
	}
	if c.Problem == "poj1704" {
		for _, w := range gen.Workloads {
			row("workload="+w.Name, w.Text)
		}
		return
	}
	for _, shape := range longShapes(c.Problem) {
		row("shape="+shape.Name, func() []byte { return shape.Text(gen.Max, 1) })
	}
}
