package judge

import (
	"runtime"

	"github.com/nimsum/nimsum/fastio"
)

const (
	firstBatch = 1 << 10       // numbers; a short input should touch little memory
	fullBatch  = 1 << 17       // numbers; enough to make handing over cheap
	rampUp     = 32            // in between, a batch grows by one number for this many read
	longInput  = 2 * fullBatch // numbers; from here on, a second core pays
)

// A relay answers POJ 1704 boards in batches. On a long input two runners take
// turns to read a batch and to write its verdicts, and solve in between, so
// that one sorts while the other reads.
type relay struct {
	runners [2]runner
	helper  func() // runs the second runner; kept, because making it allocates
	helped  chan struct{}

	// These belong to the runner whose turn it is to read.
	in     *fastio.Scanner
	unread int64 // boards

	// These belong to the runner whose turn it is to write.
	out      *fastio.Writer
	answered int64
	stopped  bool
	rest     []uint32
}

type runner struct {
	batch
	last              bool // whether no batch follows
	mayRead, mayWrite chan struct{}
	naps              int // waits still to sleep through
}

// run answers boards until they are done, a write fails or one is bad. rest is
// what was read from the bad one on.
func (r *relay) run(in *fastio.Scanner, out *fastio.Writer, boards int64) (answered int64, rest []uint32) {
	first, second := &r.runners[0], &r.runners[1]
	if r.helper == nil {
		for _, ch := range []*chan struct{}{&r.helped, &first.mayRead, &first.mayWrite, &second.mayRead, &second.mayWrite} {
			*ch = make(chan struct{}, 1)
		}
		r.helper = func() {
			r.alternate(second, first)
			r.helped <- struct{}{}
		}
	}
	r.in, r.unread, r.out, r.answered, r.stopped = in, boards, out, 0, false

	for volume := 0; !r.stopped; {
		r.read(first, atMost(firstBatch+volume/rampUp, fullBatch))
		volume = atMost(volume+len(first.numbers), rampUp*fullBatch)
		if volume >= longInput && r.unread > 0 && runtime.GOMAXPROCS(0) > 1 {
			r.pair(first, second)
			break
		}
		first.solve()
		r.write(first)
	}
	return r.answered, r.rest
}

// pair finishes the input on two goroutines. first has just read a batch.
func (r *relay) pair(first, second *runner) {
	second.mayRead <- struct{}{}
	first.mayWrite <- struct{}{}
	inBackground(r.helper)
	if r.finishTurn(first, second) {
		r.alternate(first, second)
	}
	<-r.helped
	// The runner that stopped last has passed on both turns. Take them back.
	for range r.runners {
		select {
		case <-first.mayRead:
		case <-first.mayWrite:
		case <-second.mayRead:
		case <-second.mayWrite:
		}
	}
}

func (r *relay) alternate(me, other *runner) {
	for more := true; more; more = r.finishTurn(me, other) {
		me.await(me.mayRead)
		r.read(me, fullBatch)
		other.mayRead <- struct{}{}
	}
}

// finishTurn solves and writes a batch, and reports whether there may be more.
func (r *relay) finishTurn(me, other *runner) bool {
	me.solve()
	me.await(me.mayWrite)
	r.write(me)
	more := !r.stopped
	other.mayWrite <- struct{}{}
	return more
}

func (r *relay) read(me *runner, size int) {
	me.fill(r.in, size, r.unread)
	if r.unread -= int64(me.boards); me.broken {
		r.unread = 0
	}
	me.last = r.unread == 0
}

func (r *relay) write(me *runner) {
	if r.stopped {
		return
	}
	me.write(r.out)
	r.answered, r.rest = r.answered+int64(len(me.sums)), me.numbers[me.used:]
	r.stopped = me.last || len(me.sums) < me.boards || r.out.Err() != nil
}

// await takes a turn. It polls for a while before it sleeps, because waking a
// thread takes about as long as a whole batch. If that is in vain, the input may
// come from a process that needs this core, so the next waits are spent asleep.
func (r *runner) await(turn chan struct{}) {
	const patience, napsAfterFailure = 50_000, 16
	if r.naps > 0 {
		r.naps--
	} else {
		for polls := 0; polls < patience; polls++ {
			select {
			case <-turn:
				return
			default:
			}
		}
		r.naps = napsAfterFailure
	}
	<-turn
}
