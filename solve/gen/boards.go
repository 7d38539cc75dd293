package gen

import (
	"slices"
	"strconv"

	"github.com/nimsum/nimsum/solve"
)

// Boards describes a POJ 1704 input.
type Boards struct {
	Count       int    // of boards
	Least, Most int    // pieces on a board
	Cells       uint32 // the highest cell; at least Most
	Sorted      bool   // whether pieces are listed from left to right
	Clustered   bool   // whether pieces are gathered in a few stretches of the strip
}

// Text returns the input for a seed. About half of its boards are lost, which a
// board drawn at random hardly ever is. It panics if the fields describe no input.
func (b Boards) Text(seed uint64) []byte {
	if b.Count < 0 || b.Least < 0 || b.Least > b.Most || int64(b.Most) > int64(b.Cells) {
		panic("gen: Boards needs 0 ≤ Count, and 0 ≤ Least ≤ Most ≤ Cells")
	}
	s := newSource(seed)
	s.text = make([]byte, 0, b.likelySize())
	b.write(s)
	return s.text
}

// likelySize estimates the text's length in bytes, up to 256 MiB, so that a long text
// is not copied as it grows.
func (b Boards) likelySize() int {
	width := len(strconv.FormatUint(uint64(b.Cells), 10)) + 1
	numbers := float64(b.Count) * (float64(b.Least)/2 + float64(b.Most)/2 + 1)
	return int(min(max(numbers*float64(width), 0), 1<<28))
}

func randomBoards(s *source) {
	most := s.bound(5, 1000)
	count := s.length(1, 3, 20)
	Boards{Count: count, Least: s.bound(1, most), Most: most, Cells: uint32(s.bound(12, 1e4))}.write(s)
}

func packedBoards(s *source) {
	n := s.length(1, 8, 1000)
	Boards{Count: s.bound(2, 20), Least: n, Most: n, Cells: uint32(n + 3)}.write(s)
}

func (b Boards) write(s *source) {
	s.line(b.Count)
	for range b.Count {
		n := s.between(b.Least, b.Most)
		cells := s.distinct(n, 1, b.Cells)
		if b.Clustered {
			cells = s.clusters(n, b.Cells)
		}
		if s.coin() {
			playWinningMove(cells)
		}
		if !b.Sorted {
			shuffle(s, cells)
		}
		counted(s, cells)
	}
}

// clusters returns n increasing cells, half-filling stretches that lie far apart.
func (s *source) clusters(n int, highest uint32) []uint32 {
	const stretches = 8
	width := uint32(min(uint64(2*n), uint64(highest)))
	cells := s.distinct(n, 1, width)
	shifts := drawList(stretches, func() uint32 { return s.Uint32N(highest - width + 1) })
	slices.Sort(shifts)
	for i := range cells {
		cells[i] += shifts[i*stretches/n]
	}
	return cells
}

// playWinningMove leaves sorted cells lost for the player to move.
func playWinningMove(cells []uint32) {
	if move, ok := solve.StaircaseMove(cells); ok {
		cells[slices.Index(cells, move.From)] = move.To
	}
}
