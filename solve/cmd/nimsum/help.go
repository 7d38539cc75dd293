package main

import (
	"fmt"
	"io"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/nimsum/nimsum/solve/judge"
)

const usage = `nimsum solves contest games.

Usage:
  nimsum PROBLEM [-strict] [FILE]       answer an input in the judge's format
  nimsum explain PROBLEM [-strict] [FILE]
                                        say who wins, why, and with which move
  nimsum jsonl [FILE]                   answer one JSON position a line, such as
                                        {"problem":"poj1704","positions":[1,3]}
  nimsum grundy (-octal CODE | -subtract A,B-C,...) [-n N | -limit N]
                [-heaps A,B,...] [-quiet] [-json]
                                        tabulate Grundy values up to heap N, or until
                                        their period is proved; say who wins the heaps
  nimsum stress PROBLEM [-runs N] [-seed N] [-timeout D] [-o FILE] -- COMMAND...
                                        find a small input that your program fails on
  nimsum gen PROBLEM [-seed N] [-shape NAME] [-size tiny|max|tenfold] [-max]
                                        print a random input; -max is -size max
  nimsum gen poj1704 -workload judge|many|tiny|wide
                                        print an input of the benchmarks
  nimsum source PROBLEM                 print a main for it, to pipe into "onefile -"
  nimsum list                           name the problems
  nimsum help [PROBLEM]                 give a problem's rules, solution and limits
  nimsum version

FILE is standard input if it is absent or "-". With -strict, input beyond the
limits of the problem's statement is refused.

Exit status: 0 all answered, 1 bad input or an I/O failure, 2 bad usage.
For stress: 0 no difference, 1 found one, 2 bad usage or COMMAND cannot start.
`

func (c console) help(args []string) error {
	if len(args) > 1 {
		return badUsage("help takes at most one problem")
	}
	isCommand := func(word string) bool { return strings.Contains(usage, "  nimsum "+word+" ") || word == "version" }
	if len(args) == 0 || strings.HasPrefix(args[0], "-") || isCommand(args[0]) {
		return c.print(usage)
	}
	problem, err := findProblem(args)
	if err != nil {
		return err
	}
	return c.print(problem.Help())
}

// findProblem returns the problem that the first operand names.
func findProblem(operands []string) (judge.Problem, error) {
	if len(operands) == 0 {
		return judge.Problem{}, badUsage(`which problem? "nimsum list" names them`)
	}
	problem, ok := judge.Find(operands[0])
	if !ok {
		return problem, badUsage(`unknown problem %q; "nimsum list" names them`, operands[0])
	}
	return problem, nil
}

func (c console) list(args []string) error {
	if _, err := parse(nil, args, 0); err != nil {
		return err
	}
	var text strings.Builder
	for _, p := range judge.Problems() {
		fmt.Fprintf(&text, "%-12s %s\n", p.Name, p.Title)
	}
	return c.print(text.String())
}

func (c console) version(args []string) error {
	if _, err := parse(nil, args, 0); err != nil {
		return err
	}
	version := "(devel)"
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		version = info.Main.Version
	}
	return c.print(fmt.Sprintf("nimsum %s %s %s/%s\n", version, runtime.Version(), runtime.GOOS, runtime.GOARCH))
}

func (c console) print(text string) error {
	_, err := io.WriteString(c.stdout, text)
	return err
}
