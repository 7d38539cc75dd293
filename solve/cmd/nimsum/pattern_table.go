package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/nimsum/nimsum/solve/internal/pattern"
)

// A tableShape is what the command line says of a table.
type tableShape struct {
	isGrid, isList bool
	from           pattern.Position
}

// table makes out what the rows mean. Positions that they give themselves come before -from.
func (t *printedTable) table(shape tableShape) (pattern.Table, error) {
	const minLabelled = 3 // rows; fewer may count up by chance
	if len(t.rows) == 0 && t.header != "" {
		return pattern.Table{}, notAValue(1, t.header)
	} else if len(t.rows) == 0 {
		return pattern.Table{}, errors.New("the input has no values")
	}
	width := len(t.row(0))
	ragged := slices.IndexFunc(t.rows, func(r printedRow) bool { return r.end-r.start != width })
	isRectangle := ragged < 0 && len(t.rows) > 1 && width > 1
	isLabelled := func(columns int) bool { return isRectangle && len(t.rows) >= minLabelled && width == columns }
	switch {
	case isLabelled(3) && t.startsWithPairs() && !shape.isList:
		return t.labelledGrid()
	case isLabelled(2) && t.startsWithHeaps(shape), t.rows[0].hasLabel && !shape.isGrid:
		return t.labelledList()
	case t.header != "" && width > 1:
		return pattern.Table{}, notAValue(1, t.header)
	case shape.isList:
	case shape.isGrid, len(t.rows) > 1 && t.rows[0].inBrackets:
		if ragged >= 0 {
			return pattern.Table{}, fmt.Errorf("line %d: row %d has %d values, and the first has %d", t.rows[ragged].line, ragged+1, len(t.row(ragged)), width)
		}
		if width == 1 {
			return pattern.Table{}, fmt.Errorf("line %d: a row of a grid needs several values, with spaces between them", t.rows[0].line)
		}
		return t.grid(shape.from, width), nil
	case isRectangle || len(t.rows) > 2 && len(t.row(1)) != width:
		return pattern.Table{}, errors.New("these rows may be a game of two numbers, or one list; say which, with -grid or -list")
	}
	return pattern.Table{From: pattern.Position{A: shape.from.A}, Values: t.numbers}, nil
}

func (t *printedTable) grid(from pattern.Position, width int) pattern.Table {
	if !t.rows[0].hasLabel {
		return pattern.Table{From: from, Width: width, Values: t.numbers}
	}
	grid := pattern.Table{From: pattern.Position{A: t.numbers[0], B: from.B}, Width: width - 1}
	for i := range t.rows {
		grid.Values = append(grid.Values, t.row(i)[1:]...)
	}
	return grid
}

// startsWithHeaps reports whether the first column counts up: by one, or by any step if no flag says otherwise.
func (t *printedTable) startsWithHeaps(shape tableShape) bool {
	step := t.row(1)[0] - t.row(0)[0]
	return t.row(2)[0] == t.row(1)[0]+step && (step == 1 || step > 1 && !shape.isGrid && !shape.isList)
}

// startsWithPairs reports whether one of the first two columns counts up, while the other stands.
func (t *printedTable) startsWithPairs() bool {
	first, third := t.row(0), t.row(2)
	steps := [2]int64{third[0] - first[0], third[1] - first[1]}
	return steps == [2]int64{0, 2} || steps == [2]int64{2, 0} || t.header != ""
}

// labelledList reads rows that each start with the heap of their first value.
func (t *printedTable) labelledList() (list pattern.Table, err error) {
	list.From.A = t.numbers[0]
	for i, r := range t.rows {
		if heap, due := t.row(i)[0], list.Position(len(list.Values)).A; heap != due {
			return list, fmt.Errorf("line %d is for heap %d, but heap %d comes next; if the rows are those of a grid, add -grid", r.line, heap, due)
		}
		list.Values = append(list.Values, t.row(i)[1:]...)
	}
	return list, nil
}

// labelledGrid reads rows of a, b and a value, in any order.
func (t *printedTable) labelledGrid() (grid pattern.Table, err error) {
	values, last := map[pattern.Position]int64{}, pattern.Position{}
	grid.From = pattern.Position{A: t.numbers[0], B: t.numbers[1]}
	for i, r := range t.rows {
		p := pattern.Position{A: t.row(i)[0], B: t.row(i)[1]}
		if _, isRepeated := values[p]; isRepeated || min(p.A, p.B) < 0 || max(p.A, p.B) > pattern.MaxHeap {
			return grid, fmt.Errorf("line %d: the pair %d:%d is repeated, or out of range", r.line, p.A, p.B)
		}
		values[p] = t.row(i)[2]
		grid.From = pattern.Position{A: min(grid.From.A, p.A), B: min(grid.From.B, p.B)}
		last = pattern.Position{A: max(last.A, p.A), B: max(last.B, p.B)}
	}
	grid.Width = int(min(last.B-grid.From.B, int64(len(values))) + 1)
	for p := grid.From; p.A <= last.A; p = grid.Position(len(grid.Values)) {
		value, ok := values[p]
		if !ok {
			return grid, fmt.Errorf("no line gives the pair %d:%d; a table of pairs must be a whole rectangle", p.A, p.B)
		}
		grid.Values = append(grid.Values, value)
	}
	return grid, nil
}
