package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/solve/internal/octal"
	"github.com/nimsum/nimsum/solve/internal/pattern"
)

// Limits on the size of a heap.
const (
	defaultLimit   = 200_000
	quickLimit     = 40_000    // the default for an octal game, if -heaps names only small heaps
	recurringLimit = 10_000    // the default for a game whose amounts have no limit
	maxTabulated   = 1_000_000 // by -n
	maxLimit       = 100_000_000
)

// grundyOptions is the command line of nimsum grundy.
type grundyOptions struct {
	game   octal.Game
	limit  int // from -n or -limit
	heaps  []int64
	quiet  bool
	asJSON bool
	given  map[string]int // how often each flag that takes a value was given
}

func parseGrundyOptions(args []string) (*grundyOptions, error) {
	o := &grundyOptions{given: map[string]int{}}
	var flags flag.FlagSet
	valueFlag := func(name string, set func(text string) error) {
		flags.Func(name, "", func(text string) error {
			o.given[name]++
			return set(text)
		})
	}
	setLimit := func(text string, most int64) error {
		heap, err := parseHeap(text, most)
		o.limit = int(heap)
		return err
	}
	valueFlag("octal", func(code string) (err error) {
		o.game, err = octal.Parse(code)
		return err
	})
	valueFlag("subtract", func(list string) (err error) {
		o.game, err = parseSubtraction(list)
		return err
	})
	valueFlag("n", func(text string) error { return setLimit(text, maxTabulated) })
	valueFlag("limit", func(text string) error { return setLimit(text, maxLimit) })
	valueFlag("heaps", func(list string) (err error) {
		o.heaps, err = parseHeaps(list)
		return err
	})
	flags.BoolVar(&o.asJSON, "json", false, "")
	flags.BoolVar(&o.quiet, "quiet", false, "")
	if _, err := parse(&flags, args, 0); err != nil {
		return nil, err
	}
	if o.given["octal"]+o.given["subtract"] != 1 {
		return nil, badUsage("grundy takes one game, such as -octal 0.77 or -subtract 1,3,4")
	}
	if o.given["n"] > 0 && o.given["limit"] > 0 {
		return nil, badUsage("grundy takes -n or -limit, but not both")
	}
	if o.game.Recurs() && o.limit > maxPatternValues {
		return nil, badUsage("where amounts have no limit, -limit may be at most %d", maxPatternValues)
	}
	for _, name := range []string{"n", "limit", "heaps"} {
		if o.given[name] > 1 {
			return nil, badUsage("grundy takes -%s only once", name)
		}
	}
	return o, nil
}

// tabulate computes as many values as the options ask for.
func (o *grundyOptions) tabulate(progress func(heap int)) (known octal.Known) {
	switch {
	case o.game.Recurs():
		known.Values, _ = o.game.Search(o.limitForARule(), progress)
		known.Rule = o.game.Rule(known.Values)
	case o.given["n"] > 0:
		known.Values, known.Period = o.game.Values(o.limit, progress)
	case o.given["limit"] > 0:
		known.Values, known.Period = o.game.Search(o.limit, progress)
	case o.given["octal"] > 0 && o.heaps != nil:
		known.Values, known.Period = o.probeForHeaps(progress)
	default:
		known.Values, known.Period = o.game.Probe(defaultLimit, progress)
	}
	return known
}

// limitForARule lets -n shorten only what is shown, since a short table shows no rule.
func (o *grundyOptions) limitForARule() int {
	if o.given["limit"] > 0 {
		return o.limit
	}
	return max(o.limit, recurringLimit, o.game.EnoughForARule())
}

// probeForHeaps spares small heaps a search that takes quadratic time, as they need no
// period. A game that turns out quick to tabulate still gets the whole search.
func (o *grundyOptions) probeForHeaps(progress func(heap int)) ([]uint32, octal.Period) {
	limit := int(min(max(slices.Max(o.heaps), quickLimit), defaultLimit))
	reached := 0
	values, period := o.game.Probe(limit, func(heap int) {
		reached = heap
		progress(heap)
	})
	isQuick := reached > limit+limit/8 // Probe goes on past its limit only in such a game
	if isQuick && !period.Proved && limit < defaultLimit {
		return o.game.Probe(defaultLimit, progress)
	}
	return values, period
}

