package jsonl

import (
	"fmt"
	"runtime/debug"
	"strings"

	"github.com/nimsum/nimsum/solve/internal/record"
	"github.com/nimsum/nimsum/solve/judge"
)

const (
	// smallLine is the longest line, in bytes, whose buffers all the problems may keep at once.
	smallLine = 32 << 10
	// collectAfter is how many bytes of lines may have their buffers dropped between collections.
	collectAfter = 1 << 20
)

// A solverCache has a solver for each problem met so far. A solver keeps buffers in proportion
// to its longest line, so the cache holds only one that has had more than a small line.
type solverCache struct {
	solvers []cachedSolver
	dropped int // the sum of the longest lines of the solvers dropped since the last collection
}

type cachedSolver struct {
	problem judge.Problem
	solver  record.Reporter
	longest int // of its lines, in bytes
}

// get returns the named problem's solver, for a line of the given length.
func (c *solverCache) get(name []byte, lineLength int) (record.Reporter, error) {
	cached, err := c.find(name)
	if err != nil {
		return nil, err
	}
	if lineLength > smallLine && cached.longest <= smallLine {
		c.dropLargeSolver()
	}
	cached.longest = max(cached.longest, lineLength)
	if cached.solver == nil {
		cached.solver = judge.ReporterOf(judge.NewSolver(cached.problem.New()))
	}
	return cached.solver, nil
}

func (c *solverCache) find(name []byte) (*cachedSolver, error) {
	for i := range c.solvers {
		known := c.solvers[i].problem.Name
		if string(name) == known || strings.EqualFold(string(name), known) {
			return &c.solvers[i], nil
		}
	}
	problem, ok := judge.Find(string(name))
	if !ok {
		return nil, fmt.Errorf("unknown problem %.40q", name)
	}
	c.solvers = append(c.solvers, cachedSolver{problem: problem})
	return &c.solvers[len(c.solvers)-1], nil
}

// dropLargeSolver drops the solver that has had more than a small line, if there is one.
func (c *solverCache) dropLargeSolver() {
	for i := range c.solvers {
		if cached := &c.solvers[i]; cached.longest > smallLine {
			c.dropped += cached.longest
			*cached = cachedSolver{problem: cached.problem}
		}
	}
	// Left to itself, the collector would wait until the heap had doubled.
	if c.dropped >= collectAfter {
		debug.FreeOSMemory()
		c.dropped = 0
	}
}
