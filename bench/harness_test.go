package bench

import (
	"bytes"
	"flag"
	"fmt"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"runtime/pprof"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/nimsum/nimsum/bench/internal/summary"
	"github.com/nimsum/nimsum/bench/internal/textbook"
	"github.com/nimsum/nimsum/internal/cmdline"
	"github.com/nimsum/nimsum/internal/codepath"
	"github.com/nimsum/nimsum/internal/solution"
	"github.com/nimsum/nimsum/solve/judge"
)

// The command in cmd/lab sets these. They are not flags, so that it can run the
// benchmarks of any revision.
var (
	match, hasMatch = os.LookupEnv("NIMSUM_BENCH_MATCH")    // anywhere in a full name
	cacheDir        = os.Getenv("NIMSUM_BENCH_CACHE")       // keeps inputs from round to round
	profileDir      = os.Getenv("NIMSUM_BENCH_PROFILES")    // gets a profile of each timed loop
	namesOnly       = os.Getenv("NIMSUM_BENCH_NAMES") != "" // leaves the benchmarks empty, to list them
)

var all = flag.Bool("all", false, "with -bench=., run every benchmark, not only the main job and its ladder")

// Without -all, -bench=. runs these families, less the baseline that would take a minute.
const firstRun, slowBaseline = "^Benchmark((Solve|Ladder)/|(Scan|Slice|Sort|XOR)/workload=(many|wide)/)", "fscan"

var (
	selected      *regexp.Regexp
	isFirstRun    bool
	runsEveryImpl bool // of a row that is selected, in one go
	quietCalls    = 3  // in a row that allocate next to nothing, before an operation counts as warm
)

// TestMain chooses the benchmarks, and ends with a summary. This package has no tests,
// so that the benchmarks start at once.
func TestMain(m *testing.M) {
	flag.Parse()
	pattern := flag.Lookup("test.bench").Value.String()
	isFirstRun = (pattern == "." || pattern == ".*") && !*all && !hasMatch
	runsEveryImpl = !strings.Contains(pattern, "/") && !namesOnly && cpuList() == nil
	if isFirstRun {
		match, quietCalls = firstRun, 16
		defaultBenchtime("240ms")
	} else {
		defaultBenchtime("50ms") // there may be hundreds of rows
	}
	selected = regexp.MustCompile(match)

	if pattern != "" {
		notePath()
	}
	if scratchDir == "" {
		var err error
		if scratchDir, err = os.MkdirTemp("", "nimsum-bench"); err != nil {
			panic(err)
		}
		defer os.RemoveAll(scratchDir)
	}
	if m.Run() != 0 || cacheDir != "" {
		return
	}
	if isFirstRun {
		results = slices.DeleteFunc(results, func(r summary.Result) bool {
			return r.Impl == "nimsum" && (r.Family == "Solve" || r.Family == "Ladder")
		})
	}
	summary.Print(os.Stdout, results)
	if isFirstRun {
		fmt.Println("\n  These tables leave out the lines for all cores, which depend on how many are idle.")
		fmt.Println("  For a benchstat report of ten rounds: ./benchstat.sh")
		fmt.Println("  To see the rest (fastio, the sort, 16 more games): go test -bench=. ./bench -all")
	}
}

// notePath names the kernels that run, and the code path unless that is the default. The
// gate then compares this run only with its like.
func notePath() {
	paths := codepath.All()
	fmt.Println("# kernels:", paths[len(paths)-1])
	if buildTags() == "purego" {
		fmt.Println("# path: purego")
	} else if strings.Contains(os.Getenv("GODEBUG"), "cpu.avx512f=off") {
		fmt.Println("# path: avx2")
	}
}

// cpuList returns the values of -cpu.
func cpuList() (procs []int) {
	for value := range strings.SplitSeq(flag.Lookup("test.cpu").Value.String(), ",") {
		if n, err := strconv.Atoi(strings.TrimSpace(value)); err == nil {
			procs = append(procs, n)
		}
	}
	return procs
}

// defaultBenchtime sets -benchtime, unless the command line has.
func defaultBenchtime(length string) {
	if cmdline.Given(flag.CommandLine)["test.benchtime"] {
		return
	}
	if err := flag.Set("test.benchtime", length); err != nil {
		panic(err)
	}
}

// A program turns an input into an output.
type program func(io.Reader, io.Writer)

// An impl is a named way to do a row's job.
type impl[F any] struct {
	name string
	run  F
}

// each runs a benchmark for each implementation that is selected. Setting up belongs
// inside benchmark, or behind cached, so that the others cost nothing.
func each[F any](b *testing.B, impls []impl[F], benchmark func(*testing.B, F)) {
	skipped := 0
	for _, impl := range impls {
		if !isSelected(b, impl.name) {
			skipped++
			continue
		}
		if procs := cpuList(); procs != nil {
			runtime.GOMAXPROCS(procs[0]) // package testing does so only after b.Loop has timed the first run
		}
		b.Run("impl="+impl.name, func(b *testing.B) {
			if !namesOnly {
				benchmark(b, impl.run)
			}
		})
	}
	if skipped == len(impls) {
		b.SkipNow()
	}
}

