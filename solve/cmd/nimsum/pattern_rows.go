package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// maxPatternValues bounds the memory of a search, which takes about 80 bytes a value at most.
const maxPatternValues = 10_000_000

// A printedTable is the numbers of a table, in the rows that lines or brackets make.
type printedTable struct {
	numbers []int64
	rows    []printedRow
	header  string // the first word of a header, if there is one
	period  int    // if nimsum grundy has proved one
}

type printedRow struct {
	line, start, end int  // start and end are places in numbers
	hasLabel         bool // as in "20: 1 4 6"
	inBrackets       bool
}

func (t *printedTable) row(i int) []int64 { return t.numbers[t.rows[i].start:t.rows[i].end] }

// grundysVerdicts start the line after the table of nimsum grundy.
var grundysVerdicts = []string{"Period", "No", "A", "Runs", "The"}

// readRows reads a table as any language prints it, or nimsum grundy does.
func readRows(r io.Reader) (*printedTable, error) {
	const grundysJSON, maxWord = `{"values":`, maxPatternValues
	in, t := bufio.NewReader(r), new(printedTable)
	start, _ := in.Peek(len(grundysJSON))
	isJSON := string(start) == grundysJSON
	if isJSON {
		_, _ = in.Discard(len(grundysJSON)) // which Peek has buffered
	}
	var word []byte
	row, line, depth, hasInteger := printedRow{}, 1, 0, false
	endRow := func() {
		row.end = len(t.numbers)
		if row.end > row.start {
			row.line, row.inBrackets = line, depth > 0
			t.rows = append(t.rows, row)
		}
		row = printedRow{start: row.end}
	}
	for previous := rune(0); ; {
		c, _, err := in.ReadRune()
		if err != nil && err != io.EOF {
			return nil, err
		}
		if err == nil && !isSeparator(c) && len(word) <= maxWord {
			word, previous = append(word, string(c)...), c
			continue
		}
		isInteger, isValue := t.add(string(word))
		hasInteger = hasInteger || isInteger
		inHeader := len(t.rows) == 0 && t.header != ""
		switch {
		case len(t.numbers) > 3*maxPatternValues:
			return nil, tooManyValues()
		case !isValue && len(t.rows) > 0 && t.rows[0].hasLabel && slices.Contains(grundysVerdicts, string(word)):
			t.readProof(in)
			return t, nil
		case !isValue && !hasInteger && line == 1 && len(t.rows) == 0:
			t.header, inHeader = string(word), true
		case !isValue:
			return nil, notAValue(line, string(word))
		case isInteger && inHeader && line == 1:
			return nil, notAValue(line, t.header)
		}
		word = word[:0]
		isLineEnd := c == '\r' || c == '\n' && previous != '\r'
		switch {
		case inHeader && line == 1:
			t.numbers = nil
		case err != nil || isJSON && c == ']':
		case strings.ContainsRune("[({", c):
			endRow()
			depth++
		case strings.ContainsRune("])}", c):
			endRow()
			depth--
		case c == ':' && (row.hasLabel || len(t.numbers)-row.start > 2):
			return nil, fmt.Errorf("line %d: a colon may only follow the position that starts a line", line)
		case c == ':':
			row.hasLabel = true
		case isLineEnd && depth == 0:
			endRow()
		}
		if err != nil || isJSON && c == ']' {
			endRow()
			if isJSON {
				t.readProof(in)
			}
			return t, nil
		}
		if isLineEnd {
			line++
		}
		previous = c
	}
}

// readProof reads the rest of nimsum grundy's verdict.
func (t *printedTable) readProof(in *bufio.Reader) {
	rest, _ := in.Peek(in.Size())
	for _, format := range []string{"%d from heap %d: proved", `,"period":%d,"preperiod":%d,"proved":true`} {
		var period, start int
		if _, err := fmt.Sscanf(string(rest), format, &period, &start); err == nil {
			t.period = period
		}
	}
}

func tooManyValues() error {
	return fmt.Errorf("there are over %d values, which is the limit", maxPatternValues)
}

func notAValue(line int, word string) error {
	return fmt.Errorf("line %d: %.40q is not a 64-bit integer, nor W or L, win or lose, true or false", line, word)
}

func isSeparator(c rune) bool {
	return unicode.IsSpace(c) || !('0' <= c && c <= '9') && strings.ContainsRune(",;:|[](){}\"'\ufeff\x1a", c)
}

// add takes an integer, an outcome, or a string of W and L, which may be empty.
func (t *printedTable) add(word string) (isInteger, isValue bool) {
	if value, err := strconv.ParseInt(word, 10, 64); !errors.Is(err, strconv.ErrSyntax) {
		t.numbers = append(t.numbers, value)
		return true, err == nil
	}
	word = strings.ToLower(word)
	switch word {
	case "win", "true":
		word = "w"
	case "lose", "loss", "false":
		word = "l"
	}
	if strings.Trim(word, "wl") != "" {
		return false, false
	}
	for _, letter := range word {
		t.numbers = append(t.numbers, int64(strings.IndexRune("lw", letter)))
	}
	return false, true
}
