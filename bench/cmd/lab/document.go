package main

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/nimsum/nimsum/bench/internal/summary"
)

// A document is a report in two forms: a table for people, and records for programs.
type document struct {
	table      [][]string // the head, and then the rows
	notes      []string
	conclusion string // ends the text, and starts the Markdown

	summary []field   // JSON's fields beside the records
	records [][]field // each has the same keys
}

// A field of a record is text or a number. A number that is not finite is left empty.
type field struct {
	key, value string
	isText     bool
}

func textField(key, value string) field { return field{key, value, true} }

func numberField(key string, value float64) field {
	if math.IsNaN(value) || math.IsInf(value, 0) {
		return field{key: key}
	}
	return field{key: key, value: strconv.FormatFloat(value, 'g', 9, 64)}
}

func estimateFields(key string, e summary.Estimate) []field {
	return []field{numberField(key, e.Value), numberField(key+"_low", e.Low), numberField(key+"_high", e.High)}
}

func (d *document) print(w io.Writer, format string) error {
	render := map[string]func() []byte{"text": d.text, "markdown": d.markdown, "csv": d.csv, "json": d.json}[format]
	_, err := w.Write(render())
	return err
}

func (d *document) csv() []byte {
	lines := make([][]string, 1+len(d.records))
	for i, record := range d.records {
		for _, f := range record {
			lines[1+i] = append(lines[1+i], f.value)
			if i == 0 {
				lines[0] = append(lines[0], f.key)
			}
		}
	}
	var out bytes.Buffer
	_ = csv.NewWriter(&out).WriteAll(lines) // a Buffer cannot fail
	return out.Bytes()
}

func (d *document) json() []byte {
	object := func(fields []field) map[string]json.RawMessage {
		members := map[string]json.RawMessage{}
		for _, f := range fields {
			members[f.key] = json.RawMessage(cmp.Or(f.value, "null"))
			if f.isText {
				members[f.key], _ = json.Marshal(f.value) // a string cannot fail
			}
		}
		return members
	}
	benchmarks := []map[string]json.RawMessage{}
	for _, record := range d.records {
		benchmarks = append(benchmarks, object(record))
	}
	whole := object(d.summary)
	whole["benchmarks"], _ = json.Marshal(benchmarks)
	text, _ := json.MarshalIndent(whole, "", "  ")
	return append(text, '\n')
}

func (d *document) text() []byte {
	var text bytes.Buffer
	if len(d.table) > 1 {
		columns := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
		for _, cells := range d.table {
			fmt.Fprintln(columns, strings.Join(cells, "\t"))
		}
		fmt.Fprintln(columns)
		columns.Flush()
	}
	for _, paragraph := range append(d.notes, d.conclusion) {
		fmt.Fprintln(&text, strings.ReplaceAll(paragraph, ". ", ".\n"))
	}
	return text.Bytes()
}

var markdownEscapes = strings.NewReplacer(`\`, `\\`, "|", `\|`, "<", `\<`, "*", `\*`, "[", `\[`, "`", "\\`")

func (d *document) markdown() []byte {
	text := ""
	for _, paragraph := range append([]string{d.conclusion}, d.notes...) {
		if paragraph != "" {
			text += markdownEscapes.Replace(paragraph) + "\n\n"
		}
	}
	escaped := make([][]string, len(d.table))
	for i, cells := range d.table {
		for _, cell := range cells {
			escaped[i] = append(escaped[i], markdownEscapes.Replace(cell))
		}
	}
	if len(escaped) > 1 {
		text += markdownTable(escaped)
	}
	return []byte(text)
}

func markdownTable(table [][]string) (text string) {
	for i, cells := range table {
		text += "| " + strings.Join(cells, " | ") + " |\n"
		if i == 0 {
			text += "|---" + strings.Repeat("|--:", len(cells)-1) + "|\n"
		}
	}
	return text
}
