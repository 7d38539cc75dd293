package decode

import (
	"math/bits"
	"sync"
)

// A cursor stands on the separator after a token. Its window is eight of the bytes that
// follow, as a bit for each that may be a digit. Every digit has bit 4 set and no space
// does, so that bit is all that a step looks at. A step also guesses: a token that runs to
// the window's end is taken to end there. The checks of the digits and of the separators
// find out whatever a step got wrong.
const (
	digitBits       = 0x10 * EachByte
	gatherDigitBits = 0x0010204081020408 // a factor that moves those bits into the top byte
	maxStep         = 10                 // bytes
)

// A stepTable says, for each window, what to copy into a slot and how far to move. A slot
// gets the values of digits, and zeros before each number.
type stepTable struct {
	advance   [256]int
	keep      [256]uint64 // the bytes of the slot that are digits
	tally     [256]tally
	firstHalf [256]int // from the cursor to four bytes before the end of a pair's first token

	// These are constants. Loaded from here, they take up no register.
	digitBits, zeros uint64
}

// A tally counts separators in its low half, and tokens of over four digits in its high half.
type tally uint64

const longToken tally = 1 << 32

func (t tally) separators() int { return int(uint32(t)) }
func (t tally) longTokens() int { return int(t / longToken) }

var (
	steps         [withSigns + 1]stepTable // for each stride
	planStepsOnce sync.Once
)

func planSteps() {
	for how := range steps {
		steps[how].digitBits, steps[how].zeros = digitBits, ZeroChars
	}
	for window := uint(0); window < 256; window++ {
		steps[inPairs].planPair(window)
		steps[singly].planSingle(window, false)
		steps[withSigns].planSingle(window, true)
	}
}

// planSingle plans a step over any separators and one token. Its window starts just after
// the cursor. If the token may have a sign, the slot keeps that byte too.
func (t *stepTable) planSingle(window uint, signs bool) {
	if window == 0 {
		t.refuse(window)
		return
	}
	blanks := bits.TrailingZeros(window)
	digits := bits.TrailingZeros(^(window >> blanks))
	kept := digits
	if signs && blanks > 0 {
		kept++
	}
	t.keep[window] = ^uint64(0) << (64 - 8*kept)
	t.advance[window] = 1 + blanks + digits
	t.tally[window] = tally(1 + blanks)
	if digits > 4 {
		t.tally[window] += longToken
	}
}

// planPair plans a step over two tokens. Its window leaves out the first digit, so that it
// reaches the last.
func (t *stepTable) planPair(window uint) {
	first := 1 + bits.TrailingZeros(^window)
	second := bits.TrailingZeros(^(window >> first))
	if first > 4 || second == 0 || second > 4 {
		t.refuse(window)
		return
	}
	t.firstHalf[window] = 1 + first - 4
	t.keep[window] = uint64(^uint32(0)<<(32-8*first)) | ^uint64(0)<<(64-8*second)
	t.advance[window] = 1 + first + 1 + second
	t.tally[window] = 2
}

// refuse makes a step count more separators than it passes, which fails its batch.
func (t *stepTable) refuse(window uint) {
	t.advance[window] = maxStep
	t.tally[window] = maxStep + 1
}

// stepSingly fills the slots from first up to last in each lane, and returns their tally.
// The step must stay short enough for Go 1.18 to inline, so that the cursors stay in registers.
//
//go:noinline
func stepSingly(slots *laneSlots, first, last uint, text View, cursors *[lanes]int, t *stepTable) (sum tally) {
	a, b, c, d := cursors[0], cursors[1], cursors[2], cursors[3]
	gather := hotMasks.gatherDigitBits
	_, _ = slots[0][last], t.zeros // checks for nil and the bound once, outside the loop
	step := func(at int) (next int, slot uint64) {
		window := text.Word(at+1) & t.digitBits * gather >> 56
		next = at + t.advance[window]
		sum += t.tally[window]
		return next, (text.Word(next-8) ^ t.zeros) & t.keep[window]
	}
	for i := first; i < last; i++ {
		a, slots[0][i] = step(a)
		b, slots[1][i] = step(b)
		c, slots[2][i] = step(c)
		d, slots[3][i] = step(d)
	}
	*cursors = [lanes]int{a, b, c, d}
	return sum
}

// stepInPairs is stepSingly for two tokens at a time.
//
//go:noinline
func stepInPairs(slots *laneSlots, first, last uint, text View, cursors *[lanes]int, t *stepTable) (sum tally) {
	a, b, c, d := cursors[0], cursors[1], cursors[2], cursors[3]
	gather := hotMasks.gatherDigitBits
	_, _ = slots[0][last], t.zeros // checks for nil and the bound once, outside the loop
	step := func(at int) (next int, slot uint64) {
		window := text.Word(at+2) & t.digitBits * gather >> 56
		next = at + t.advance[window]
		sum += t.tally[window]
		return next, (uint64(text.halfWord(at+t.firstHalf[window])) | uint64(text.halfWord(next-4))<<32 ^ t.zeros) & t.keep[window]
	}
	for i := first; i < last; i++ {
		a, slots[0][i] = step(a)
		b, slots[1][i] = step(b)
		c, slots[2][i] = step(c)
		d, slots[3][i] = step(d)
	}
	*cursors = [lanes]int{a, b, c, d}
	return sum
}
