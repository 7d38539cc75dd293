package judge_test

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/solve/judge"
)

// These tests hold Solve to what it promises about the caller's Scanner.

const (
	title     = "A title\n\n"
	lostBoard = "2 4 3\n"
	lost      = "Bob will win\n"
)

// withTitle returns a title of two lines, T, and so many good boards.
func withTitle(declared, good int) string {
	return fmt.Sprint(title, declared, "\n", strings.Repeat(lostBoard, good))
}

// solveAfterTitle reads the title itself, and leaves the rest to Solve.
func solveAfterTitle(in *fastio.Scanner, out *fastio.Writer) error {
	in.Line()
	return judge.NewSolver(new(judge.POJ1704)).Solve(in, out)
}

// shortAndLong runs a test on an input that fits in the Scanner's buffer, and on one
// that does not.
func shortAndLong(t *testing.T, test func(t *testing.T, boards int)) {
	for _, boards := range []int{3, 100_000} {
		t.Run(fmt.Sprint(boards), func(t *testing.T) { test(t, boards) })
	}
}

func TestSolveGoesOnFromWhereTheScannerIs(t *testing.T) {
	shortAndLong(t, func(t *testing.T, boards int) {
		var got strings.Builder
		in := fastio.NewScanner(strings.NewReader(withTitle(boards, boards) + "  "))
		err := solveAfterTitle(in, fastio.NewWriter(&got))
		if err != nil || in.Err() != nil || got.String() != strings.Repeat(lost, boards) {
			t.Fatalf("got %d bytes, %v and %v", got.Len(), err, in.Err())
		}
		in.Int()
		want := fmt.Sprintf("line %d, column 3: the input ends where an integer should be", boards+4)
		if fmt.Sprint(in.Err()) != want {
			t.Errorf("the next read gives %v, want %s", in.Err(), want)
		}
	})
}

func TestABadReadInSolveSetsTheScannersError(t *testing.T) {
	unplugged := errors.New("unplugged")
	shortAndLong(t, func(t *testing.T, boards int) {
		for _, c := range []struct {
			text    string
			end     error
			cause   error
			message string
		}{
			{"2 7 x 1", io.EOF, strconv.ErrSyntax, `column 5: "x" is not a 32-bit integer without a sign`},
			{"2 7 -1 ", io.EOF, strconv.ErrSyntax, `column 5: "-1" is not a 32-bit integer without a sign`},
			{" 4294967296", io.EOF, strconv.ErrRange, `column 2: "4294967296" is out of range for a 32-bit integer without a sign`},
			{"2 7 ", io.EOF, io.ErrUnexpectedEOF, "column 5: the input ends where an integer should be"},
			{"2 7 12", unplugged, unplugged, "column 5: unplugged"},
		} {
			text := strings.NewReader(withTitle(boards+1, boards) + c.text)
			in := fastio.NewScanner(io.MultiReader(text, iotest.ErrReader(c.end)))
			err := solveAfterTitle(in, fastio.NewWriter(io.Discard))
			line := fmt.Sprint("line ", boards+4)
			if !errors.Is(in.Err(), c.cause) || in.Err().Error() != line+", "+c.message {
				t.Errorf("%q: the Scanner's error is %v", c.text, in.Err())
			}
			if !strings.HasPrefix(fmt.Sprint(err), fmt.Sprintf("%s: case %d: ", line, boards+1)) {
				t.Errorf("%q: Solve's error is %v", c.text, err)
			}
		}
	})
}

func TestABrokenRuleIsNoBadRead(t *testing.T) {
	shortAndLong(t, func(t *testing.T, boards int) {
		for _, text := range []string{"2 7 0\n", "2 7 7\n", "100000001\n", "1 1 extra\n"} {
			in := fastio.NewScanner(strings.NewReader(withTitle(boards+1, boards) + text))
			if err := solveAfterTitle(in, fastio.NewWriter(io.Discard)); err == nil || in.Err() != nil {
				t.Errorf("%q: Solve's error is %v, and the Scanner's %v", text, err, in.Err())
			}
		}
	})
}

func TestTextAfterTheFirstLeftOverTokenStaysInTheScanner(t *testing.T) {
	shortAndLong(t, func(t *testing.T, boards int) {
		rest := strings.Repeat(" and 2 more", 50_000)
		in := fastio.NewScanner(strings.NewReader(withTitle(boards, boards) + "7" + rest))
		err := solveAfterTitle(in, fastio.NewWriter(io.Discard))
		if got, _ := io.ReadAll(in); err == nil || string(got) != rest {
			t.Errorf("got %v, and %d of the %d bytes", err, len(got), len(rest))
		}
	})
}

func TestABadReadInSolveStopsRunWith(t *testing.T) {
	shortAndLong(t, func(t *testing.T, boards int) {
		var got strings.Builder
		text := withTitle(boards+1, boards) + "2 7 x\n"
		err := fastio.RunWith(strings.NewReader(text), &got, func(in *fastio.Scanner, out *fastio.Writer) {
			t.Errorf("Solve returned %v", solveAfterTitle(in, out))
		})
		var read *fastio.ReadError
		if !errors.As(err, &read) || read.Line != boards+4 || got.String() != strings.Repeat(lost, boards) {
			t.Errorf("got %d bytes and %v", got.Len(), err)
		}
	})
}
