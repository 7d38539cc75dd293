package search

import "fmt"

// A CycleError says that play can return to a position.
type CycleError[P comparable] struct{ Position P }

func (e CycleError[P]) Error() string {
	return fmt.Sprintf("search: play can return to position %v; only Game.Endings allows cycles", e.Position)
}

// A step of the search enters a position, or leaves it once its options have values.
type step[P any] struct {
	position P
	leaving  bool
}

// evaluate returns the value of start, and stores in *known those of all that it leads to.
// options lists the positions whose values a position needs, and valueOf is called once
// they are known. It is a depth-first search with a stack of its own.
func evaluate[P comparable, V any](known *map[P]V, start P, options func(P) []P, valueOf func(P) V) V {
	if value, ok := (*known)[start]; ok {
		return value
	}
	if *known == nil {
		*known = map[P]V{}
	}
	values, onPath := *known, map[P]bool{}
	stack := []step[P]{{position: start}}
	for len(stack) > 0 {
		top := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		_, solved := values[top.position]
		switch {
		case top.leaving:
			values[top.position] = valueOf(top.position)
			delete(onPath, top.position)
		case onPath[top.position]:
			panic(CycleError[P]{top.position})
		case !solved:
			requireEqualToItself(top.position)
			onPath[top.position] = true
			stack = append(stack, step[P]{position: top.position, leaving: true})
			for _, next := range options(top.position) {
				if _, solved := values[next]; !solved {
					stack = append(stack, step[P]{position: next})
				}
			}
		}
	}
	return values[start]
}
