package main

import (
	"errors"
	"flag"
	"fmt"
	"strconv"
	"strings"

	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/solve/grundy"
)

// These are heaps.
const (
	defaultLimit = 200_000
	maxTabulated = 1_000_000 // by -n
	maxLimit     = 100_000_000
	maxPlayed    = 1e18
)

func (c console) grundy(args []string) error {
	var flags flag.FlagSet
	var games []grundy.Game
	addGame := func(game grundy.Game, err error) error {
		games = append(games, game)
		return err
	}
	limit, tabulate, limitFlags := defaultLimit, grundy.Game.Probe, map[string]bool{}
	limitFlag := func(name string, most int64, method func(grundy.Game, int, func(int)) ([]uint32, grundy.Period)) {
		flags.Func(name, "", func(text string) error {
			heap, err := parseHeap(text, most)
			limit, tabulate, limitFlags[name] = int(heap), method, true
			return err
		})
	}
	var result grundyResult
	flags.Func("octal", "", func(code string) error { return addGame(grundy.Octal(code)) })
	flags.Func("subtract", "", func(list string) error { return addGame(parseSubtraction(list)) })
	limitFlag("n", maxTabulated, grundy.Game.Values)
	limitFlag("limit", maxLimit, grundy.Game.Search)
	flags.Func("heaps", "", func(list string) (err error) {
		result.heaps, err = parseHeaps(list)
		return err
	})
	asJSON := flags.Bool("json", false, "")
	flags.BoolVar(&result.quiet, "quiet", false, "")
	if _, err := parse(&flags, args, 0); err != nil {
		return err
	} else if len(games) != 1 {
		return badUsage("grundy takes one game, such as -octal 0.77 or -subtract 1,3,4")
	} else if len(limitFlags) > 1 {
		return badUsage("grundy takes -n or -limit, but not both")
	}

	progress := c.newProgress()
	result.values, result.period = tabulate(games[0], limit, func(heap int) { progress.show("heap %d, and no period yet", heap) })
	progress.clear()
	var err error
	if result.move, result.wins, err = games[0].WinningMove(result.values, result.period, result.heaps); err != nil {
		if limitFlags["n"] {
			return fmt.Errorf("%w; try a higher -n, or leave it out", err)
		}
		return fmt.Errorf("%w; try a higher -limit", err)
	}
	out := fastio.NewWriter(c.stdout)
	if *asJSON {
		result.printJSON(out)
	} else {
		result.printText(out)
	}
	return out.Flush()
}

func parseHeap(text string, most int64) (int64, error) {
	heap, err := strconv.ParseInt(text, 10, 64)
	if err != nil || heap < 0 || heap > most {
		return 0, fmt.Errorf("want a heap from 0 to %d", most)
	}
	return heap, nil
}

func splitList(list string) []string { return strings.Fields(strings.ReplaceAll(list, ",", " ")) }

func parseHeaps(list string) (heaps []int64, err error) {
	texts := splitList(list)
	if len(texts) == 0 {
		return nil, errors.New("want heaps such as 5,7,9")
	}
	heaps = make([]int64, len(texts))
	for i := 0; i < len(texts) && err == nil; i++ {
		heaps[i], err = parseHeap(texts[i], maxPlayed)
	}
	return heaps, err
}

// parseSubtraction reads amounts and ranges, such as 1-10,15.
func parseSubtraction(list string) (grundy.Game, error) {
	var amounts []int
	for _, text := range splitList(list) {
		first, last, isRange := strings.Cut(text, "-")
		if !isRange || first == "" {
			first, last = text, text
		}
		low, errLow := strconv.Atoi(first)
		high, errHigh := strconv.Atoi(last)
		if errLow != nil || errHigh != nil || low > high {
			return grundy.Game{}, fmt.Errorf("%q is not an amount, or a range such as 1-10", text)
		} else if game, err := grundy.Subtraction(low, high); err != nil { // before a huge range is spelled out
			return game, err
		}
		for amount := low; amount <= high; amount++ {
			amounts = append(amounts, amount)
		}
	}
	return grundy.Subtraction(amounts...)
}