func isSelected(row *testing.B, impl string) bool {
	return selected.MatchString(row.Name()+"/impl="+impl) && !(isFirstRun && impl == slowBaseline)
}

// measure times an operation on size bytes.
func measure(b *testing.B, size int, operation func()) {
	b.ReportAllocs()
	b.SetBytes(int64(size))
	if profileDir != "" {
		file, err := os.CreateTemp(profileDir, "*.pprof")
		if err == nil {
			defer file.Close()
			err = pprof.StartCPUProfile(file)
		}
		if err != nil {
			b.Fatal(err)
		}
		defer pprof.StopCPUProfile()
	}
	before := memoryStats()
	for b.Loop() {
		operation()
	}
	record(b, float64((memoryStats().Mallocs-before.Mallocs)/uint64(b.N)), b.Elapsed().Seconds()/float64(b.N))
}

func memoryStats() (stats runtime.MemStats) {
	runtime.ReadMemStats(&stats)
	return stats
}

// strayBytes is more than the runtime allocates for itself in an operation.
const strayBytes = 4 << 10

// warm repeats an operation until its buffers have stopped growing. That can take a few
// calls, as it is chance which worker gets a large board.
func warm(operation func()) {
	quiet := 0
	for calls := 0; quiet < quietCalls && calls < 4*quietCalls; calls++ {
		before := memoryStats()
		operation()
		quiet++
		if memoryStats().TotalAlloc-before.TotalAlloc > strayBytes {
			quiet = 0
		}
	}
}

// cached makes data on first use, unless an earlier round has saved it.
func cached(name string, generate func() []byte) func() []byte {
	return sync.OnceValue(func() []byte {
		if cacheDir == "" {
			return generate()
		}
		path := filepath.Join(cacheDir, url.QueryEscape(name))
		data, err := os.ReadFile(path)
		if err != nil {
			data = generate()
			if err := os.WriteFile(path, data, 0o600); err != nil {
				panic(err)
			}
		}
		return data
	})
}

// race times programs on an input. Each must give the output of the first, which is the baseline.
func race(b *testing.B, makeInput func() []byte, impls ...impl[program]) {
	var baseline []byte // its output, once it has run
	input := cached(b.Name()+" input", makeInput)
	want := cached(b.Name()+" answer", func() []byte {
		if baseline == nil {
			baseline = output(impls[0].run, input())
		}
		return baseline
	})
	var rivals []rival
	for i, impl := range impls {
		rivals = append(rivals, rival{impl.name, func(b *testing.B) task {
			operation, got := operationOf(impl, input())
			return task{len(input()), operation, func() {
				if i == 0 {
					baseline = got.Bytes()
				} else if err := solution.Compare(got.Bytes(), want()); err != nil {
					b.Fatalf("%s gives a wrong answer: %v", impl.name, err)
				}
			}}
		}})
	}
	compete(b, rivals)
}

var keepsNoBuffers = map[string]bool{"naive": true, "fscan": true, "scanner": true}

// operationOf returns a run of a program, and where its output will be. A program that keeps
// buffers is warmed first. Any other may take seconds, so its timed run is also the checked one.
func operationOf(p impl[program], input []byte) (func(), *bytes.Buffer) {
	r, got := new(bytes.Reader), bytes.NewBuffer(make([]byte, 0, min(4*len(input), 16<<20)+1<<16))
	var w io.Writer = got
	operation := func() {
		r.Reset(input)
		p.run(r, w)
	}
	if keepsNoBuffers[p.name] {
		return func() {
			got.Reset()
			operation()
		}, got
	}
	operation()
	w = io.Discard
	operation()
	if p.name == "nimsum" { // which may use several workers
		warm(operation)
	}
	return operation, got
}

func naive(problem string) program {
	return func(r io.Reader, w io.Writer) { textbook.Solve(problem, r, w) }
}

// nimsum does what the command does, keeping its buffers from call to call.
func nimsum(problem string) program { return withWorkers(problem, 0) }

// oneCore is the main job on the caller's goroutine alone.
func oneCore() program { return withWorkers("poj1704", 1) }

func withWorkers(problem string, workers int) program {
	p, _ := judge.Find(problem)
	solver := judge.NewSolver(p.New())
	solver.Workers = workers
	return func(r io.Reader, w io.Writer) {
		if err := solver.Run(r, w); err != nil {
			panic(err)
		}
	}
}

func output(p program, input []byte) []byte {
	var out bytes.Buffer
	p(bytes.NewReader(input), &out)
	return out.Bytes()
}
