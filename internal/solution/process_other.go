//go:build !unix

package solution

import (
	"os"
	"os/exec"
	"syscall"
)

// Here there are no process groups and no job control, and a program's stack is set when
// it is linked. Only the program itself is killed.

var watchedSignals = []os.Signal{os.Interrupt, syscall.SIGTERM}

func start(cmd *exec.Cmd) error { return cmd.Start() }

func killGroup(leader *os.Process) { _ = leader.Kill() } // it may have ended

func peakBytes(*os.ProcessState) int64 { return 0 }

func noteInheritedActions() {}

func passOnJobControl(os.Signal) bool { return false }

func dieBy(os.Signal) { os.Exit(130) } // as a Unix shell reports Ctrl-C

// HowItEnded words the end of a program that has failed, as in "exit status 3".
func HowItEnded(state *os.ProcessState) string { return state.String() }
