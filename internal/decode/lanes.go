package decode

import (
	"bytes"

	"github.com/nimsum/nimsum/internal/interval"
)

// Numbers of up to eight digits change in length too often for a branch predictor. Without
// branches, a cursor must wait for each token's length before it can load the next. So a
// batch of text is cut into four lanes, whose cursors move in turn and wait together.
//
//  1. Each step of a cursor copies a token, or two short ones, into a slot (steps.go).
//  2. The slots' digits are checked and converted (slots.go).
//  3. The bytes that the cursors have passed over are counted. All must be white space.

const (
	lanes        = 4
	slotsPerLane = 504                            // no power of two, so that lanes share no cache sets
	minBatch     = 96                             // bytes
	maxBatch     = lanes * 2 * (slotsPerLane - 8) // a token takes two bytes at least
)

// Scratch is the space that Bulk works in, and what it has learnt of the text.
type Scratch struct {
	slots laneSlots
	last  batch // is the sample that the next batch is planned by
}

type laneSlots [lanes][slotsPerLane]uint64

// A stride is a way to step through a batch. Each takes all that the one before it does,
// and is slower.
type stride int

const (
	inPairs   stride = iota // numbers of up to four digits, with one separator between them
	singly                  // up to eight digits, or seven after two separators
	withSigns               // the same, where a minus sign counts as a separator
)

// A batch describes some text that has been decoded.
type batch struct {
	size, count int    // bytes and tokens
	suits       stride // the fastest that is likely to take more of such text
}

// decodeLanes decodes batches, until one has something that no stride takes. buf[pos] must
// be a space.
func decodeLanes[T BulkInteger](dst []T, buf []byte, pos int, s *Scratch) (n, next int) {
	startsLong := OverNine(ViewOf(buf).Word(pos+2)^ZeroChars) == 0
	if startsLong {
		return 0, pos
	}
	planStepsOnce.Do(planSteps)
	slowest := singly
	if IsSigned[T]() {
		slowest = withSigns
	}
	for {
		size := s.last.nextSize(len(dst)-n, len(buf)-pos-1)
		if size < minBatch {
			return n, pos
		}
		var done batch
		for how := s.last.suits; how <= slowest && done.count == 0; how++ {
			done = decodeBatch(dst[n:], buf[pos:], size, &s.slots, how)
		}
		if done.count == 0 {
			s.last = batch{suits: slowest}
			return n, pos
		}
		s.last = done
		n += done.count
		pos += done.size
	}
}

// nextSize returns how many bytes the batch after b should have, given room for so many
// numbers. Batches start short and grow, so that one that fails wastes little.
func (b batch) nextSize(room, available int) int {
	size := 2*minBatch + 4*b.size
	size = interval.Min(size, maxBatch)
	size = interval.Min(size, available)
	if room < size/2 {
		likelyFits := 2 * room
		if b.count > 0 {
			likelyFits = (room - room/8) * b.size / b.count
		}
		size = interval.Min(size, likelyFits)
	}
	return size
}

// decodeBatch decodes up to size bytes of text, or else returns the zero batch.
func decodeBatch[T BulkInteger](dst []T, text []byte, size int, slots *laneSlots, how stride) batch {
	view := ViewOf(text)
	cursors, ends, ok := cutLanes(view, size)
	if !ok {
		return batch{}
	}
	filled, passed := fillSlots(slots, view, &cursors, &ends, how)

	count, negatives := 0, 0
	for lane, end := range ends {
		inSlots, signs, converted := convert(dst[count:], slots[lane][:filled], how)
		rest, spaces, finished := finishLane(dst[count+inSlots:], view, cursors[lane], end)
		if !converted || !finished {
			return batch{}
		}
		count += inSlots + rest
		negatives += signs
		passed += tally(spaces)
	}
	size = ends[lanes-1]
	if !hasSpaces(text[:size], passed.separators()-negatives) {
		return batch{}
	}
	return batch{size, count, fastestStride(passed, count, negatives)}
}

// cutLanes cuts up to size bytes of text into lanes, each from a space to the end of a token.
func cutLanes(text View, size int) (starts, ends [lanes]int, ok bool) {
	start := 0
	for lane := range ends {
		starts[lane] = start
		start = tokenEndBefore(text, size*(lane+1)/lanes)
		if start == 0 {
			break
		}
		ends[lane] = start
	}
	return starts, ends, start > 0
}

// fillSlots moves the cursors until one is near its end. It returns how many slots of each
// lane they have filled.
func fillSlots(slots *laneSlots, text View, cursors, ends *[lanes]int, how stride) (filled int, sum tally) {
	for more := safeSteps(cursors, ends); more > 0; more = safeSteps(cursors, ends) {
		first, last := uint(filled), uint(filled+more)
		if how == inPairs {
			sum += stepInPairs(slots, first, last, text, cursors, &steps[how])
		} else {
			sum += stepSingly(slots, first, last, text, cursors, &steps[how])
		}
		filled += more
	}
	return filled, sum
}

// fastestStride judges by a batch that has so many numbers, and so many below zero.
func fastestStride(passed tally, count, negatives int) stride {
	misfits := passed.longTokens() + passed.separators() - count
	switch {
	case negatives > 0:
		return withSigns
	case misfits > 1:
		return singly
	}
	return inPairs
}

// tokenEndBefore returns the last place up to text[i] where a space follows a digit, or 0
// if there is none nearby.
func tokenEndBefore(text View, i int) int {
	for end := i; end > i-maxStep; end-- {
		if IsSpace[text.Byte(end)] && isDigit(text.Byte(end-1)) {
			return end
		}
	}
	return 0
}

// safeSteps returns how many steps every cursor can take without passing its end.
func safeSteps(cursors, ends *[lanes]int) int {
	least := maxBatch
	for lane, at := range cursors {
		if left := ends[lane] - at; left < least {
			least = left
		}
	}
	return least / maxStep
}

// finishLane decodes the few tokens from the separator at text[at] to a lane's end, a byte
// at a time. It counts the bytes that it has taken for spaces.
func finishLane[T BulkInteger](dst []T, text View, at, end int) (count, spaces int, ok bool) {
	for at < end {
		spaces++
		at++
		sign := T(1)
		if IsSigned[T]() && text.Byte(at) == '-' && isDigit(text.Byte(at+1)) {
			sign = -sign
			at++
		}
		start, value := at, T(0)
		for ; isDigit(text.Byte(at)); at++ {
			value = 10*value + T(text.Byte(at)-'0')
		}
		if at == start {
			continue
		}
		if at-start > 8 || count == len(dst) {
			return 0, 0, false
		}
		dst[count] = sign * value
		count++
	}
	return count, spaces, true
}

// hasSpaces reports whether text has that many bytes of white space, given that it has no
// more. bytes.Count is vectorised even without our assembly, so it beats testing each byte.
func hasSpaces(text []byte, count int) bool {
	const spaces = " \n\r\t"
	for i := 0; i < len(spaces) && count > 0; i++ {
		count -= bytes.Count(text, []byte{spaces[i]})
	}
	return count == 0
}
