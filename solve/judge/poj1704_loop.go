package judge

import (
	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/solve/internal/pipeline"
)

var poj1704Format = pipeline.Format{MaxPieces: maxList, Lost: bobWins, Won: georgiaWins}

// solveInLoop is solveCases for the main job. It reads T, and lends the rest of the
// input to the loop. The loop returns what it has not used: the text after the last
// board, or from the invalid token on. source gets its Reader from the Scanner.
func solveInLoop(loop *pipeline.Loop, in *reader, out *fastio.Writer, source pipeline.Source) {
	boards := in.number(&poj1704Boards)
	if out.Flush() != nil {
		return
	}
	scanner := fastio.LenderOf(in.text)
	text, rest := scanner.Lend()
	source.Reader = rest
	stop := loop.Run(text, source, out, boards)
	scanner.TakeBack(stop.Unread)
	if stop.Answered < boards && out.Err() == nil {
		refuseBoard(in, stop)
	}
}

// refuseBoard passes the invalid input that stopped the loop to the field reader,
// which writes the error message.
func refuseBoard(in *reader, stop pipeline.Stop) {
	in.caseNumber = stop.Answered + 1
	switch {
	case stop.Repeats != nil:
		refuseSharedCell(in, stop.Repeats)
	case stop.Accepted == 0:
		countPieces(in)
	default:
		in.uint32(&poj1704Positions, stop.Accepted-1)
	}
	panic("judge: the main loop stopped at a good board")
}
