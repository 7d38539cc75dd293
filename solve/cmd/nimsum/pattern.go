package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/solve/internal/pattern"
)

// pattern is nimsum pattern. Status 1 says that there is no pattern, so bad input has status 2.
func (c console) pattern(args []string) error {
	var flags flag.FlagSet
	var shape tableShape
	var asked []string
	flags.Func("from", "", func(text string) (err error) {
		shape.from, err = parsePosition(text)
		return err
	})
	flags.Func("at", "", func(list string) error {
		asked = append(asked, splitList(list)...)
		if asked == nil {
			return errors.New("want heaps such as 5,1e18, or pairs such as 5:7")
		}
		return nil
	})
	flags.BoolVar(&shape.isGrid, "grid", false, "")
	flags.BoolVar(&shape.isList, "list", false, "")
	asJSON := flags.Bool("json", false, "")
	files, err := parse(&flags, args, 1)
	if err != nil {
		return err
	}
	table, err := c.readTable(files, shape)
	if err != nil {
		return usageError{err}
	}
	positions, err := parsePositions(asked, table)
	if err != nil {
		return usageError{err}
	}

	rule := pattern.Find(table)
	if rule == nil {
		if *asJSON {
			_ = c.print("{\"kind\":null}\n") // the error below says more than a failed write would
		}
		return noPattern(table)
	}
	var results []int64
	for i, p := range positions {
		value, ok := rule.AtPosition(p)
		if p.A > rule.Limit() {
			return badUsage("-at %s: a rule on prime factors goes up to %d", asked[i], rule.Limit())
		} else if !ok {
			return badUsage("-at %s: the value overflows 64 bits, or depends on one that the table lacks", asked[i])
		}
		results = append(results, value)
	}
	out := fastio.NewWriter(c.stdout)
	switch {
	case *asJSON:
		printRuleJSON(out, rule, results)
		out.WriteByte('\n')
	case asked != nil:
		fmt.Fprintf(c.stderr, "The rule is observed, not proved: %d values bear it out.\n", rule.Confirmed)
		for _, value := range results {
			out.Println(value)
		}
	default:
		out.Print(rule, "\n\n", rule.Go())
	}
	return out.Flush()
}

// readTable says how it has read the table.
func (c console) readTable(files []string, shape tableShape) (table pattern.Table, err error) {
	if shape.isGrid && shape.isList {
		return table, errors.New("give -grid or -list, not both")
	}
	var printed *printedTable
	err = c.withInput(files, func(in io.Reader) (err error) {
		printed, err = readRows(in)
		return err
	})
	if err == nil {
		table, err = printed.table(shape)
	}
	switch {
	case err != nil:
		return table, err
	case len(table.Values) > maxPatternValues:
		return table, tooManyValues()
	case len(table.Values) == 0 || table.From.A < 0 || table.From.A > pattern.MaxHeap:
		return table, fmt.Errorf("line %d: want a heap from 0 to 10^18, and then a value", printed.rows[0].line)
	}
	first, last := table.From, table.Position(len(table.Values)-1)
	how := fmt.Sprintf("a list of %d values, for heaps %d to %d", len(table.Values), first.A, last.A)
	if table.Width > 0 {
		how = fmt.Sprintf("a grid of %d values, for a from %d to %d and b from %d to %d", len(table.Values), first.A, last.A, first.B, last.B)
	}
	if 0 < printed.period && printed.period <= len(table.Values) {
		how += ", and continued by the period that was proved" // nimsum grundy stops there, which is too soon for us
		for enough := min(10*len(table.Values)+100, maxPatternValues); len(table.Values) < enough; {
			table.Values = append(table.Values, table.Values[len(table.Values)-printed.period])
		}
	}
	if printed.header != "" {
		how += ", after a header"
	}
	fmt.Fprintf(c.stderr, "Read %s.\n", how)
	return table, nil
}

// parsePosition reads A:B, or N for N:N.
func parsePosition(text string) (p pattern.Position, err error) {
	first, second, isPair := strings.Cut(text, ":")
	if !isPair {
		second = first
	}
	if p.A, err = parseHeap(first, pattern.MaxHeap); err == nil {
		p.B, err = parseHeap(second, pattern.MaxHeap)
	}
	return p, err
}

func parsePositions(texts []string, table pattern.Table) (positions []pattern.Position, err error) {
	for _, text := range texts {
		p, err := parsePosition(text)
		if table.Width == 0 {
			p.B = 0
		}
		switch {
		case err != nil:
			return nil, fmt.Errorf("-at %s: %w", text, err)
		case strings.Contains(text, ":") != (table.Width > 0):
			return nil, fmt.Errorf("-at %s: a list takes heaps such as 5, and a grid takes pairs such as 5:7", text)
		case p.A < table.From.A || p.B < table.From.B:
			return nil, fmt.Errorf("-at %s comes before the table", text)
		}
		positions = append(positions, p)
	}
	return positions, nil
}

// noPattern gives advice, and shows the losing positions, in which the eye may find more.
func noPattern(table pattern.Table) error {
	const usual, maxListed, maxDrawn = 200, 30, 60
	advice := "Try ten times as many, check that -from names the first heap, or give only 0 for a loss and 1 for a win. Some games have no pattern."
	if len(table.Values) < usual {
		advice = "Give a few hundred: most of a table must be left over to bear a rule out."
	}
	var losing []string
	for i := 0; i < len(table.Values) && len(losing) < maxListed; i++ {
		if p := table.Position(i); table.Values[i] == 0 && table.Width > 0 {
			losing = append(losing, fmt.Sprint(p.A, ":", p.B))
		} else if table.Values[i] == 0 {
			losing = append(losing, fmt.Sprint(p.A))
		}
	}
	if losing != nil {
		advice += "\nThe first losing positions: " + strings.Join(losing, ", ")
	}
	if losing != nil && table.Width > 0 {
		advice += "\nWith a going down and b across, # is a loss:"
		for row := range slices.Chunk(table.Values[:min(len(table.Values), maxDrawn*table.Width)], table.Width) {
			advice += "\n"
			for _, value := range row[:min(len(row), maxDrawn)] {
				if value == 0 {
					advice += "#"
				} else {
					advice += "."
				}
			}
		}
	}
	return fmt.Errorf("no pattern found in %d values. %s", len(table.Values), advice)
}

// printRuleJSON writes an object. The rule's texts are ASCII, which Go quotes as JSON does.
func printRuleJSON(out *fastio.Writer, rule *pattern.Rule, at []int64) {
	out.Printf(`{"kind":%q,"start":%d,`, rule.Kind(), rule.Start)
	if length, saltus := rule.Period(); length > 0 {
		out.Printf(`"period":%d,`, length)
		printJSONList(out, "saltus", saltus)
		out.WriteByte(',')
	}
	out.WriteString(`"exceptions":[`)
	for i, e := range rule.Exceptions {
		if i > 0 {
			out.WriteByte(',')
		}
		if rule.IsOfPairs {
			out.Printf(`{"a":%d,"b":%d,"value":%d}`, e.A, e.B, e.Value)
		} else {
			out.Printf(`{"heap":%d,"value":%d}`, e.A, e.Value)
		}
	}
	out.Printf(`],"proved":false,"confirmed":%d,"text":%s,"go":%s`, rule.Confirmed, strconv.Quote(rule.String()), strconv.Quote(rule.Go()))
	if at != nil {
		out.WriteByte(',')
		printJSONList(out, "at", at)
	}
	out.WriteByte('}')
}
