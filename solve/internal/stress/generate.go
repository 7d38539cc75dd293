package stress

import (
	"fmt"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/nimsum/nimsum/solve/gen"
	"github.com/nimsum/nimsum/solve/judge"
)

// A generator makes a series of valid inputs. The first are a problem's tiny shapes, then
// come all the cases of any shape that has them, and the last are at the limits. Those between
// are made from the shapes, by cutting the lists and drawing the values anew, each to a scale
// of its own.
type generator struct {
	format
	*rand.Rand
	shapes  []gen.Shape
	largest map[int]input // by shape, made on first use
}

func newGenerator(problem judge.Problem, seed uint64) *generator {
	return &generator{newFormat(problem), rand.New(rand.NewPCG(seed, 0)), gen.Shapes(problem.Name), map[int]input{}}
}

// text returns input number run of runs, from 0.
func (g *generator) text(run, runs int) []byte {
	shape := run % len(g.shapes)
	tinyRuns := (15*runs + 99) / 100 // 15%, rounded up
	largeRuns := max(len(g.shapes), runs/50)
	runsAfter := runs - 1 - run
	switch last := g.shapes[len(g.shapes)-1]; { // only the last shape may have cases
	case run < tinyRuns:
		return g.shapes[shape].Text(gen.Tiny, g.Uint64())
	case runsAfter < largeRuns:
		return g.shapes[shape].Text(gen.Max, g.Uint64())
	case runsAfter < largeRuns+2:
		return g.withGreatestValues(runsAfter == largeRuns)
	case run < tinyRuns+last.Cases:
		return last.Text(gen.Max, uint64(g.Uint32())*uint64(last.Cases*last.Cases)+uint64(run-tinyRuns))
	}
	return g.varied(shape, float64(run)/float64(runs))
}

// withGreatestValues gives each field of a large input its greatest value, where the rules
// allow. They may not allow it for all at once, so the fields can be taken in either order.
func (g *generator) withGreatestValues(backwards bool) []byte {
	in := g.atLimits(0)
	for i := range in[0] {
		if backwards {
			i = len(in[0]) - 1 - i
		}
		if f := in[0][i]; f.kind == number || f.kind == numbers || f.kind == pairs {
			items := slices.Clone(f.items)
			items[0] = slices.Repeat(item{f.limits.High}, len(items[0]))
			if raised := in.with(0, i, items); g.render(raised, false) != nil {
				in = raised
			}
		}
	}
	return g.render(in, false)
}

// varied returns an input that tends to be larger, the nearer progress is to 1.
func (g *generator) varied(shape int, progress float64) []byte {
	for {
		var in input
		if progress < 0.4 || g.IntN(3) == 0 {
			in = g.parse(g.shapes[shape].Text(gen.Tiny, g.Uint64()))
		} else {
			in = g.shortened(g.atLimits(shape), progress*math.Sqrt(g.Float64()))
		}
		if g.IntN(5) > 0 {
			g.redraw(in, min(1, 3*progress)*min(1, 1.3*g.Float64()))
		}
		// Most broken rules are repeats, or an odd count.
		for _, mend := range []func(*field){func(*field) {}, dropRepeats, dropLast} {
			eachField(in, mend)
			if text := g.render(in, true); text != nil {
				return text
			}
		}
	}
}

func (g *generator) atLimits(shape int) input {
	if g.largest[shape] == nil {
		g.largest[shape] = g.parse(g.shapes[shape].Text(gen.Max, g.Uint64()))
	}
	return g.largest[shape]
}

func eachField(in input, change func(*field)) {
	for _, p := range in {
		for i := range p {
			change(&p[i])
		}
	}
}

// scaled returns from 1, at a scale of 0, to n, at a scale of 1.
func scaled[T int | int64](n T, scale float64) T {
	return max(1, min(n, T(math.Round(math.Pow(float64(n), scale)))))
}

// shortened returns a copy of in, with a stretch of each list.
func (g *generator) shortened(in input, scale float64) (short input) {
	for _, p := range in[:scaled(len(in), g.Float64())] {
		short = append(short, slices.Clone(p))
	}
	wordScale := min(1, 2*g.Float64())
	eachField(short, func(f *field) {
		n := scaled(len(f.items), scale)
		if f.kind != letters && g.IntN(4) == 0 {
			n = 1 + g.IntN(n)
		}
		from := g.IntN(len(f.items) - n + 1)
		f.items = slices.Clone(f.items[from : from+n])
		if f.kind == words {
			for i, word := range f.items {
				f.items[i] = word[len(word)-scaled(len(word), wordScale):]
			}
		}
	})
	return short
}

// redraw gives most fields new values, of up to that scale or near the ends of their ranges.
func (g *generator) redraw(in input, scale float64) {
	eachField(in, func(f *field) {
		low, high := f.valueLimits()
		least := f.simplest()
		reach := min(scaled(high-least, scale)+int64(len(f.items)), high-least)
		uniform := func() int64 { return least + g.Int64N(reach+1) }
		few := [...]int64{uniform(), uniform(), uniform()}
		styles := []func(old int64) int64{
			func(old int64) int64 { return old },
			func(int64) int64 { return uniform() },
			func(int64) int64 { return uniform() },
			func(int64) int64 { return few[g.IntN(len(few))] },
			func(int64) int64 { return high - g.Int64N(min(int64(2*len(f.items)), high-least+1)) },
			func(int64) int64 { return [...]int64{low, low + 1, high - 1, high, uniform()}[g.IntN(5)] },
			func(int64) int64 { // a small multiple of a power of two, or beside one
				multiple := 1 + g.Int64N(7)
				shift := g.IntN(max(1, bits.Len64(uint64(reach))-2))
				up := g.Int64N(4) / 3 // 1 in a quarter of the draws
				down := g.Int64N(4) / 3
				return least/2*2 + multiple<<shift + up - down
			},
		}
		style := styles[g.IntN(len(styles))]
		negatives := g.IntN(3) // none, half or all of the values
		f.items = f.mapped(func(_ int, old int64) int64 {
			if low < 0 && g.IntN(2) < negatives {
				return -style(old)
			}
			return style(old)
		})
	})
}

func dropRepeats(f *field) {
	if f.kind == numbers || f.kind == words {
		seen := map[string]bool{}
		f.items = slices.DeleteFunc(slices.Clone(f.items), func(it item) bool {
			key := fmt.Sprint(it)
			repeated := seen[key]
			seen[key] = true
			return repeated
		})
	}
}

func dropLast(f *field) {
	if f.kind == numbers && len(f.items) > 1 {
		f.items = f.items[:len(f.items)-1]
	}
}
