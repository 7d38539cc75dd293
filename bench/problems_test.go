package bench

import (
	"slices"
	"testing"

	"github.com/nimsum/nimsum/solve/gen"
	"github.com/nimsum/nimsum/solve/judge"
)

// BenchmarkProblem is each problem at its statement's limits, beside its
// textbook solution.
func BenchmarkProblem(b *testing.B) {
	for _, p := range judge.Problems() {
		for _, shape := range longShapes(p.Name) {
			b.Run("problem="+p.Name+"/shape="+shape.Name, func(b *testing.B) {
				race(b, func() []byte { return shape.Text(gen.Max, 1) },
					impl[program]{"naive", naive(p.Name)},
					impl[program]{"nimsum", nimsum(p.Name)})
			})
		}
	}
}

// longShapes leaves out those whose lists stay short.
func longShapes(problem string) []gen.Shape {
	return slices.DeleteFunc(gen.Shapes(problem), func(shape gen.Shape) bool { return shape.Cases > 0 })
}
