package solution

import (
	"runtime"
	"sync"
	"syscall"
	"unsafe"
)

// Once Go has caught SIGTSTP or SIGQUIT, package signal cannot give them their own effect back.
// So these functions set the kernel's action themselves.

// A sigaction has room for the kernel's struct. All zeros is the default action.
type sigaction [8]uint64

// swapAction returns a signal's action, and sets the next unless that is nil.
func swapAction(s syscall.Signal, next *sigaction) (old sigaction) {
	const maskBytes = 8
	syscall.RawSyscall6(syscall.SYS_RT_SIGACTION, uintptr(s), uintptr(unsafe.Pointer(next)), uintptr(unsafe.Pointer(&old)), maskBytes, 0, 0)
	return old
}

// raise returns once the signal has had the effect of that action.
func raise(s syscall.Signal, action sigaction) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	ours := swapAction(s, &action)
	_ = syscall.Tgkill(syscall.Getpid(), syscall.Gettid(), s) // a thread may always signal itself
	swapAction(s, &ours)
}

var (
	inheritedStop     sigaction
	inheritedStopOnce sync.Once
)

// noteInheritedActions must come before any signal is caught.
func noteInheritedActions() {
	inheritedStopOnce.Do(func() { inheritedStop = swapAction(syscall.SIGTSTP, nil) })
}

// suspend leaves it to the kernel whether this process stops. It does not where Ctrl-Z was
// ignored at the start, or where no shell could resume it.
func suspend() { raise(syscall.SIGTSTP, inheritedStop) }

func quit() { raise(syscall.SIGQUIT, sigaction{}) }
