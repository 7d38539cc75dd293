// Package cmdline reads the command lines of this module's commands, and saves the files that they name.
package cmdline

import (
	"flag"
	"fmt"
	"io"
	"strings"
)

// Parse reads flags wherever they stand among args, and returns the other arguments.
// It prints nothing.
func Parse(flags *flag.FlagSet, args []string) (operands []string, err error) {
	flags.SetOutput(io.Discard)
	for len(args) > 0 {
		if err := flags.Parse(args); err != nil {
			return nil, explained(flags, err)
		}
		args = flags.Args()
		if len(args) > 0 {
			operands, args = append(operands, args[0]), args[1:]
		}
	}
	return operands, nil
}

// Given returns the names of the flags that Parse has met.
func Given(flags *flag.FlagSet) map[string]bool {
	given := map[string]bool{}
	flags.Visit(func(f *flag.Flag) { given[f.Name] = true })
	return given
}

// wanted describes the kinds of value that package flag parses.
var wanted = map[string]string{
	"duration": "a duration such as 2s",
	"int":      "a whole number",
	"uint":     "a whole number, 0 or more",
	"float":    "a number",
	"":         "true or false",
}

// explained replaces package flag's bare "parse error" with what the flag takes.
func explained(flags *flag.FlagSet, err error) error {
	if start, ok := strings.CutSuffix(err.Error(), ": parse error"); ok {
		if f := flags.Lookup(start[strings.LastIndex(start, " -")+2:]); f != nil {
			kind, _ := flag.UnquoteUsage(f)
			return fmt.Errorf("%s: want %s", start, wanted[kind])
		}
	}
	return err
}
