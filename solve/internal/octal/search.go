package octal

import "github.com/nimsum/nimsum/internal/interval"

// maxReserved is the most heaps that get their memory at the start. It costs nothing until
// it is used, and spares the copies that would double the peak.
const maxReserved = 100_000_001

// progressInterval is how many heaps are tabulated between reports of progress.
const progressInterval = 1024

// Search tabulates the heaps until the period is proved, or up to limit. The comment of
// grundy.Game.Search has the whole contract.
func (g Game) Search(limit int, progress func(heap int)) ([]uint32, Period) {
	return g.search(limit, limit, progress)
}

// Probe is Search, but in a game with splits it goes on past limit, to as much as ten times
// that, while this is quicker than trying every split up to limit would be. If it proves no
// period, it returns what Search does.
func (g Game) Probe(limit int, progress func(heap int)) ([]uint32, Period) {
	if !g.canSplit || limit > maxReserved {
		return g.Search(limit, progress)
	}
	return g.search(limit, 10*limit, progress)
}

func (g Game) search(limit, furthest int, progress func(heap int)) ([]uint32, Period) {
	if limit < 0 {
		return nil, Period{}
	}
	t := newTable(g, interval.Min(furthest, maxReserved)+1)
	repeats := make([]int32, 0, cap(t.values)/2+g.reach()+3)
	budget := int64(limit) * int64(limit) / 16 // a quarter of the splits, as these are dearer
	nextCheck := 16                            // the count of heaps at which a proof is next tried
	for last := false; !last; {
		t.extend()
		heaps := len(t.values)
		requireCountable(int64(heaps))
		overBudget := heaps > limit && t.work > budget
		last = heaps > furthest || overBudget
		if heaps == nextCheck || last {
			if period := g.prove(t.values, &repeats); period.Proved {
				return trimmed(t.values[:g.proofLength(period)]), period
			}
			nextCheck += nextCheck / 8
		}
		if progress != nil && heaps%progressInterval == 0 {
			progress(heaps)
		}
	}
	values := trimmed(t.values[:limit+1])
	if limit < g.reach() || limit < g.tail.from { // some moves have not come into play yet
		return values, Period{}
	}
	return values, observe(values, &repeats)
}

// trimmed lets go of reserved memory that is far more than values need.
func trimmed(values []uint32) []uint32 {
	if len(values) < cap(values)/16 {
		return append([]uint32(nil), values...)
	}
	return values
}

// Values is Search for all the heaps from 0 to n, even if fewer prove the period.
func (g Game) Values(n int, progress func(heap int)) ([]uint32, Period) {
	values, period := g.Search(n, progress)
	for len(values) <= n {
		values = append(values, values[len(values)-period.Length])
	}
	return values, period
}
