package pipeline

import (
	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/solve"
)

const maxVerdict = 17 // bytes

// An answerer takes the last three steps for whole boards: sort, XOR and write.
type answerer struct {
	stairs    solve.Staircase
	sums      []uint32 // of the boards that are solved and not yet written
	formatted int      // how many of them have had their verdict put in text
	text      []byte   // verdicts on their way out
	fours     [16]fourVerdicts
}

// A fourVerdicts is the text for four boards. Bit i of its index in a table says
// whether board i is won. The table spares a branch that cannot be predicted.
type fourVerdicts struct {
	text [4*maxVerdict + 12]byte // padded to whole 16-byte moves
	ends [4]int                  // of each line
}

// prepare makes room for the sums of so many boards, and for text of that size.
func (a *answerer) prepare(format *Format, boards, textSize int) {
	a.sums, a.text = make([]uint32, 0, boards+3), make([]byte, 0, textSize+len(a.fours[0].text))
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

// format puts the verdicts for as many of the sums as fit in a.text.
func (a *answerer) format() {
	sums, text := a.sums[a.formatted:], a.text[:cap(a.text)]
	padded, count, size := sums[:(len(sums)+3)&^3], 0, 0
	var four *fourVerdicts
	for ; count < len(sums) && size <= len(text)-len(four.text); count += 4 {
		next := (*[4]uint32)(padded[count : count+4])
		four = &a.fours[(won(next[0])+2*won(next[1])+4*won(next[2])+8*won(next[3]))%16]
		*(*[len(four.text)]byte)(text[size : size+len(four.text)]) = four.text
		size += four.ends[3]
	}
	if extra := count - len(sums); extra > 0 { // take back the lines of the padding
		count, size = len(sums), size-four.ends[3]+four.ends[3-extra]
	}
	a.formatted, a.text = a.formatted+count, text[:size]
}

// write writes what format has prepared, and then the other verdicts. It forgets
// the sums.
func (a *answerer) write(out *fastio.Writer) error {
	for out.Write(a.text); a.formatted < len(a.sums); out.Write(a.text) {
		a.format()
	}
	a.forget()
	return out.Err()
}

func (a *answerer) forget() { a.sums, a.formatted, a.text = a.sums[:0], 0, a.text[:0] }

// won is 1 for a sum that is not zero, and otherwise 0.
func won(sum uint32) uint64 { return -uint64(sum) >> 63 }
