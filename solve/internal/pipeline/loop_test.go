package pipeline

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/internal/decode"
	"github.com/nimsum/nimsum/internal/stream"
)

var testFormat = Format{MaxPieces: 100, Lost: "L", Won: "W"}

// run answers so many boards from text, as from a pipe.
func run(l *Loop, text string, boards int64) (verdicts string, stop Stop) {
	var written strings.Builder
	out := fastio.NewWriter(&written)
	stop = l.Run(stream.Unread{}, Source{Reader: strings.NewReader(text), MayWait: true}, out, boards)
	return written.String(), stop
}

func TestACountMayEqualTheLimit(t *testing.T) {
	_, stop := run(New(testFormat, 1, 0), "100 5 ", 1)
	if stop.Accepted != 2 || len(stop.Unread.Text) != 0 {
		t.Errorf("at the limit: stopped at %+v", stop)
	}
	_, stop = run(New(testFormat, 1, 0), "101 5 ", 1)
	if stop.Accepted != 0 || string(stop.Unread.Text) != "101 5 " {
		t.Errorf("over the limit: stopped at %+v", stop)
	}
}

// Otherwise a dialogue would stall until more text came.
func TestAChunkEndsAtASpaceThatArrivesByteByByte(t *testing.T) {
	for _, space := range []string{" ", "\u00a0", "\u3000"} {
		in := input{chunkSize: 16}
		in.reset(stream.Unread{}, Source{Reader: iotest.OneByteReader(strings.NewReader("12" + space + "34 "))})
		var c chunk
		if !in.read(&c) || string(c.text) != "12"+space || c.cut != len(c.text) {
			t.Errorf("got %q, cut at %d", c.text, c.cut)
		}
	}
}

func TestTheLongestTokenWaitsForTheRestOfItsSpace(t *testing.T) {
	if testing.Short() {
		t.Skip("reads 64 MiB")
	}
	const space = "\u3000"
	text := bytes.Repeat([]byte{'0'}, decode.MaxToken+2)
	copy(text[decode.MaxToken:], space)
	in := input{chunkSize: len(text) + 1}
	in.reset(stream.Unread{Text: text}, Source{Reader: strings.NewReader(space[2:])})
	var c chunk
	if !in.read(&c) || c.isLast || c.cut != decode.MaxToken+len(space) {
		t.Errorf("cut at %d, and isLast is %t", c.cut, c.isLast)
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("full") }

func TestAFailedWriteStopsAfterItsChunk(t *testing.T) {
	source := io.MultiReader(strings.NewReader("1 5\n1 6"), strings.NewReader("7\n"))
	stop := New(testFormat, 1, 0).Run(stream.Unread{}, Source{Reader: source, MayWait: true}, fastio.NewWriter(fullDisk{}), 2)
	wantPlace := stream.Place{Feeds: 1, Column: 2}
	if stop.Answered != 1 || string(stop.Unread.Text) != "6" || stop.Unread.Place != wantPlace {
		t.Errorf("stopped at %+v", stop)
	}
}

func TestWorkersShareTheBytesForChunks(t *testing.T) {
	for workers, want := range map[int]int{1: maxChunk, 4: maxChunk, 5: maxChunk / 2, 32: minChunk, 33: minChunk} {
		if got := New(testFormat, workers, 0).input.chunkSize; got != want {
			t.Errorf("%d workers: got chunks of %d bytes, want %d", workers, got, want)
		}
	}
}
