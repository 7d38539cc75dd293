package pipeline

import (
	"io"

	"github.com/nimsum/nimsum/solve"
)

const maxVerdict = 17 // bytes

// An answerer takes the last three steps for whole boards: sort, XOR and write.
type answerer struct {
	stairs solve.Staircase
	sums   []uint32 // of the boards that are solved and not yet written
	text   []byte   // room for verdicts on their way out
	fours  [16]fourVerdicts
}

// A fourVerdicts is the text for four boards. Bit i of its index in a table says
// whether board i is won. The table spares a branch that cannot be predicted.
type fourVerdicts struct {
	text [4*maxVerdict + 12]byte // padded to whole 16-byte moves
	ends [4]int                  // of each line
}

// prepare makes room for the sums of so many boards, and for text of that size.
func (a *answerer) prepare(format *Format, boards, textSize int) {
	a.sums, a.text = make([]uint32, 0, boards+3), make([]byte, textSize+len(a.fours[0].text))
	for wins := range a.fours {
		four, size := &a.fours[wins], 0
		for i := range four.ends {
			size += copy(four.text[size:], [...]string{format.Lost, format.Won}[wins>>i&1])
			four.ends[i] = size
		}
	}
}

// solve adds the sums of the boards in numbers, and returns the numbers from the
// first board that is incomplete or illegal.
func (a *answerer) solve(numbers []uint32) (rest []uint32) {
	solved, used := a.stairs.Sums(a.sums[len(a.sums):cap(a.sums)], numbers)
	a.sums = a.sums[:len(a.sums)+solved]
	return numbers[used:]
}

// write writes a verdict for each sum, and forgets the sums.
func (a *answerer) write(out io.Writer) (err error) {
	sums := a.sums
	a.sums = a.sums[:0]
	for len(sums) > 0 && err == nil {
		count, size := a.format(sums)
		_, err = out.Write(a.text[:size])
		sums = sums[count:]
	}
	return err
}

// format puts as many verdicts in a.text as fit, and returns their count and size.
func (a *answerer) format(sums []uint32) (count, size int) {
	text, padded := a.text, sums[:(len(sums)+3)&^3]
	var four *fourVerdicts
	for ; count < len(sums) && size <= len(text)-len(four.text); count += 4 {
		next := (*[4]uint32)(padded[count : count+4])
		four = &a.fours[(won(next[0])+2*won(next[1])+4*won(next[2])+8*won(next[3]))%16]
		*(*[len(four.text)]byte)(text[size : size+len(four.text)]) = four.text
		size += four.ends[3]
	}
	if extra := count - len(sums); extra > 0 { // take back the lines of the padding
		return len(sums), size - four.ends[3] + four.ends[3-extra]
	}
	return count, size
}

// won is 1 for a sum that is not zero, and otherwise 0.
func won(sum uint32) uint64 { return -uint64(sum) >> 63 }
