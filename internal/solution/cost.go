package solution

import (
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"strings"
	"time"
)

// A Cost is what a run has taken.
type Cost struct {
	Wall, CPU time.Duration
	PeakBytes int64 // or 0, where the system does not say
	// IsBound says that the true peak may be lower. Linux counts the memory of a process's
	// parent in that process's peak, which hides a smaller one.
	IsBound bool
}

// CostOf returns the cost of a process that started at that time, and has just ended.
func CostOf(state *os.ProcessState, start time.Time) Cost {
	return Cost{Wall: time.Since(start), CPU: state.UserTime() + state.SystemTime(), PeakBytes: peakBytes(state)}
}

// Time words the wall time.
func (c Cost) Time() string { return fmt.Sprint(c.Wall.Round(time.Millisecond).Milliseconds(), " ms") }

// Memory words the peak.
func (c Cost) Memory() string {
	switch megabytes := float64(c.PeakBytes) / (1 << 20); {
	case c.PeakBytes == 0:
		return "unknown memory"
	case c.IsBound:
		return fmt.Sprintf("at most %.1f MB", megabytes)
	default:
		return fmt.Sprintf("%.1f MB", megabytes)
	}
}

// ownPeak returns this process's peak memory on Linux, and elsewhere 0.
func ownPeak() int64 {
	status, _ := os.ReadFile("/proc/self/status")
	_, text, _ := strings.Cut(string(status), "VmHWM:")
	var kilobytes int64
	_, _ = fmt.Sscan(text, &kilobytes)
	return kilobytes << 10
}

// lowerOwnPeak gives back what memory it can, and has Linux forget the earlier peak.
func lowerOwnPeak() {
	const little, resetPeak = 16 << 20, "5"
	if runtime.GOOS == "linux" && ownPeak() > little {
		debug.FreeOSMemory()
		_ = os.WriteFile("/proc/self/clear_refs", []byte(resetPeak), 0) // if it fails, IsBound tells
	}
}
