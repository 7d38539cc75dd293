package fastio

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"
)

// programs are run by a copy of the test binary, with real standard streams.
var programs = map[string]func(in *Scanner, out *Writer){
	"echo": func(in *Scanner, out *Writer) {
		for {
			out.Println(in.Int())
		}
	},
	"panic": func(_ *Scanner, out *Writer) {
		out.Println("kept")
		panic("boom")
	},
	"guess": func(in *Scanner, out *Writer) {
		low, high := 1, in.Int()
		for low < high {
			middle := (low + high) / 2
			if out.Println("?", middle); in.Word() == "higher" {
				low = middle + 1
			} else {
				high = middle
			}
		}
		out.Println("!", low)
	},
}

func TestMain(m *testing.M) {
	if name := os.Getenv("FASTIO_PROGRAM"); name != "" {
		Run(programs[name])
		return
	}
	os.Exit(m.Run())
}

// command starts the test binary again, as one of the programs.
func command(t *testing.T, program string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), os.Args[0])
	cmd.Env = append(os.Environ(), "FASTIO_PROGRAM="+program)
	return cmd
}

func TestRunKeepsOutputAndStops(t *testing.T) {
	for _, c := range []struct {
		program, input, stdout, stderr string
		status                         int
	}{
		{"echo", "1 2\nx 4", "1\n2\n", "fastio: line 2, column 1: \"x\" is not a", 1},
		{"echo", "1", "1\n", "fastio: line 1, column 2: the input ends where an integer should be\n", 1},
		{"panic", "", "kept\n", "panic: boom", 2},
		{"guess", "1", "! 1\n", "", 0},
	} {
		var stdout, stderr strings.Builder
		cmd := command(t, c.program)
		cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(c.input), &stdout, &stderr
		cmd.Run()
		if cmd.ProcessState.ExitCode() != c.status || stdout.String() != c.stdout || !strings.HasPrefix(stderr.String(), c.stderr) {
			t.Errorf("%s on %q: %v, %q, %q", c.program, c.input, cmd.ProcessState, &stdout, &stderr)
		}
	}
}

func TestRunReportsAFailedWrite(t *testing.T) {
	readOnly, err := os.Open(os.Args[0])
	if err != nil {
		t.Fatal(err)
	}
	defer readOnly.Close()
	var stderr strings.Builder
	cmd := command(t, "guess")
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader("1\n"), readOnly, &stderr
	if cmd.Run(); cmd.ProcessState.ExitCode() != 1 || !strings.HasPrefix(stderr.String(), "fastio: write ") {
		t.Errorf("got %v, %q", cmd.ProcessState, &stderr)
	}
}

func TestRunHoldsADialogue(t *testing.T) {
	const secret = 618
	cmd := command(t, "guess")
	toProgram, _ := cmd.StdinPipe()
	fromProgram, _ := cmd.StdoutPipe()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	defer cmd.Wait()
	defer time.AfterFunc(time.Minute, func() { cmd.Process.Kill() }).Stop() // ends a deadlock
	fmt.Fprintln(toProgram, 1000)
	for lines := bufio.NewReader(fromProgram); ; {
		var kind string
		var number int
		if _, err := fmt.Fscanln(lines, &kind, &number); err != nil || kind == "!" {
			if err != nil || number != secret {
				t.Errorf("the program said %s %d; error %v", kind, number, err)
			}
			return
		}
		fmt.Fprintln(toProgram, map[bool]string{true: "higher", false: "no"}[secret > number])
	}
}

func TestRunWith(t *testing.T) {
	var out strings.Builder
	err := RunWith(strings.NewReader("1 x 3"), &out, programs["echo"])
	if out.String() != "1\n" || !errors.Is(err, strconv.ErrSyntax) {
		t.Errorf("a bad read: got %q, %v", &out, err)
	}
	full := errors.New("full")
	if err := RunWith(strings.NewReader("1"), writerFunc(func([]byte) (int, error) { return 0, full }), programs["guess"]); err != full {
		t.Errorf("a failed write: got %v", err)
	}

	// This judge replies to what has been flushed.
	out.Reset()
	judge := readerFunc(func(p []byte) (int, error) {
		return copy(p, map[string]string{"": "4\n", "? 2\n": "higher\n", "? 2\n? 3\n": "no\n"}[out.String()]), nil
	})
	if err := RunWith(judge, &out, programs["guess"]); err != nil || out.String() != "? 2\n? 3\n! 3\n" {
		t.Errorf("a dialogue: got %q, %v", &out, err)
	}

	out.Reset()
	defer func() {
		if cause := recover(); cause != "boom" || out.String() != "kept\n" {
			t.Errorf("a panic: got %q, %v", &out, cause)
		}
	}()
	RunWith(nil, &out, programs["panic"])
}
