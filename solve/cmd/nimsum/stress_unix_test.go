//go:build unix

package main

import (
	"io"
	"os"
	"os/exec"
	"os/signal"
	"runtime"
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
	signal.Notify(caught, syscall.SIGINT, syscall.SIGHUP, syscall.SIGQUIT, syscall.SIGTSTP)
	t.Cleanup(func() { signal.Stop(caught) })

	args := append([]string{"-c", setup + `; exec nimsum stress cf630r -runs 1 -timeout 1h "$@"`, "sh"}, flags...)
	cmd := exec.Command("sh", append(args, "--", "sh", "-c", script)...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} // as a shell starts a job
	cmd.Env = append(cmd.Environ(), "TMPDIR="+t.TempDir())
	return cmd
}

func TestStressAndSignals(t *testing.T) {
	install(t)
	fatal := map[string]syscall.Signal{"INT": syscall.SIGINT, "HUP": syscall.SIGHUP, "TERM": syscall.SIGTERM}
	if runtime.GOOS == "linux" {
		fatal["QUIT"] = syscall.SIGQUIT
	}
	for name, s := range fatal {
		t.Run("cleans up and dies by "+name, func(t *testing.T) {
			// Every process holds the pipe open, so it ends only when they all have.
			r, w, err := os.Pipe()
			if err != nil {
				t.Fatal(err)
			}
			defer r.Close()
			cmd := stressCommand(t, "ulimit -c 0", "sleep 9999 & kill -"+name+" $PPID; wait")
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
	t.Run("Ctrl-Z suspends the solution, and fg resumes it", func(t *testing.T) { suspendFor(t, 0, time.Minute) })
	t.Run("time spent suspended does not count", func(t *testing.T) {
		if !testutil.SlowTestsWanted() {
			t.Skip("outwaits a time limit")
		}
		suspendFor(t, 11*time.Second, 10*time.Second)
	})
	t.Run("Ctrl-Z does nothing where it would do nothing to sleep", func(t *testing.T) {
		if runtime.GOOS != "linux" {
			t.Skip("only Linux tells")
		}
		ignoring := stressCommand(t, `trap "" TSTP`, "kill -TSTP $PPID; nimsum cf630r", "-runs", "20")
		orphaned := stressCommand(t, ":", "kill -TSTP $PPID; nimsum cf630r", "-runs", "20")
		orphaned.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
		for _, cmd := range []*exec.Cmd{ignoring, orphaned} {
			if status := startAndWait(t, cmd); !status.Exited() || status.ExitStatus() != 0 {
				t.Errorf("got the status %x", status)
				cmd.Process.Kill()
			}
		}
	})
	t.Run("Ctrl-C keeps the failure", func(t *testing.T) {
		saved := t.TempDir() + "/input"
		// The solution interrupts as soon as the first failure has been saved.
		out, _ := stressCommand(t, ":", "test -s "+saved+" && kill -INT $PPID && sleep 9999; echo 0", "-o", saved).Output()
		if input, _ := os.ReadFile(saved); len(input) == 0 || !strings.Contains(string(out), "Input:\n  "+string(input)) {
			t.Errorf("saved %q, and printed %s", input, out)
		}
	})
}

// startAndWait returns once the command has ended or stopped.
func startAndWait(t *testing.T, cmd *exec.Cmd) (status syscall.WaitStatus) {
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	for err := error(syscall.EINTR); err == syscall.EINTR; {
		_, err = syscall.Wait4(cmd.Process.Pid, &status, syscall.WUNTRACED, nil)
	}
	return status
}

// suspendFor fails by the time limit if the solution is not resumed.
func suspendFor(t *testing.T, pause, limit time.Duration) {
	resumed := t.TempDir() + "/resumed"
	script := "[ -e " + resumed + " ] || kill -TSTP $PPID; until [ -e " + resumed + " ]; do sleep 0.01; done; nimsum cf630r"
	cmd := stressCommand(t, ":", script, "-timeout", limit.String())
	if status := startAndWait(t, cmd); !status.Stopped() {
		t.Fatalf("got the status %x", status)
	}
	time.Sleep(pause)
	write(t, resumed, "")
	cmd.Process.Signal(syscall.SIGCONT)
	if err := cmd.Wait(); err != nil {
		t.Error(err)
	}
}
