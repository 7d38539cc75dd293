// Stopwatch runs a command on its own standard streams, and writes three numbers to
// a file: wall time and CPU time in nanoseconds, and peak memory in bytes.
//
//	stopwatch FILE COMMAND...
//
// It is a small program of its own because Linux counts the memory of a process's
// parent in that process's peak. Its status is 1 if the command fails, and 2 if
// that cannot start.
package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"time"

	"github.com/nimsum/nimsum/internal/solution"
)

func main() {
	cmd := exec.Command(os.Args[2], os.Args[3:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, os.Stdout, os.Stderr
	start := time.Now()
	exitOn(cmd.Start(), 2)
	if cmd.Wait() != nil {
		exitOn(errors.New(solution.HowItEnded(cmd.ProcessState)), 1)
	}
	cost := solution.CostOf(cmd.ProcessState, start)
	report := fmt.Appendf(nil, "%d %d %d", cost.Wall, cost.CPU, cost.PeakBytes)
	exitOn(os.WriteFile(os.Args[1], report, 0o600), 2)
}

func exitOn(err error, status int) {
	if err != nil {
		os.Stderr.WriteString(err.Error() + "\n")
		os.Exit(status)
	}
}
