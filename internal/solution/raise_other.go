//go:build unix && !linux

package solution

import (
	"os"
	"syscall"
	"time"
)

func noteInheritedActions() {}

func suspend() {
	_ = syscall.Kill(os.Getpid(), syscall.SIGSTOP) // a process may always signal itself
	time.Sleep(100 * time.Millisecond)             // another thread may be the one to get it
}

// quit spares the user the stack traces that Go prints at SIGQUIT.
func quit() { os.Exit(128 + int(syscall.SIGQUIT)) }
