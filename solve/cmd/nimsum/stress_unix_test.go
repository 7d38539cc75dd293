//go:build unix

package main

import (
	"io"
	"os"
	"os/exec"
	"os/signal"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/nimsum/nimsum/internal/testutil"
)

// In these tests the solution sends the signal itself, so it is sure to be running then.

// stressCommand runs a shell's setup, and then nimsum stress in the same process.
func stressCommand(t *testing.T, setup, script string, flags ...string) *exec.Cmd {
	// A test that runs in the background has these ignored. Catching them spares its children that.
	caught := make(chan os.Signal, 1)
	signal.Notify(caught, syscall.SIGINT, syscall.SIGHUP)
	t.Cleanup(func() { signal.Stop(caught) })

	args := append([]string{"-c", setup + `; exec nimsum stress cf630r -runs 1 -timeout 1h "$@"`, "sh"}, flags...)
	cmd := exec.Command("sh", append(args, "--", "sh", "-c", script)...)
	cmd.Env = append(cmd.Environ(), "TMPDIR="+t.TempDir())
	return cmd
}

func TestStressAndSignals(t *testing.T) {
	install(t)
	for name, s := range map[string]syscall.Signal{"INT": syscall.SIGINT, "HUP": syscall.SIGHUP, "TERM": syscall.SIGTERM} {
		t.Run("cleans up and dies by "+name, func(t *testing.T) {
			// Every process holds the pipe open, so it ends only when they all have.
			r, w, err := os.Pipe()
			if err != nil {
				t.Fatal(err)
			}
			defer r.Close()
			cmd := stressCommand(t, ":", "sleep 9999 & kill -"+name+" $PPID; wait")
			cmd.ExtraFiles = []*os.File{w}
			cmd.Run()
			w.Close()
			io.ReadAll(r)
			left, _ := os.ReadDir(strings.TrimPrefix(cmd.Env[len(cmd.Env)-1], "TMPDIR="))
			if status := cmd.ProcessState.Sys().(syscall.WaitStatus); status.Signal() != s || len(left) > 0 {
				t.Errorf("got %v, and it left %v", cmd.ProcessState, left)
			}
		})
	}
	t.Run("under nohup", func(t *testing.T) {
		if out, err := stressCommand(t, `trap "" HUP`, "kill -HUP $PPID; nimsum cf630r", "-runs", "20").CombinedOutput(); err != nil {
			t.Errorf("%v: %s", err, out)
		}
	})
	t.Run("a low stack limit is named", func(t *testing.T) {
		out, _ := stressCommand(t, "ulimit -s 4096", "kill -SEGV $$").CombinedOutput()
		if !strings.Contains(string(out), "signal SIGSEGV (segmentation fault); this system limits its stack to 4 MB") {
			t.Errorf("got %s", out)
		}
	})
	t.Run("time spent suspended does not count", func(t *testing.T) {
		if !testutil.SlowTestsWanted() {
			t.Skip("outwaits a time limit")
		}
		const limit = 10 * time.Second
		resumed := t.TempDir() + "/resumed"
		script := "kill -TSTP $PPID; until [ -e " + resumed + " ]; do sleep 0.1; done; sleep 0.1; nimsum cf630r"
		cmd := stressCommand(t, ":", script, "-timeout", limit.String())
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		var status syscall.WaitStatus
		for err := error(syscall.EINTR); err == syscall.EINTR; {
			_, err = syscall.Wait4(cmd.Process.Pid, &status, syscall.WUNTRACED, nil)
		}
		time.Sleep(limit + time.Second)
		write(t, resumed, "")
		cmd.Process.Signal(syscall.SIGCONT)
		if err := cmd.Wait(); err != nil {
			t.Error(err)
		}
	})
}
