//go:build !unix

package procgroup

import (
	"os"
	"os/exec"
)

// Without process groups, only the command itself is killed.

func isolate(*exec.Cmd) {}

func killAll(leader *os.Process) error { return leader.Kill() }
