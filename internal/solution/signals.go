package solution

import (
	"context"
	"os"
	"os/signal"
	"sync/atomic"
)

// A program runs in a process group of its own, so that all that it starts can be killed.
// The terminal's signals do not reach that group, so this process passes their effect on.

var suspensions atomic.Int64

// Suspensions counts the times that Ctrl-Z has suspended this process, while it was watching.
func Suspensions() int64 { return suspensions.Load() }

// WatchSignals returns a context that ends at Ctrl-C, Ctrl-\, a hang-up or a request to
// terminate. A signal that was ignored at the start, as under nohup, stays ignored.
//
// Call finish after cleaning up. If such a signal has come, finish ends the process by it,
// which tells a shell to stop the loop that it may be running.
func WatchSignals() (ctx context.Context, finish func()) {
	ctx, cancel := context.WithCancel(context.Background())
	noteInheritedActions()
	signals := make(chan os.Signal, 8)
	for _, s := range watchedSignals {
		if !signal.Ignored(s) {
			signal.Notify(signals, s)
		}
	}
	var fatal os.Signal
	watching := whenDone(func() {
		for s := range signals {
			if !passOnJobControl(s) {
				fatal = s
				cancel()
			}
		}
	})
	return ctx, func() {
		signal.Stop(signals)
		close(signals)
		<-watching
		cancel()
		if fatal != nil {
			dieBy(fatal)
		}
	}
}
