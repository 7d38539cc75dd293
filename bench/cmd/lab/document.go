package main

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

const pageWidth = 120

// A document is a report in two forms: sections for people, and records for programs.
type document struct {
	sections []section
	summary  map[string]string // JSON's fields beside the records
	records  [][]field         // each has the same keys
}

// A section is any of a heading, a paragraph and a table, in that order.
type section struct {
	heading, text string
	table         [][]string // the head, and then the rows
	alignment     string     // l or r for each column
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

func estimateFields(key string, e estimate) []field {
	return []field{numberField(key, e.value), numberField(key+"_low", e.low), numberField(key+"_high", e.high)}
}

func (d *document) print(w io.Writer, format string) error {
	_, err := w.Write(d.render(format))
	return err
}

func (d *document) render(format string) []byte {
	switch format {
	case "csv":
		return d.csv()
	case "json":
		return d.json()
	}
	var parts []string
	for _, s := range d.sections {
		s.dropEmptyColumns()
		if format == "markdown" {
			parts = append(parts, s.markdown())
		} else {
			parts = append(parts, s.plain())
		}
	}
	return []byte(strings.Join(parts, "\n"))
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
	member := func(f field) string {
		if f.isText {
			quoted, _ := json.Marshal(f.value) // a string cannot fail
			return `"` + f.key + `": ` + string(quoted)
		}
		return `"` + f.key + `": ` + cmp.Or(f.value, "null")
	}
	text := "{\n"
	for _, key := range slices.Sorted(maps.Keys(d.summary)) {
		text += "  " + member(textField(key, d.summary[key])) + ",\n"
	}
	var objects []string
	for _, record := range d.records {
		var members []string
		for _, f := range record {
			members = append(members, member(f))
		}
		objects = append(objects, "    {"+strings.Join(members, ", ")+"}")
	}
	return []byte(text + "  \"benchmarks\": [\n" + strings.Join(objects, ",\n") + "\n  ]\n}\n")
}

func (s *section) dropEmptyColumns() {
	for column := len(s.alignment) - 1; column >= 0; column-- {
		if !slices.ContainsFunc(s.table[1:], func(row []string) bool { return row[column] != "" }) {
			s.alignment = s.alignment[:column] + s.alignment[column+1:]
			s.table = slices.Clone(s.table)
			for i, row := range s.table {
				s.table[i] = slices.Concat(row[:column], row[column+1:])
			}
		}
	}
}

// plain keeps within pageWidth. A first cell that does not fit gets lines of its own.
func (s *section) plain() string {
	text := wrap(s.heading) + wrap(strings.ReplaceAll(s.text, "`", ""))
	widths, room := make([]int, len(s.alignment)), pageWidth
	for column := len(widths) - 1; column >= 0; column-- {
		for _, row := range s.table {
			if width := utf8.RuneCountInString(row[column]); column > 0 || width <= room {
				widths[column] = max(widths[column], width)
			}
		}
		room -= widths[column] + 2
	}
	for _, row := range s.table {
		var line string
		for column, cell := range row {
			if utf8.RuneCountInString(cell) > widths[column] {
				text += wrap(cell)
				cell = ""
			}
			if s.alignment[column] == 'l' {
				line += fmt.Sprintf("%-*s  ", widths[column], cell)
			} else {
				line += fmt.Sprintf("%*s  ", widths[column], cell)
			}
		}
		text += strings.TrimRight(line, " ") + "\n"
	}
	return text
}

// wrap breaks a paragraph into lines, at spaces where it can.
func wrap(paragraph string) (lines string) {
	for rest := []rune(paragraph); len(rest) > 0; {
		end := min(len(rest), pageWidth)
		for space := end; end < len(rest) && space > 0; space-- {
			if rest[space] == ' ' {
				end = space
				break
			}
		}
		lines += string(rest[:end]) + "\n"
		rest = []rune(strings.TrimLeft(string(rest[end:]), " "))
	}
	return lines
}

var markdownEscapes = strings.NewReplacer(`\`, `\\`, "|", `\|`, "<", `\<`, "*", `\*`, "[", `\[`)

func (s *section) markdown() string {
	var parts []string
	if s.heading != "" {
		parts = append(parts, "### "+markdownEscapes.Replace(s.heading)+"\n")
	}
	if s.text != "" {
		parts = append(parts, markdownEscapes.Replace(s.text)+"\n")
	}
	var table string
	for i, row := range s.table {
		cells := slices.Clone(row)
		for column := range cells {
			cells[column] = markdownEscapes.Replace(cells[column])
		}
		table += tableRow(cells...)
		if i == 0 {
			table += strings.NewReplacer("l", "|---", "r", "|--:").Replace(s.alignment) + "|\n"
		}
	}
	if table != "" {
		parts = append(parts, table)
	}
	return strings.Join(parts, "\n")
}
