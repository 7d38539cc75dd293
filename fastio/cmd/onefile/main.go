// Onefile prints a Go program and the packages that it imports, other than the
// standard library, as one source file that a judge will accept.
//
//	onefile [FLAGS] DIR|FILE|-
package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"go/version"
	"io"
	"os"
	"runtime"
	"strings"

	"github.com/nimsum/nimsum/fastio/internal/bundle"
	"github.com/nimsum/nimsum/internal/cmdline"
)

const usage = `onefile folds a Go program and its imports into one file for a judge.

Usage:
  onefile [FLAGS] DIR|FILE|-

It prints the file, with only what main reaches. "-" reads the program from
standard input.

Flags:
  -go VERSION   bundle it for that Go (default: $ONEFILE_GO, or else 1.18)
  -int32        bundle it for linux/386, where int has 32 bits
  -build GO     also build it with that go command, whose version is then the default
  -no-comments  leave out the libraries' comments
  -o FILE       write FILE instead of printing: only on success, and never over
                one of the program's sources

Exit status: 0 bundled, 1 the program cannot be bundled or written, 2 bad usage.
`

// Many judges take 64 KiB of source at most.
const (
	sizeLimit   = 64 << 10
	sizeWarning = 60_000
)

func main() {
	os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	r, err := parseArgs(args)
	if errors.Is(err, flag.ErrHelp) {
		fmt.Fprint(stdout, usage)
		return 0
	} else if err != nil {
		fmt.Fprintf(stderr, "onefile: %v\n\n%s", err, usage)
		return 2
	}
	r.Warn = func(message string) { fmt.Fprintln(stderr, "onefile: warning:", message) }
	source, err := bundle.Bundle(r.target, stdin, r.Options)
	if err == nil && r.compiler != "" {
		err = r.compiler.build(source, r.Arch())
	}
	if err == nil && r.Output == "" {
		_, err = stdout.Write(source)
	} else if err == nil {
		err = cmdline.Save(r.Output, source)
	}
	if err != nil {
		fmt.Fprintln(stderr, "onefile:", err)
		return 1
	}
	if len(source) > sizeWarning {
		r.Warn(fmt.Sprintf("the file has %d bytes, and many judges take at most 64 KB (%d bytes)", len(source), sizeLimit))
	}
	return 0
}

// A request is the command line.
type request struct {
	bundle.Options
	target   string
	compiler goCommand
}

func parseArgs(args []string) (r request, err error) {
	var flags flag.FlagSet
	flags.StringVar(&r.Go, "go", "", "")
	flags.BoolVar(&r.Int32, "int32", false, "")
	flags.StringVar((*string)(&r.compiler), "build", "", "")
	flags.BoolVar(&r.NoComments, "no-comments", false, "")
	flags.StringVar(&r.Output, "o", "", "")
	operands, err := cmdline.Parse(&flags, args)
	if err != nil {
		return r, err
	} else if len(operands) != 1 {
		return r, errors.New("give one folder or file, or - for standard input")
	}
	r.target = operands[0]
	if r.Go == "" && r.compiler != "" {
		r.Go, err = r.compiler.version()
		if err != nil {
			return r, err
		}
	}
	named := cmp.Or(r.Go, os.Getenv("ONEFILE_GO"), "1.18")
	r.Go = version.Lang("go" + strings.TrimPrefix(named, "go"))
	if r.Go == "" {
		return r, fmt.Errorf("%q is not a Go version such as 1.20", named)
	}
	if own := version.Lang(runtime.Version()); own != "" && version.Compare(r.Go, own) > 0 {
		r.Go = own // the latest that this build can check
	}
	return r, nil
}
