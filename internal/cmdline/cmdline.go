// Package cmdline reads the command lines of this module's commands.
package cmdline

import (
	"flag"
	"io"
)

// Parse reads flags wherever they stand among args, and returns the other arguments.
// It prints nothing.
func Parse(flags *flag.FlagSet, args []string) (operands []string, err error) {
	flags.SetOutput(io.Discard)
	for len(args) > 0 {
		if err := flags.Parse(args); err != nil {
			return nil, err
		}
		if args = flags.Args(); len(args) > 0 {
			operands, args = append(operands, args[0]), args[1:]
		}
	}
	return operands, nil
}
