// Lab runs the benchmarks in interleaved rounds, reports on them, and compares
// runs. It is what ./benchstat.sh calls, and works alone once it is installed.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/nimsum/nimsum/internal/solution"
)

const usage = `Usage:
  ./benchstat.sh [FLAGS] [PATTERN]                   run, and print benchstat's report against naive
  ./benchstat.sh show [FLAGS] RUN... [PATTERN]       print it for a saved run, or several side by side
  ./benchstat.sh diff [FLAGS] OLD NEW [PATTERN]      fail if NEW is slower, or takes more memory
  ./benchstat.sh profile [FLAGS] PATTERN             save a CPU profile, and print its top
  ./benchstat.sh race [FLAGS] PROBLEM -- COMMAND...  time your own program beside nimsum
  ./benchstat.sh cpp [FLAGS] [PATTERN]               time whole processes beside C++
  ./benchstat.sh publish                             run everything; rewrite results/ and the README
  ./benchstat.sh render                              only rewrite them, from results/run.txt

PATTERN is a regular expression, found anywhere in a benchmark's name: cf786a,
Read, Solve/many, Process/judge. Case is ignored, and "/" stands for any text.
OLD and NEW are each a git revision of the module that you are in, "." for its
working tree, a test binary from go test -c, or a saved run.
A saved run is any output of go test -bench, and "-" reads it from standard input.

Flags:
  -quick          a first look: 8 short rounds
  -all            every benchmark, not only POJ 1704 and its ladder of optimisations
  -rounds N       (default 10; in pairs 6, and then more where they are needed)
  -benchtime D    for each benchmark in each round (default 100ms; in pairs 20ms)
  -path P         the code to measure: default, avx2, or purego as judges run it
  -format F       text, markdown, csv or json
  -o FILE         where to save the run or profile (default in results/); diff: save NEW there
  -col, -row, -table, -filter, -ignore, -alpha, -confidence: as in benchstat
  -bench REGEXP   in place of PATTERN, with the meaning that it has in go test
  -pkg PACKAGES   diff: such as ./... (default ./bench in nimsum, and elsewhere .)
  -save-old FILE  diff: save OLD there
  -threshold P    diff: the slowdown to let pass, in percent (default 5)
  -budget D       diff: no further rounds after this long (default 3m)
  -any-cpu        diff: compare runs from different processors
  -timeout D      the limit for one round of a benchmark in diff, or one run in race (default 1m)

Exit status: 0 done, or diff passed; 1 diff found a regression, or race a wrong
answer; 2 diff cannot tell, or it could not be done.
`

// A lab is one call of the command.
type lab struct {
	root           string // the project's folder
	scratch        string // a folder that lasts as long as the call
	stdin          io.Reader
	stdout, stderr io.Writer
	name, command  string   // as typed
	env            []string // for the benchmarks
	roundBegan     time.Time
	benchstatPath  string // once it is built
	options
}

// An exitStatus ends a call that has already said why.
type exitStatus int

func (s exitStatus) Error() string { return fmt.Sprint("exit status ", int(s)) }

func main() {
	root, name := os.Getenv("NIMSUM_ROOT"), "./benchstat.sh"
	if root == "" { // it has been installed
		_, thisFile, _, _ := runtime.Caller(0)
		root, name = filepath.Join(thisFile, "../../../.."), "lab"
	}
	ctx, finish := solution.WatchSignals()
	status := run(ctx, root, append([]string{name}, os.Args[1:]...), os.Stdin, os.Stdout, os.Stderr)
	finish()
	os.Exit(status)
}

// run takes the command line, with the name that the user calls it by.
func run(ctx context.Context, root string, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	l := &lab{root: root, stdin: stdin, stdout: stdout, stderr: stderr, env: []string{"HIGHWAY="}, command: strings.Join(args, " ")}
	l.name = filepath.Base(args[0])
	operands, err := l.parse(args[1:])
	if err == nil {
		l.scratch, err = os.MkdirTemp("", "nimsum-lab")
	}
	if err == nil {
		defer os.RemoveAll(l.scratch)
		err = l.dispatch(ctx, operands)
	}
	var status exitStatus
	switch {
	case err == nil:
		return 0
	case errors.Is(err, flag.ErrHelp):
		fmt.Fprint(stdout, strings.ReplaceAll(usage, "./benchstat.sh", args[0]))
		return 0
	case errors.As(err, &status):
		return int(status)
	case ctx.Err() != nil:
		fmt.Fprintln(stderr, l.name+": interrupted; nothing was saved")
		return 130
	}
	fmt.Fprintln(stderr, l.name+":", err)
	return 2
}

// verbs gives the least and the most operands of each verb. The last may be a pattern.
var verbs = map[string]struct{ least, most int }{
	"": {0, 1}, "show": {1, math.MaxInt}, "diff": {2, 3}, "profile": {1, 1}, "race": {1, 1}, "cpp": {0, 1},
	"publish": {}, "render": {}, "help": {0, 1},
}

func (l *lab) dispatch(ctx context.Context, operands []string) error {
	var verb, pattern string
	if len(operands) > 0 {
		if _, ok := verbs[operands[0]]; ok {
			verb, operands = operands[0], operands[1:]
		}
	}
	count := verbs[verb]
	if len(operands) < count.least || len(operands) > count.most {
		return fmt.Errorf("cannot make sense of %q\n\n%s", l.command, usage)
	}
	if verb == "diff" && l.benchstatFlags != nil {
		return fmt.Errorf("%s is for benchstat, which diff does not run; try show", l.benchstatFlags[0])
	}
	if verb == "show" {
		return l.show(ctx, operands)
	}
	if len(operands) > count.least || verb == "profile" {
		pattern = operands[len(operands)-1]
	}
	chosen, err := l.choose(pattern)
	if err != nil {
		return err
	}
	switch verb {
	case "help":
		return flag.ErrHelp
	case "diff":
		return l.diff(ctx, [2]string(operands), chosen)
	case "profile":
		return l.profile(ctx, chosen)
	case "race":
		return l.race(ctx, operands[0])
	case "cpp":
		if err := l.findHighway(); err != nil {
			return err
		}
		return l.runOurs(ctx, chosen.without(func(name string) bool { return !ofProcesses.MatchString(name) }))
	case "publish":
		return l.publish(ctx)
	case "render":
		return l.rerender(ctx)
	}
	return l.runOurs(ctx, chosen.forReport(l.quick))
}
