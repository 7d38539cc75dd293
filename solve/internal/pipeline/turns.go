package pipeline

import "runtime"

// A turns lets goroutines through one at a time, in the order of their tickets.
// Tickets count from 0, and no more are out at once than it has channels.
type turns []chan struct{}

func newTurns(goroutines int) turns {
	t := make(turns, goroutines)
	for i := range t {
		t[i] = make(chan struct{}, 1)
	}
	return t
}

// reset gives the turn to ticket 0. Nobody may be waiting.
func (t turns) reset() {
	for _, turn := range t {
		if len(turn) > 0 {
			<-turn
		}
	}
	t[0] <- struct{}{}
}

// await waits for the turn of a ticket.
func (t turns) await(ticket int64) {
	turn := t[ticket%int64(len(t))]
	poll(func() bool { return len(turn) > 0 })
	<-turn
}

// pass ends the turn of a ticket.
func (t turns) pass(ticket int64) { t[(ticket+1)%int64(len(t))] <- struct{}{} }

// poll calls ready until it returns true, but gives up after a short while. A goroutine
// polls before it sleeps, because waking takes so long that the next goroutine would
// have to sleep too, and so on.
func poll(ready func() bool) bool {
	const tries = 300
	for i := 0; i < tries; i++ {
		if ready() {
			return true
		}
		runtime.Gosched()
	}
	return false
}
