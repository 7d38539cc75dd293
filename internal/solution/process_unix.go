//go:build unix

package solution

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"sync"
	"syscall"
	"time"
)

var watchedSignals = []os.Signal{syscall.SIGINT, syscall.SIGHUP, syscall.SIGTERM, syscall.SIGQUIT, syscall.SIGTSTP}

// running has each *os.Process that has started, until it has been killed.
var running sync.Map

const judgesStack = 256 << 20

func start(cmd *exec.Cmd) error {
	raiseStackLimit()
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	err := cmd.Start()
	if err == nil {
		running.Store(cmd.Process, true)
	}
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
	running.Delete(leader)
}

func signalGroup(leader *os.Process, s syscall.Signal) {
	_ = syscall.Kill(-leader.Pid, s) // the group may be gone
}

func signalRunning(s syscall.Signal) {
	for leader := range running.Range {
		signalGroup(leader.(*os.Process), s)
	}
}

func peakBytes(state *os.ProcessState) int64 {
	peak := int64(state.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS == "darwin" {
		return peak
	}
	return peak << 10
}

// passOnJobControl suspends and resumes the running programs with this process. It reports
// whether s was for that.
func passOnJobControl(s os.Signal) bool {
	if s != syscall.SIGTSTP {
		return false
	}
	suspensions.Add(1)
	signalRunning(syscall.SIGSTOP)
	suspend()
	signalRunning(syscall.SIGCONT)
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
