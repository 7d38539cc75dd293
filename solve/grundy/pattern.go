package grundy

import "github.com/nimsum/nimsum/solve/internal/pattern"

// A Pattern is a rule that a table's values follow. It is only observed, and proves nothing.
type Pattern struct {
	rule *pattern.Rule
}

// FindPattern returns the simplest rule for the values of heaps 0, 1, 2 and so on, as Table gives
// them. That may be a period, which may rise; a recurrence on the digits in a base up to 16; runs of
// equal values that grow; a period but for sparse heaps; or a rule on the heap's prime factors.
// It may have early exceptions.
//
// It returns nil unless at least 20 values, and half of the table, bear the rule out beyond
// those that fixed it. It takes O(n) time.
func FindPattern(values []uint32) *Pattern {
	if rule := pattern.Find(pattern.TableOf(values)); rule != nil {
		return &Pattern{rule}
	}
	return nil
}

// At returns the rule's value for a heap. ok is false if the heap is not from 0 to 10^18, or
// if the value overflows. A rule on prime factors stops at 10^12.
func (p *Pattern) At(heap int64) (value int64, ok bool) { return p.rule.At(heap) }

// String gives the rule in words, with its exceptions and how many values bear it out.
func (p *Pattern) String() string { return p.rule.String() }

// Go returns the rule as the source of a function grundy(n int64) int64.
func (p *Pattern) Go() string { return p.rule.Go() }
