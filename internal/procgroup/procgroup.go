// Package procgroup runs a user's program so that it leaves no process behind.
package procgroup

import (
	"errors"
	"os/exec"
	"time"
)

// Run is cmd.Run for a command made by exec.CommandContext. When the command ends,
// or its context does, Run kills the processes that it has started.
func Run(cmd *exec.Cmd) error {
	isolate(cmd)
	cmd.Cancel = func() error { return killAll(cmd.Process) }
	cmd.WaitDelay = 200 * time.Millisecond // a process left in the background may hold the pipes open
	if err := cmd.Start(); err != nil {
		return err
	}
	err := cmd.Wait()
	_ = killAll(cmd.Process) // most often none is left
	if errors.Is(err, exec.ErrWaitDelay) {
		return nil
	}
	return err
}

// An Output drops what it has no room for, as a program may print without end.
type Output struct {
	Text []byte
	Room int
}

func (o *Output) Write(p []byte) (int, error) {
	o.Text = append(o.Text, p[:min(len(p), o.Room-len(o.Text))]...)
	return len(p), nil
}
