// Lab runs the benchmarks in interleaved rounds, reports on them, and compares
// runs. It is what ./benchstat.sh calls, with the project's folder first.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"
)

const usage = `Usage:
  ./benchstat.sh [FLAGS] [PATTERN]               run, and print the table against naive
  ./benchstat.sh diff [FLAGS] OLD NEW [PATTERN]  fail if NEW is slower, or allocates more
  ./benchstat.sh cpp [FLAGS] [PATTERN]           time whole processes beside C++
  ./benchstat.sh publish                         run all that; rewrite results/ and the README
  ./benchstat.sh render                          only rewrite them, from results/run.txt

PATTERN is a regular expression, found anywhere in a benchmark's name: cf786a,
Read, Solve/many. OLD and NEW are each a saved run, a git revision, or "." for
the working tree.

Flags:
  -quick         a first look: 8 short rounds
  -all           every benchmark, not only the main job and its ladder
  -rounds N      (default 10)
  -benchtime D   for each benchmark in each round (default 100ms)
  -o FILE        where to save the run (default results/latest.txt)
  -threshold P   diff: the slowdown to let pass, in percent (default 5)
  -any-cpu       diff: compare runs from different processors

Exit status: 0 done, 1 diff found a regression, 2 it could not be done.
`

// A lab is one call of the command.
type lab struct {
	root           string // the project's folder
	stdout, stderr io.Writer
	command        string // as typed
	options
}

type options struct {
	quick, all, anyCPU bool
	rounds             int
	benchtime, output  string
	threshold          float64
}

var errRegression = errors.New("regression")

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if len(os.Args) < 2 {
		fmt.Fprint(os.Stderr, usage)
		os.Exit(2)
	}
	os.Exit(run(ctx, os.Args[1], os.Args[2:], os.Stdout, os.Stderr))
}

func run(ctx context.Context, root string, args []string, stdout, stderr io.Writer) int {
	l := &lab{root: root, stdout: stdout, stderr: stderr, command: strings.Join(append([]string{"./benchstat.sh"}, args...), " ")}
	operands, err := l.parse(args)
	if err == nil {
		err = l.dispatch(ctx, operands)
	}
	switch {
	case err == nil:
		return 0
	case errors.Is(err, flag.ErrHelp):
		fmt.Fprint(stdout, usage)
		return 0
	case errors.Is(err, errRegression):
		return 1
	case ctx.Err() != nil:
		fmt.Fprintln(stderr, "benchstat.sh: interrupted; nothing was saved")
		return 130
	}
	fmt.Fprintln(stderr, "benchstat.sh:", err)
	return 2
}

func (o *options) parse(args []string) (operands []string, err error) {
	var flags flag.FlagSet
	flags.SetOutput(io.Discard)
	flags.BoolVar(&o.quick, "quick", false, "")
	flags.BoolVar(&o.all, "all", false, "")
	flags.BoolVar(&o.anyCPU, "any-cpu", false, "")
	flags.IntVar(&o.rounds, "rounds", 10, "")
	flags.StringVar(&o.benchtime, "benchtime", "100ms", "")
	flags.StringVar(&o.output, "o", "", "")
	flags.Float64Var(&o.threshold, "threshold", 5, "")
	for len(args) > 0 {
		if err := flags.Parse(args); err != nil {
			return nil, fmt.Errorf("%w; try -h", err)
		}
		if args = flags.Args(); len(args) > 0 {
			operands, args = append(operands, args[0]), args[1:]
		}
	}
	given := map[string]bool{}
	flags.Visit(func(f *flag.Flag) { given[f.Name] = true })
	if o.quick && !given["rounds"] {
		o.rounds = 8 // the fewest that can show a change among a hundred comparisons
	}
	if o.quick && !given["benchtime"] {
		o.benchtime = "20ms"
	}
	if o.rounds < 1 || !(o.threshold >= 0) {
		return nil, errors.New("-rounds must be positive, and -threshold not negative")
	}
	if _, err := time.ParseDuration(o.benchtime); err != nil && !strings.HasSuffix(o.benchtime, "x") {
		return nil, errors.New("-benchtime takes a duration such as 200ms, or a count such as 5x")
	}
	return operands, nil
}

func (l *lab) dispatch(ctx context.Context, operands []string) error {
	verb, count := append(operands, "")[0], len(operands)
	switch {
	case verb == "help":
		return flag.ErrHelp
	case verb == "diff" && (count == 3 || count == 4):
		return l.diff(ctx, operands[1], operands[2], l.choose(operands[3:], gateSet))
	case verb == "cpp" && count <= 2:
		return l.report(ctx, "^BenchmarkProcess.*(?:"+l.choose(operands[1:], "")+")", true)
	case verb == "publish" && count == 1:
		return l.publish(ctx)
	case verb == "render" && count == 1:
		return l.rerender(ctx)
	case verb != "diff" && count <= 1:
		if l.quick {
			return l.report(ctx, l.choose(operands, quickSet), false)
		}
		return l.report(ctx, l.choose(operands, mainSet), false)
	}
	return fmt.Errorf("cannot make sense of %q\n\n%s", operands, usage)
}

// The default sets of benchmarks. The gate watches nimsum, and not the baselines.
const (
	quickSet = "Solve/.*impl=(naive|nimsum)"
	mainSet  = quickSet + "|Ladder"
	gateSet  = "(Solve|XOR|Radix|Read|Write|JSONL|Problem)/.*impl=nimsum"
)

// choose returns the expression that selects benchmarks. As with go test, a slash
// in the user's pattern goes on to a later part of the name.
func (l *lab) choose(pattern []string, otherwise string) string {
	if len(pattern) > 0 {
		return "(?i)" + strings.ReplaceAll(pattern[0], "/", ".*")
	} else if l.all {
		return ""
	}
	return otherwise
}
