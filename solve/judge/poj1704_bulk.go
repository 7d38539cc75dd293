package judge

import "github.com/nimsum/nimsum/fastio"

// solveInBulk stands in for the main loop in a submission, which has no room for that.
//
// Every board has a count at least, so as many numbers as there are boards left are sure to
// come. It reads that many at once. The field reader takes the first board that is not
// whole among them, or is invalid.
func (g *POJ1704) solveInBulk(in *reader, out *fastio.Writer) {
	const most = 8 << 10 // numbers at once
	var batch, reordered, sums [most]uint32
	var text []byte
	for boards := in.number(&poj1704Boards); in.caseNumber < boards && out.Err() == nil; {
		room := batch[:]
		if left := boards - in.caseNumber; left < most {
			room = batch[:left]
		}
		count := in.text.Uint32Batch(room)
		copy(reordered[:], batch[:count])
		solved, used := g.solver.Sums(sums[:], reordered[:count])
		text = appendVerdicts(text[:0], sums[:solved])
		out.Write(text)
		in.caseNumber += int64(solved)
		if used < count || count == 0 {
			in.fromText.batch, in.fromText.next = batch[:count], used
			in.caseNumber++
			g.read(in)
			g.answer(out)
		}
	}
	in.caseNumber = 0
}

// appendVerdicts copies equally many bytes for either verdict, and drops the padding of the
// shorter. So it has no branch on the sums, which could not be predicted.
func appendVerdicts(text []byte, sums []uint32) []byte {
	const size, padding = len(georgiaWins), "    "
	for _, sum := range sums {
		lost := int((uint64(sum) - 1) >> 63)
		text = append(text, (georgiaWins + bobWins + padding)[lost*size:][:size]...)
		text = text[:len(text)-lost*len(padding)]
	}
	return text
}
