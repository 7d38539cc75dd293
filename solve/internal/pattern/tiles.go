package pattern

import "fmt"

// tiles are a period in both directions of a grid.
type tiles struct {
	down, across axis
	values       [][]int64 // by the two classes
}

// An axis sorts the rows, or the columns, into classes. The residues of its period come first,
// and then each line before the period starts.
type axis struct{ from, start, length int64 }

func (x axis) class(n int64) int64 {
	if n < x.start {
		return x.length + n - x.from
	}
	return n % x.length
}

func (x axis) classes() int64 { return x.length + x.start - x.from }

// fitAxis looks for a plain period in so many lines, each of which text spells.
func fitAxis(from int64, lines int, text func(line int) string) (x axis, ok bool) {
	numbers, known := make([]int64, lines), map[string]int64{}
	for i := range numbers {
		line := text(i)
		if known[line] == 0 {
			known[line] = int64(len(known) + 1)
		}
		numbers[i] = known[line]
	}
	t := derived(from, numbers)
	r := t.ruleOf(fitPeriod(t))
	if r == nil || r.Kind() != "period" {
		return x, false
	}
	return axis{from, r.Start, int64(r.formula.size())}, true
}

func fitTiles(t Table) formula {
	height := len(t.Values) / t.Width
	down, ok := fitAxis(t.From.A, height, func(row int) string { return fmt.Sprint(t.Values[row*t.Width:][:t.Width]) })
	if !ok {
		return nil
	}
	across, ok := fitAxis(t.From.B, t.Width, func(column int) string {
		values := make([]int64, down.classes()) // the rows below repeat these
		for row := range values {
			values[row] = t.Values[row*t.Width+column]
		}
		return fmt.Sprint(values)
	})
	if !ok {
		return nil
	}
	f := tiles{down, across, make([][]int64, down.classes())}
	for i := range f.values {
		f.values[i] = make([]int64, across.classes())
	}
	for i, value := range t.Values {
		p := t.Position(i)
		f.values[down.class(p.A)][across.class(p.B)] = value
	}
	return f
}

func (f tiles) at(p Position, _ valueOf) (int64, bool) {
	return f.values[f.down.class(p.A)][f.across.class(p.B)], true
}

func (f tiles) size() int { return int(f.down.classes() * f.across.classes()) }

func (tiles) kind() string { return "tiles" }

func (f tiles) words() string {
	return fmt.Sprintf("A period in both directions: g(a+%d, b) = g(a, b) from a = %d, and g(a, b+%d) = g(a, b) from b = %d",
		f.down.length, f.down.start, f.across.length, f.across.start)
}

func (f tiles) code() (body, after string) {
	after = "\nvar grundyTile = [][]int64{\n"
	for _, row := range f.values {
		after += "\t{" + list(row) + "},\n"
	}
	return f.down.code("row", "a") + f.across.code("column", "b") + "return grundyTile[row][column]\n", after + "}\n"
}

func (x axis) code(class, n string) string {
	text := fmt.Sprintf("%s := %s %% %d\n", class, n, x.length)
	if x.start > x.from {
		text += fmt.Sprintf("if %s < %d {\n\t%s = %s\n}\n", n, x.start, class, sum(term{1, n}, term{x.length - x.from, ""}))
	}
	return text
}
