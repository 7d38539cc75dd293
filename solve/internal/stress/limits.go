package stress

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/nimsum/nimsum/solve/gen"
)

// A shape at the statement's limits has the longest lists, but reaches the greatest value
// or the longest word only by luck. These inputs leave nothing to luck.

const limitInputs = 3

// atEachLimit returns the input with that index.
func (g *generator) atEachLimit(index int) []byte {
	if index > 0 {
		return g.withGreatestValues(index == 2)
	}
	switch g.problem {
	case "cf455b": // one word with all the letters
		return fmt.Appendf(nil, "1 %d\n%s\n", 1+g.IntN(4), bytes.Repeat([]byte("z"), 100_000))
	case "cf786a": // every step for both players
		const cells = 7000
		steps := make([]uint32, cells-1)
		for i := range steps {
			steps[i] = uint32(i + 1)
		}
		return fmt.Appendf(nil, "%d\n%d %s\n%[2]d %[3]s\n", cells, len(steps), lineOf(steps))
	}
	return g.shapes[0].Text(gen.Max, g.Uint64())
}

// withGreatestValues gives each field of a large input its greatest value, where the rules
// allow. They may not allow it for all at once, so the fields can be taken in either order.
func (g *generator) withGreatestValues(backwards bool) []byte {
	in := g.atLimits(0)
	text := g.render(in, false)
	for i := range in[0] {
		if backwards {
			i = len(in[0]) - 1 - i
		}
		f := in[0][i]
		if f.kind != number && f.kind != numbers && f.kind != pairs {
			continue
		}
		items := slices.Clone(f.items)
		items[0] = slices.Repeat(item{f.limits.High}, len(items[0]))
		raised := in.with(0, i, items)
		if valid := g.render(raised, false); valid != nil {
			in, text = raised, valid
		}
	}
	return text
}
