package judge

import "time"

// idleHelpers hands a job to a goroutine that is waiting for one.
var idleHelpers = make(chan func())

// inBackground runs job on another goroutine. That one then waits a second for
// more, because starting a goroutine for each input would allocate.
func inBackground(job func()) {
	select {
	case idleHelpers <- job:
	default:
		go help(job)
	}
}

func help(job func()) {
	timeout := time.NewTimer(time.Hour)
	defer timeout.Stop()
	for {
		job()
		timeout.Reset(time.Second)
		select {
		case job = <-idleHelpers:
		case <-timeout.C:
			return
		}
	}
}