func (c console) grundy(args []string) error {
	return c.runGrundy(args, isCharDevice(c.stdout))
}

// runGrundy is nimsum grundy. If toScreen is set, it shows at most a screenful of values.
func (c console) runGrundy(args []string, toScreen bool) error {
	options, err := parseGrundyOptions(args)
	if err != nil {
		return err
	}
	result := grundyResult{heaps: options.heaps, quiet: options.quiet, toScreen: toScreen}
	progress := c.newProgress()
	known := options.tabulate(func(heap int) {
		progress.show("heap %d, and no period yet", heap)
	})
	progress.clear()
	result.values, result.period, result.rule = known.Values, known.Period, known.Rule
	result.recurs, result.last = options.game.Recurs(), len(known.Values)-1
	if options.given["n"] > 0 {
		result.values = result.values[:options.limit+1]
	}
	result.move, result.wins, err = options.game.WinningMove(known, result.heaps)
	if err != nil {
		if options.given["n"] > 0 {
			return fmt.Errorf("%w; try a higher -n, or leave it out", err)
		}
		return fmt.Errorf("%w; try a higher -limit", err)
	}
	out := fastio.NewWriter(c.stdout)
	if options.asJSON {
		result.printJSON(out)
	} else {
		result.printText(out)
	}
	return out.Flush()
}

// parseHeap also takes a power of ten, as in 2e9.
func parseHeap(text string, most int64) (int64, error) {
	digits, exponent, _ := strings.Cut(strings.ToLower(text), "e")
	if zeros, err := strconv.ParseUint(exponent, 10, 8); err == nil && digits != "" {
		text = digits + strings.Repeat("0", int(zeros))
	}
	heap, err := strconv.ParseInt(text, 10, 64)
	if err != nil || heap < 0 || heap > most {
		return 0, fmt.Errorf("want a heap from 0 to %d", most)
	}
	return heap, nil
}

func splitList(list string) []string { return strings.Fields(strings.ReplaceAll(list, ",", " ")) }

func parseHeaps(list string) ([]int64, error) {
	var heaps []int64
	for _, text := range splitList(list) {
		heap, err := parseHeap(text, pattern.MaxHeap)
		if err != nil {
			return nil, err
		}
		heaps = append(heaps, heap)
	}
	if heaps == nil {
		return nil, errors.New("want heaps such as 5,7,9")
	}
	return heaps, nil
}

// An amountRange is the amounts from low to high, both included.
type amountRange struct{ low, high int }

// parseSubtraction reads amounts and ranges, such as 1-10,15 or 2,5-.
func parseSubtraction(list string) (octal.Game, error) {
	var ranges []amountRange
	var openFrom []int
	for _, text := range splitList(list) {
		r, err := parseAmountRange(text)
		if err != nil {
			return octal.Game{}, err
		}
		if strings.HasSuffix(text, "-") {
			openFrom = append(openFrom, r.low)
		}
		ranges = append(ranges, r)
	}
	if openFrom != nil {
		return octal.OpenSubtraction(slices.Min(openFrom), distinctAmounts(ranges)...)
	}
	return octal.Subtraction(distinctAmounts(ranges)...)
}

// parseAmountRange gives only the first amount of an open range.
func parseAmountRange(text string) (amountRange, error) {
	first, last, isRange := strings.Cut(text, "-")
	if !isRange || first == "" {
		first, last = text, text
	}
	low, errLow := strconv.Atoi(first)
	high, errHigh := strconv.Atoi(cmp.Or(last, first))
	if errLow != nil || errHigh != nil || low > high {
		return amountRange{}, fmt.Errorf("%q is not an amount, or a range such as 1-10 or 5-", text)
	}
	_, err := octal.Subtraction(low, high) // checks the ends, before a huge range is expanded
	return amountRange{low, high}, err
}

// distinctAmounts lists each amount once, however many of the ranges hold it. It sorts ranges.
func distinctAmounts(ranges []amountRange) []int {
	slices.SortFunc(ranges, func(a, b amountRange) int { return cmp.Compare(a.low, b.low) })
	var amounts []int
	next := 0 // the least amount above all those listed
	for _, r := range ranges {
		for next = max(next, r.low); next <= r.high; next++ {
			amounts = append(amounts, next)
		}
	}
	return amounts
}
