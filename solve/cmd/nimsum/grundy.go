package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/solve/grundy"
)

const (
	searchLimit = 200_000   // heaps, without -n
	maxHeap     = 1_000_000 // with it; a game that splits takes minutes by then
)

func (c console) grundy(args []string) error {
	var flags flag.FlagSet
	var games []grundy.Game
	addGame := func(game grundy.Game, err error) error {
		games = append(games, game)
		return err
	}
	limit, tabulate := searchLimit, grundy.Game.Search
	flags.Func("octal", "", func(code string) error { return addGame(grundy.Octal(code)) })
	flags.Func("subtract", "", func(list string) error { return addGame(parseSubtraction(list)) })
	flags.Func("n", "", func(text string) (err error) {
		tabulate = grundy.Game.Values
		if limit, err = strconv.Atoi(text); err != nil || limit < 0 || limit > maxHeap {
			return fmt.Errorf("want a heap from 0 to %d", maxHeap)
		}
		return nil
	})
	asJSON := flags.Bool("json", false, "")
	if _, err := parse(&flags, args, 0); err != nil {
		return err
	}
	if len(games) != 1 {
		return badUsage("grundy takes one game, such as -octal 0.77 or -subtract 1,3,4")
	}

	var progress func(heap int)
	if isTerminal(c.stderr) {
		progress = func(heap int) { fmt.Fprintf(c.stderr, "heap %d of at most %d\r", heap, limit) }
	}
	values, period := tabulate(games[0], limit, progress)
	if progress != nil {
		fmt.Fprintf(c.stderr, "%40s\r", "")
	}
	if *asJSON {
		return printGrundyJSON(c.stdout, values, period)
	}
	return printGrundyTable(fastio.NewWriter(c.stdout), values, period)
}

func parseSubtraction(list string) (grundy.Game, error) {
	var amounts []int
	for _, text := range strings.Fields(strings.ReplaceAll(list, ",", " ")) {
		amount, err := strconv.Atoi(text)
		if err != nil {
			return grundy.Game{}, fmt.Errorf("%q is not an amount", text)
		}
		amounts = append(amounts, amount)
	}
	return grundy.Subtraction(amounts...)
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

func printGrundyJSON(w io.Writer, values []uint32, period grundy.Period) error {
	result := struct {
		Values    []uint32 `json:"values"`
		Period    *int     `json:"period"`
		Preperiod *int     `json:"preperiod"`
		Proved    bool     `json:"proved"`
	}{Values: values, Proved: period.Proved}
	if period.Length > 0 {
		result.Period, result.Preperiod = &period.Length, &period.Start
	}
	return json.NewEncoder(w).Encode(result)
}

// printGrundyTable writes a row for each period, so that what repeats lines up.
func printGrundyTable(out *fastio.Writer, values []uint32, period grundy.Period) error {
	rowLength, last := period.Length, len(values)-1
	if rowLength == 0 {
		rowLength = 20
	}
	heapWidth, valueWidth := len(fmt.Sprint(last)), len(fmt.Sprint(slices.Max(values)))
	for heap, value := range values {
		if heap%rowLength == 0 {
			fmt.Fprintf(out, "%*d:", heapWidth, heap)
		}
		if fmt.Fprintf(out, " %*d", valueWidth, value); heap%rowLength == rowLength-1 || heap == last {
			out.WriteByte('\n')
		}
	}
	switch {
	case period.Proved:
		fmt.Fprintf(out, "Period %d from heap %d: proved.\n", period.Length, period.Start)
	case period.Length > 0:
		fmt.Fprintf(out, "Period %d from heap %d: observed up to heap %d.\n", period.Length, period.Start, last)
	default:
		fmt.Fprintf(out, "No period found up to heap %d.\n", last)
	}
	return out.Flush()
}
