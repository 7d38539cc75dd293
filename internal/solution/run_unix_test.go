//go:build unix

package solution

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/nimsum/nimsum/internal/testutil"
)

func shell(script string) Program {
	return Program{Args: []string{"sh", "-c", script}, Timeout: time.Hour, MaxOutput: OutputLimit(0)}
}

func failureOf(t *testing.T, p Program) *Failure {
	t.Helper()
	_, err := p.RunOn(t.Context(), nil)
	failure, ok := errors.AsType[*Failure](err)
	if !ok {
		t.Fatalf("%v: got %v", p.Args, err)
	}
	return failure
}

func TestStandardInputIsAFile(t *testing.T) {
	if got, err := shell("test -f /dev/stdin && cat").RunOn(t.Context(), []byte("1 2\n")); string(got) != "1 2\n" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestAProgramGetsAJudgesStack(t *testing.T) {
	var limit syscall.Rlimit
	syscall.Getrlimit(syscall.RLIMIT_STACK, &limit)
	out, err := shell("ulimit -s").RunOn(t.Context(), nil)
	text := strings.TrimSpace(string(out))
	if kilobytes, _ := strconv.Atoi(text); err != nil || text != "unlimited" && kilobytes < int(min(limit.Max, 256<<20)>>10) {
		t.Errorf("got %s, %v", text, err)
	}
}

func TestACrashKeepsBothEndsOfStandardError(t *testing.T) {
	failure := failureOf(t, shell("exec >&2; echo first; seq 100000; echo assertion failed; kill -ABRT $$"))
	text := failure.Error()
	if !strings.HasPrefix(text, "failed with signal SIGABRT (abort") || !strings.Contains(text, "\n  first\n") ||
		!strings.HasSuffix(text, "100000\n  assertion failed") || len(text) > 1000 {
		t.Errorf("got %s", text)
	}
}

func TestEachFault(t *testing.T) {
	slow := shell("sleep 9999")
	slow.Timeout = time.Millisecond
	for want, p := range map[Fault]Program{CannotStart: {Args: []string{"./missing"}}, Crash: shell("exit 3"), TimeOut: slow, TooMuchOutput: shell("yes")} {
		if failure := failureOf(t, p); failure.Fault != want {
			t.Errorf("%v: got %+v", p.Args, failure)
		}
	}
}

func TestEndlessOutputTakesLittleMemory(t *testing.T) {
	if used, ok := testutil.AllocatesWithin(50<<20, func() { failureOf(t, shell("yes")) }); !ok {
		t.Errorf("it took %d MB", used>>20)
	}
}

func TestALongOutputTakesAboutTwiceItsSize(t *testing.T) {
	const size = 9 << 20
	used, ok := testutil.AllocatesWithin(5*size/2, func() {
		if out, _ := shell(fmt.Sprint("head -c ", size, " /dev/zero")).RunOn(t.Context(), nil); len(out) != size {
			t.Errorf("got %d bytes", len(out))
		}
	})
	if !ok {
		t.Errorf("it took %d MB", used>>20)
	}
}

// Every process holds the FIFO open, so it ends only when they all have.
func TestNoProcessIsLeft(t *testing.T) {
	for _, isInterrupted := range []bool{false, true} {
		fifo := t.TempDir() + "/fifo"
		if err := syscall.Mkfifo(fifo, 0o600); err != nil {
			t.Fatal(err)
		}
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		ended := whenDone(func() {
			r, _ := os.Open(fifo)
			defer r.Close()
			if isInterrupted {
				cancel()
			}
			io.ReadAll(r)
		})
		script := fmt.Sprintf("exec 3>%s; sleep 9999 & if %t; then wait; fi", fifo, isInterrupted)
		if _, err := shell(script).RunOn(ctx, nil); (err != nil) != isInterrupted {
			t.Errorf("%s: got %v", script, err)
		}
		<-ended
	}
}

func TestOutputMayBeAsLongAsTheLimit(t *testing.T) {
	p := shell("printf 1234")
	p.MaxOutput = 4
	if got, err := p.RunOn(t.Context(), nil); string(got) != "1234" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}
