// Nimsum solves contest games. Run "nimsum help" for its commands.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/nimsum/nimsum/internal/cmdline"
	"github.com/nimsum/nimsum/solve/judge"
)

func main() {
	os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// A console is the standard streams.
type console struct {
	stdin          io.Reader
	stdout, stderr io.Writer
}

// A usageError is a mistake on the command line.
type usageError struct{ error }

func badUsage(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// run returns the exit status: 0 if all was answered, 1 for bad input or an I/O
// failure, and 2 for bad usage.
func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	if len(args) == 0 {
		fmt.Fprint(stderr, usage)
		return 2
	}
	c := console{stdin, stdout, stderr}
	err := c.dispatch(args[0], args[1:])
	if errors.Is(err, flag.ErrHelp) {
		err = c.help(args[:1])
	}
	if err == nil {
		return 0
	}
	fmt.Fprintln(stderr, "nimsum:", err)
	if errors.As(err, new(usageError)) {
		return 2
	}
	return 1
}

func (c console) dispatch(command string, args []string) error {
	switch command {
	case "help", "-h", "-help", "--help":
		return c.help(args)
	case "gen":
		return c.gen(args)
	case "test":
		return c.test(args)
	case "stress":
		return c.stress(args)
	case "explain":
		return c.explain(args)
	case "jsonl":
		return c.jsonl(args)
	case "grundy":
		return c.grundy(args)
	case "pattern":
		return c.pattern(args)
	case "source":
		return c.source(args)
	case "list":
		return c.list(args)
	case "version", "-version", "--version":
		return c.version(args)
	}
	if strings.HasPrefix(command, "-") {
		return badUsage(`the problem or command comes first, before %s; try "nimsum help"`, command)
	}
	problem, ok := judge.Find(command)
	if !ok {
		return badUsage(`unknown problem or command %q; try "nimsum list" or "nimsum help"`, command)
	}
	return c.solve(problem, args)
}

// parse reads flags wherever they stand, and returns the other arguments, of
// which there may be at most limit. flags may be nil.
func parse(flags *flag.FlagSet, args []string, limit int) (operands []string, err error) {
	if flags == nil {
		flags = new(flag.FlagSet)
	}
	if operands, err = cmdline.Parse(flags, args); err != nil {
		return nil, badUsage(`%w; try "nimsum help"`, err)
	}
	if len(operands) > limit {
		return nil, badUsage(`unexpected argument %q; try "nimsum help"`, operands[limit])
	}
	return operands, nil
}

func (e usageError) Unwrap() error { return e.error }
