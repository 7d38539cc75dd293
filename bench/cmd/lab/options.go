package main

import (
	"errors"
	"flag"
	"fmt"
	"math"
	"regexp"
	"runtime"
	"slices"
	"time"

	"github.com/nimsum/nimsum/internal/cmdline"
)

type options struct {
	quick, all, anyCPU bool
	rounds             int
	benchtime          string // as go test takes it
	path, format       string
	output, oldOutput  string
	threshold          float64
	budget, timeout    time.Duration
	packages           []string
	bench              string // go test's pattern
	benchstatFlags     []string
	contestant         []string        // the command that race times
	given              map[string]bool // the flags on the command line
}

func (o *options) parse(args []string) (operands []string, err error) {
	var flags flag.FlagSet
	flags.BoolVar(&o.quick, "quick", false, "")
	flags.BoolVar(&o.all, "all", false, "")
	flags.BoolVar(&o.anyCPU, "any-cpu", false, "")
	flags.IntVar(&o.rounds, "rounds", 10, "")
	flags.StringVar(&o.benchtime, "benchtime", "100ms", "")
	flags.StringVar(&o.path, "path", defaultPath, "")
	flags.StringVar(&o.format, "format", "text", "")
	flags.StringVar(&o.output, "o", "", "")
	flags.StringVar(&o.oldOutput, "save-old", "", "")
	flags.Float64Var(&o.threshold, "threshold", 5, "")
	flags.DurationVar(&o.budget, "budget", 3*time.Minute, "")
	flags.DurationVar(&o.timeout, "timeout", time.Minute, "")
	flags.StringVar(&o.bench, "bench", "", "")
	flags.Func("pkg", "", func(pkg string) error {
		o.packages = append(o.packages, pkg)
		return nil
	})
	for _, name := range []string{"col", "row", "table", "filter", "ignore", "alpha", "confidence"} {
		flags.Func(name, "", func(value string) error {
			o.benchstatFlags = append(o.benchstatFlags, "-"+name+"="+value)
			return nil
		})
	}
	if dashes := slices.Index(args, "--"); dashes >= 0 && slices.Contains(args[:dashes], "race") {
		args, o.contestant = args[:dashes], args[dashes+1:]
	}
	if operands, err = cmdline.Parse(&flags, args); err != nil {
		return nil, fmt.Errorf("%w; try -h", err)
	}
	o.given = cmdline.Given(&flags)
	if o.quick {
		o.defaultTo(8, 20*time.Millisecond) // the fewest rounds that can show a change among a hundred rows
	}
	return operands, o.check()
}

// defaultTo sets the rounds and their length, unless a flag has.
func (o *options) defaultTo(rounds int, each time.Duration) {
	if !o.given["rounds"] {
		o.rounds = rounds
	}
	if !o.given["benchtime"] {
		o.benchtime = each.String()
	}
}

func (o *options) check() error {
	length, _ := time.ParseDuration(o.benchtime)
	switch {
	case length <= 0 && !benchtimeCount.MatchString(o.benchtime):
		return errors.New("-benchtime takes a duration such as 200ms, or a count such as 5x")
	case o.rounds < 1 || o.timeout <= 0:
		return errors.New("-rounds and -timeout must be positive")
	case !(o.threshold >= 0) || math.IsInf(o.threshold, 0) || o.budget < 0:
		return errors.New("-threshold and -budget must be finite, and not negative")
	case !slices.Contains([]string{"text", "markdown", "csv", "json"}, o.format):
		return errors.New("-format takes text, markdown, csv or json")
	case o.benchstatFlags != nil && o.format != "text":
		return fmt.Errorf("%s is for benchstat, which makes only the text report", o.benchstatFlags[0])
	}
	return errors.Join(checkPath(o.path), checkSavable(o.output), checkSavable(o.oldOutput))
}

const defaultPath = "default"

func checkPath(path string) error {
	if !slices.Contains([]string{defaultPath, "avx2", "purego"}, path) {
		return errors.New("-path takes default, avx2 or purego")
	}
	if path == "avx2" && runtime.GOARCH != "amd64" {
		return errors.New("-path avx2 needs an amd64 processor")
	}
	return nil
}

var benchtimeCount = regexp.MustCompile(`^0*[1-9]\d*x$`)
