// Onefile prints a Go program and the packages that it imports, other than the
// standard library, as one source file that a judge will accept.
//
//	onefile [-go VERSION] DIR|FILE|-
package main

import (
	"errors"
	"flag"
	"fmt"
	"go/version"
	"io"
	"os"
	"runtime"
	"strings"

	"github.com/nimsum/nimsum/fastio/internal/bundle"
)

const usage = `onefile folds a Go program and its imports into one file for a judge.

Usage:
  onefile [-go VERSION] DIR|FILE|-

It prints the file, with only what main reaches. "-" reads the program from
standard input. The result is checked as Go 1.18, or as the version given.

Exit status: 0 printed, 1 the program cannot be bundled, 2 bad usage.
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
	target, goVersion, err := parseArgs(args)
	if errors.Is(err, flag.ErrHelp) {
		fmt.Fprint(stdout, usage)
		return 0
	} else if err != nil {
		fmt.Fprintf(stderr, "onefile: %v\n\n%s", err, usage)
		return 2
	}
	warn := func(message string) { fmt.Fprintln(stderr, "onefile: warning:", message) }
	source, err := bundle.Bundle(target, stdin, bundle.Options{Go: goVersion, Warn: warn})
	if err == nil {
		_, err = stdout.Write(source)
	}
	if err != nil {
		fmt.Fprintln(stderr, "onefile:", err)
		return 1
	}
	if len(source) > sizeWarning {
		warn(fmt.Sprintf("the file has %d bytes, and many judges take at most 64 KB (%d bytes)", len(source), sizeLimit))
	}
	return 0
}

func parseArgs(args []string) (target, goVersion string, err error) {
	var flags flag.FlagSet
	flags.SetOutput(io.Discard)
	flags.StringVar(&goVersion, "go", "1.18", "")
	var operands []string
	for len(args) > 0 {
		if err := flags.Parse(args); err != nil {
			return "", "", err
		}
		if args = flags.Args(); len(args) > 0 {
			operands, args = append(operands, args[0]), args[1:]
		}
	}
	lang := version.Lang("go" + strings.TrimPrefix(goVersion, "go"))
	if own := version.Lang(runtime.Version()); own != "" && version.Compare(lang, own) > 0 {
		lang = own // the latest that this build can check
	}
	switch {
	case len(operands) != 1:
		return "", "", errors.New("give one folder or file, or - for standard input")
	case lang == "":
		return "", "", fmt.Errorf("%q is not a Go version such as 1.20", goVersion)
	}
	return operands[0], lang, nil
}
