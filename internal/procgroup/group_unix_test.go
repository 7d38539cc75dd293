//go:build unix

package procgroup

import (
	"context"
	"io"
	"os"
	"os/exec"
	"testing"
	"time"
)

// Every process holds the pipe open, so it ends only when they all have.
func TestNoProcessIsLeft(t *testing.T) {
	for script, fails := range map[string]bool{"sleep 60 &": false, "sleep 60 & sleep 60": true} {
		r, w, err := os.Pipe()
		if err != nil {
			t.Fatal(err)
		}
		defer r.Close()
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		cmd := exec.CommandContext(ctx, "sh", "-c", script)
		if cmd.Stdout, cmd.Stderr = w, io.Discard; fails {
			time.AfterFunc(100*time.Millisecond, cancel)
		}
		err = Run(cmd)
		w.Close()
		r.SetReadDeadline(time.Now().Add(20 * time.Second))
		if _, readErr := io.ReadAll(r); readErr != nil || (err != nil) != fails {
			t.Errorf("%s: got %v, and then %v", script, err, readErr)
		}
	}
}
