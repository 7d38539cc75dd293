package main

import (
	"io"
	"os"
	"runtime"
	"strings"
	"testing"
	"time"
)

// A dialogue is a run of the command on a pipe that stays open.
type dialogue struct {
	t      *testing.T
	stdin  io.Writer
	stdout io.Reader
	stderr strings.Builder
	status chan int
}

func startDialogue(t *testing.T, args ...string) *dialogue {
	stdin, toStdin, err := os.Pipe() // which the command can poll
	if err != nil {
		t.Fatal(err)
	}
	fromStdout, stdout := io.Pipe()
	d := &dialogue{t: t, stdin: toStdin, stdout: fromStdout, status: make(chan int, 1)}
	go func() { d.status <- run(args, stdin, stdout, &d.stderr); stdout.Close() }()
	giveUp := time.AfterFunc(20*time.Second, func() { fromStdout.Close() })
	t.Cleanup(func() { giveUp.Stop(); toStdin.Close(); stdin.Close(); fromStdout.Close() })
	return d
}

// say writes input, and expects the output to go on with want.
func (d *dialogue) say(input, want string) {
	d.t.Helper()
	written := make(chan struct{})
	go func() { io.WriteString(d.stdin, input); close(written) }()
	got := make([]byte, len(want))
	if n, _ := io.ReadFull(d.stdout, got); string(got) != want {
		d.t.Fatalf("after %.40q: got %d bytes, %.40q; want %d, %.40q", input, n, got[:n], len(want), want)
	}
	<-written
}

func TestAnswersComeBeforeTheNextWait(t *testing.T) {
	startDialogue(t, "poj1704").say("5\n2\n4 3\n", "Bob will win\n")
	startDialogue(t, "poj1704", "-strict").say("5\n2\n4 3\n", "Bob will win\n")
	startDialogue(t, "explain", "poj1704").say("5\n2\n4 3\n", "Case 1: Bob will win.\n")
}

func TestLongInputOnAPipeHeldOpen(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, cores := range []int{1, 2, 8} {
		for fault, message := range map[string]string{
			"2 7 7\n": "case 200004: two pieces on cell 7",
			"2 7 x\n": `line 200005: case 200004: positions[2] is "x", not a whole number`,
		} {
			runtime.GOMAXPROCS(cores)
			d := startDialogue(t, "poj1704")
			d.say("1000000\n0\n", "Bob will win\n")
			d.say(strings.Repeat("2 4 3\n", 200_000), strings.Repeat("Bob will win\n", 200_000))
			d.say("1 2\n1 1", "Georgia will win\n")
			d.say("0\n"+fault, "Georgia will win\n")
			if _, err := d.stdout.Read(make([]byte, 1)); err != io.EOF {
				t.Fatalf("%d cores: the command did not end after %q: %v", cores, fault, err)
			}
			if status := <-d.status; status != 1 || d.stderr.String() != "nimsum: "+message+"\n" {
				t.Errorf("%d cores: status %d, %q; want %q", cores, status, &d.stderr, message)
			}
		}
	}
}
