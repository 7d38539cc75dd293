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
  nimsum pattern [-grid | -list] [-from N] [-at N,...] [-json] [FILE]
                                        find the rule in a table of values, and print
                                        it in words and as a Go function
  nimsum test DIR [FLAGS] -- COMMAND... run your program on the samples in a folder
  nimsum stress PROBLEM [-runs N] [-seed N] [-timeout D] [-o FILE] -- COMMAND...
                                        find a small input that your program fails on
  nimsum stress -gen CMD [-ref CMD] [-check CMD] [FLAGS] -- COMMAND...
                                        the same for any problem, with your own
                                        generator, and a reference or a checker
  nimsum gen PROBLEM [-seed N] [-shape NAME] [-size tiny|max|tenfold] [-max]
                                        print a valid input; a seed always gives the same
  nimsum gen poj1704 -workload judge|many|tiny|mid|wide
                                        print an input of the benchmarks
  nimsum source PROBLEM                 print a main for it, to pipe into "onefile -"
  nimsum list                           name the problems
  nimsum help [PROBLEM]                 give a problem's rules, solution and limits
  nimsum help COMMAND                   explain that command's flags
  nimsum version

FILE is standard input if it is absent or "-". With -strict, input beyond the
limits of the problem's statement is refused.

Exit status: 0 all answered, 1 bad input or an I/O failure, 2 bad usage.
For pattern: 0 found, 1 none found, 2 bad input or usage.
For test and stress: 0 passed, 1 your program failed, 2 the test could not be done.
`

const judgingHelp = `  -timeout D    the limit for one run of a program, such as 500ms (default 5s)
  -tolerance E  accept numbers within that absolute or relative error, such as 1e-6
  -ignore-case  accept YES for Yes
  -check CMD    judges the answer, given three more arguments: the paths of the input,
                your output and the right answer. Status 0 accepts; 1 or 2 rejects
  -interactor CMD
                holds a dialogue with your program, given two more arguments: the paths of
                the input, and of a file that it may write for -check. Statuses as for -check
`

const trialStatusHelp = `CMD is a command line such as "python3 check.py". It may have quotes, but no shell reads it.

Exit status: 0 passed; 1 your program failed; 2 bad usage, COMMAND cannot start, or a CMD
has failed.
`

// flagHelp has a page for each command with several flags.
var flagHelp = map[string]string{
	"grundy": `Usage: nimsum grundy (-octal CODE | -subtract A,B-C,...) [FLAGS]

  -octal CODE    a game such as 0.77 (Kayles). Digit k is for taking k items, and is a
                 sum: 1 if that may leave no heap, 2 if one heap, and 4 if two.
                 The last digits may recur, as in '4.(3)' (Lasker's Nim)
  -subtract LIST a game whose moves take one of these amounts, such as 1,3,5-9. A range
                 may be open, as in 2,5-
  -limit N       search for the period up to heap N (default 200000, at most 100000000)
  -n N           instead, tabulate every heap up to N (at most 1000000)
  -heaps LIST    say who wins a position such as 5,7,9, and with which move. For small
                 heaps of a slow octal game, the default -limit is only 40000
  -quiet         leave the values out
  -json          print JSON

A terminal gets only a screenful of values; a file or a pipe gets them all.
A game whose amounts have no limit is searched up to heap 10000 for any rule that
"nimsum pattern" knows. -heaps then goes by that rule, which is observed and not proved.
`,
	"pattern": `Usage: nimsum pattern [FLAGS] [FILE]

Reads a table of a game's values, and prints the simplest rule that fits. A rule is only
observed. Give a few hundred values, and at most 10000000. They are integers, or W and L,
win and lose, true and false.

A list is values alone, lines of "n value", or what "nimsum grundy" prints.
A game of two numbers is rows in brackets, lines of "a b value", or rows under -grid.

  -from N       the first value is that of heap N; for a grid, of N:N, or give A:B
  -grid, -list  say what bare rows of numbers are
  -at LIST      print only the rule's values there, as in 7,1e18 or 5:7,1e9:3
  -json         print JSON

Exit status: 0 found; 1 no pattern found; 2 bad input or usage.
`,
	"stress": `Usage: nimsum stress PROBLEM [FLAGS] -- COMMAND...
       nimsum stress -gen CMD [-ref CMD] [-check CMD] [FLAGS] -- COMMAND...

Runs COMMAND on valid inputs until it fails, shows that at once, and then looks for a smaller one.

  -runs N       how many inputs to try (default 600)
  -seed N       another seed gives other inputs (default 1)
  -o FILE       save the failing input there
` + judgingHelp + `
For a problem that is not one of nimsum's own:

  -gen CMD      prints an input, given two more arguments: a seed and a size
  -ref CMD      reads an input, and prints the right answer. With neither -ref nor
                -check, only crashes and time-outs are found
  -max-size N   the size grows from 1 to this over the runs (default 100)

` + trialStatusHelp,
	"test": `Usage: nimsum test DIR [FLAGS] -- COMMAND...

Runs COMMAND on each NAME.in in DIR, against NAME.out or NAME.ans. An input with no answer
is run, and its output is shown.

` + judgingHelp + "\n" + trialStatusHelp,
	"gen": `Usage: nimsum gen PROBLEM [FLAGS]

  -seed N         another seed gives another input (default 1)
  -shape NAME     the kind of input; by default the seed chooses. "nimsum gen PROBLEM
                  -shape=" names them
  -size S         tiny (default); max, with lists as long as the statement allows; or
                  tenfold, with lists ten times as long
  -max            the same as -size max
  -workload NAME  for poj1704, an input of the benchmarks: judge, many, tiny, mid or wide
`,
}

func (c console) help(args []string) error {
	if len(args) > 1 {
		return badUsage("help takes at most one problem")
	}
	if len(args) == 1 && flagHelp[args[0]] != "" {
		return c.print(flagHelp[args[0]])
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
