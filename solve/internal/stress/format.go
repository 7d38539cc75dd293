package stress

import (
	"fmt"
	"slices"

	"github.com/nimsum/nimsum/solve/internal/record"
	"github.com/nimsum/nimsum/solve/judge"
)

// A format turns a problem's text into an input and back. It learns the order and the
// limits of the fields by standing in as the source that the problem reads from.
type format struct {
	solver   *judge.Solver   // strict
	reporter record.Reporter // the same solver, for fields that are not text
}

func newFormat(problem judge.Problem) format {
	solver := judge.NewSolver(problem.New())
	solver.Strict = true
	return format{solver, judge.ReporterOf(solver)}
}

// read has the problem read one position.
func (f format) read(fields supplier) error {
	return f.reporter.Report(&source{supplier: fields}, new(record.Writer))
}

// parse takes valid text.
func (f format) parse(text []byte) input {
	r := &recorder{rest: text}
	count := int64(1)
	if f.reporter.IsSeries() {
		count = r.integer()
	}
	in := make(input, count)
	for i := range in {
		r.position = nil
		if err := f.read(r); err != nil {
			panic(fmt.Sprint("stress: a generator is wrong: ", err))
		}
		in[i] = r.position
	}
	return in
}

// render returns the text of in, or nil if it breaks a rule. A value outside limits that
// depend on other fields is moved to the nearest one inside. With wrap, a value that is
// too high wraps around instead.
func (f format) render(in input, wrap bool) []byte {
	w := &writer{wrap: wrap}
	if f.reporter.IsSeries() {
		w.text = fmt.Appendln(nil, len(in))
	}
	for _, p := range in {
		w.position = slices.Clone(p)
		if f.read(w) != nil {
			return nil
		}
	}
	return w.text
}
