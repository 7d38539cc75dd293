package judge

import (
	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/solve/internal/pipeline"
)

// longInput is the size, in pieces, from which the fast path pays for its buffers.
// An input within the statement's limits is shorter. Tests lower it.
var longInput = 1 << 15

// boardCost is what each board adds to that size. The fast path spares it the calls
// of solveBoard, which take about as long as so many pieces.
const boardCost = 100

var poj1704Format = pipeline.Format{MaxPieces: maxList, Lost: bobWins, Won: georgiaWins}

// A fastPath answers boards in bulk, from one whose count of pieces has been read.
type fastPath interface {
	Answer(in *fastio.Scanner, out *fastio.Writer, boards int64, pieces uint32) pipeline.Stop
}

// solveBoards is solveCases, but passes long input to fast. Wherever that stops,
// solveBoard goes on, so every board gets a verdict or an error.
func (g *POJ1704) solveBoards(in *reader, out *fastio.Writer, fast fastPath) {
	for boards := g.countCases(in); in.caseNumber < boards && out.Err() == nil; {
		left := boards - in.caseNumber
		in.caseNumber++
		pieces := countPieces(in)
		if _, replaying := in.source.(*replay); !replaying && left > int64(longInput/(boardCost+pieces)) {
			stop := fast.Answer(in.text, out, left, uint32(pieces))
			if stop.Left == 0 || out.Err() != nil {
				break
			}
			in.caseNumber += left - stop.Left
			in.source = &replay{textSource{in.text}, in, stop}
			pieces = countPieces(in)
		}
		g.solveBoard(in, out, pieces)
	}
	in.caseNumber = 0
}

// A replay supplies the numbers that the fast path has read and not answered.
// Then it hands the reader back to the text.
type replay struct {
	textSource
	reader *reader
	stop   pipeline.Stop
}

func (r *replay) Uint32s(list string, from int, dst []uint32) (int, error) {
	if len(r.stop.Rest) == 0 {
		r.reader.source, r.reader.skipped = r.textSource, 0
		return r.textSource.Uint32s(list, from, dst)
	}
	r.reader.skipped = r.stop.Batch - len(r.stop.Rest)
	count := copy(dst, r.stop.Rest)
	r.stop.Rest = r.stop.Rest[count:]
	return count, nil
}
