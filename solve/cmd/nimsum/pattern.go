package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"strconv"

	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/solve/internal/pattern"
)

// maxPatternValues bounds the memory of a search, which takes about 80 bytes a value at most.
const maxPatternValues = 10_000_000

// pattern is nimsum pattern. Status 1 says that there is no pattern, so bad input has status 2.
func (c console) pattern(args []string) error {
	var flags flag.FlagSet
	var from int64
	var heaps []int64
	flags.Func("from", "", func(text string) (err error) {
		from, err = parseHeap(text, pattern.MaxHeap)
		return err
	})
	flags.Func("at", "", func(list string) error {
		more, err := parseHeaps(list)
		heaps = append(heaps, more...)
		return err
	})
	asJSON := flags.Bool("json", false, "")
	files, err := parse(&flags, args, 1)
	if err != nil {
		return err
	}
	var values []int64
	err = c.withInput(files, func(in io.Reader) (err error) {
		values, err = readValues(in)
		return err
	})
	if err != nil {
		return usageError{err}
	}

	rule := pattern.Find(values, from)
	if rule == nil {
		if *asJSON {
			_ = c.print("{\"kind\":null}\n") // the error below says more than a failed write would
		}
		return noPattern(len(values))
	}
	results, err := valuesAt(rule, heaps)
	if err != nil {
		return usageError{err}
	}
	out := fastio.NewWriter(c.stdout)
	switch {
	case *asJSON:
		printRuleJSON(out, rule, results)
		out.WriteByte('\n')
	case heaps != nil:
		for _, value := range results {
			out.Println(value)
		}
	default:
		out.Print(rule, "\n\n", rule.Go())
	}
	return out.Flush()
}

func noPattern(count int) error {
	const usual = 200
	if count < usual {
		return fmt.Errorf("no pattern found in %d values. Give a few hundred: most of a table must be left over to bear a rule out", count)
	}
	return fmt.Errorf("no pattern found in %d values. Try ten times as many, check that -from names the first heap, "+
		"or give only 0 for a loss and 1 for a win. Some games have no pattern", count)
}

func valuesAt(rule *pattern.Rule, heaps []int64) (values []int64, err error) {
	for _, heap := range heaps {
		value, ok := rule.At(heap)
		if heap < rule.From {
			return nil, fmt.Errorf("heap %d comes before the table, which starts at %d", heap, rule.From)
		} else if !ok {
			return nil, fmt.Errorf("the value of heap %d overflows 64 bits", heap)
		}
		values = append(values, value)
	}
	return values, nil
}

// A listReader turns the commas and brackets of a printed list into spaces.
type listReader struct{ io.Reader }

func (r listReader) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	for i, c := range p[:n] {
		switch c {
		case ',', '[', ']', '(', ')', '{', '}':
			p[i] = ' '
		}
	}
	return n, err
}

func readValues(r io.Reader) (values []int64, err error) {
	in := fastio.NewScanner(listReader{r})
	isHeapAndValue := true // on each line
	for in.More() {
		if len(values) == maxPatternValues {
			return nil, fmt.Errorf("there are over %d values, which is the limit", maxPatternValues)
		}
		i := len(values)
		values = append(values, in.Int64())
		if isHeapAndValue {
			isHeap := i%2 == 0
			isHeapAndValue = in.MoreOnLine() == isHeap && (!isHeap || values[i] == values[0]+int64(i/2))
		}
	}
	switch {
	case in.Err() != nil:
		return nil, in.Err()
	case values == nil:
		return nil, errors.New("the input has no values")
	case isHeapAndValue && len(values) > 4:
		return nil, errors.New("each line seems to have a heap and then its value; print only the values, or put them all on one line")
	}
	return values, nil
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
		out.Printf(`{"heap":%d,"value":%d}`, e.Heap, e.Value)
	}
	out.Printf(`],"proved":false,"confirmed":%d,"text":%s,"go":%s`, rule.Confirmed, strconv.Quote(rule.String()), strconv.Quote(rule.Go()))
	if at != nil {
		out.WriteByte(',')
		printJSONList(out, "at", at)
	}
	out.WriteByte('}')
}
