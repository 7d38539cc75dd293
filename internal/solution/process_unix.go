//go:build unix

package solution

import (
	"fmt"
	"os"
	"os/exec"
	"sync/atomic"
	"syscall"
	"time"
)

var watchedSignals = []os.Signal{syscall.SIGINT, syscall.SIGHUP, syscall.SIGTERM, syscall.SIGQUIT, syscall.SIGTSTP}

// running is the latest program, until it has been killed.
var running atomic.Pointer[os.Process]

const judgesStack = 256 << 20

func start(cmd *exec.Cmd) error {
	raiseStackLimit()
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	err := cmd.Start()
	running.Store(cmd.Process)
	return err
}

// raiseStackLimit raises this process's limit, for the programs that it starts to inherit.
// Go's own stacks do not depend on it.
func raiseStackLimit() {
	var limit syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_STACK, &limit) == nil && limit.Cur < judgesStack {
		limit.Cur = min(judgesStack, limit.Max)
		_ = syscall.Setrlimit(syscall.RLIMIT_STACK, &limit) // HowItEnded names a lower limit
	}
}

func killGroup(leader *os.Process) {
	signalGroup(leader, syscall.SIGKILL)
	running.CompareAndSwap(leader, nil)
}

func signalGroup(leader *os.Process, s syscall.Signal) {
	if leader != nil {
		_ = syscall.Kill(-leader.Pid, s) // the group may be gone
	}
}

// passOnJobControl suspends and resumes the running program with this process. It reports
// whether s was for that.
func passOnJobControl(s os.Signal) bool {
	if s != syscall.SIGTSTP {
		return false
	}
	suspensions.Add(1)
	program := running.Load()
	signalGroup(program, syscall.SIGSTOP)
	suspend()
	signalGroup(program, syscall.SIGCONT)
	return true
}

func dieBy(s os.Signal) {
	if s == syscall.SIGQUIT {
		quit()
	} else {
		_ = syscall.Kill(os.Getpid(), s.(syscall.Signal))
		time.Sleep(time.Second) // another thread may be the one to get it
	}
	os.Exit(shellsOffset + int(s.(syscall.Signal))) // no signal kills a container's first process
}

const shellsOffset = 128 // a shell exits with this plus the signal that ended its command

// HowItEnded words the end of a program that has failed, as in "exit status 3".
func HowItEnded(state *os.ProcessState) string {
	text := state.String()
	status := state.Sys().(syscall.WaitStatus)
	if status.Signaled() {
		text = fmt.Sprintf("signal %s (%v)", signalName(status.Signal()), status.Signal())
	}

	badAccess := status.Signal() == syscall.SIGSEGV || status.ExitStatus() == shellsOffset+int(syscall.SIGSEGV)
	var limit syscall.Rlimit
	if badAccess && syscall.Getrlimit(syscall.RLIMIT_STACK, &limit) == nil && limit.Cur < judgesStack {
		text += fmt.Sprintf("; this system limits its stack to %d MB, where a judge gives %d", limit.Cur>>20, judgesStack>>20)
	}
	return text
}

func signalName(s syscall.Signal) string {
	names := map[syscall.Signal]string{
		syscall.SIGABRT: "SIGABRT", syscall.SIGBUS: "SIGBUS", syscall.SIGFPE: "SIGFPE", syscall.SIGILL: "SIGILL",
		syscall.SIGKILL: "SIGKILL", syscall.SIGPIPE: "SIGPIPE", syscall.SIGSEGV: "SIGSEGV", syscall.SIGTERM: "SIGTERM",
		syscall.SIGTRAP: "SIGTRAP",
	}
	if name, ok := names[s]; ok {
		return name
	}
	return fmt.Sprint(int(s))
}
