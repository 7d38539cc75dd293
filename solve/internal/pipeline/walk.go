package pipeline

import "math"

// wholeBoards steps over up to limit whole boards. It returns how many numbers they
// take, and how many boards they are.
func wholeBoards(numbers []uint32, limit int64) (size int, count int64) {
	w := headStart(numbers)
	if w.boards > limit {
		w = walk{}
	}
	w = w.onward(numbers, limit)
	return int(w.at), w.boards
}

// A walk steps over whole boards, from each count to the next.
type walk struct {
	at     uint64 // the index of a count
	boards int64
}

// step goes over one more board, which may not be whole.
func (w walk) step(numbers []uint32) walk {
	return walk{w.at + 1 + uint64(numbers[w.at]), w.boards + 1}
}

// onward steps until it has gone over limit boards, or numbers has no more whole ones.
func (w walk) onward(numbers []uint32, limit int64) walk {
	end := uint64(len(numbers))
	for w.boards < limit && w.at < end {
		next := w.step(numbers)
		if next.at > end {
			break
		}
		w = next
	}
	return w
}

// headStart steps over the first half of the boards, and usually most of the second.
//
// Each step waits for a count to load, so the processor can run two walks in the time of
// one, which saves 6% on tiny boards. The second starts at a number that is guessed to be
// a count. Its boards are used only if the first walk arrives at that number.
func headStart(numbers []uint32) walk {
	guess := likelyCount(numbers)
	first, second := walkTogether(numbers, guess)
	first = first.onward(numbers[:guess], math.MaxInt64)
	if first.at != uint64(guess) {
		return first
	}
	return walk{second.at, first.boards + second.boards}
}

// walkTogether walks the numbers before middle and those from it on, until either runs
// out of whole boards.
func walkTogether(numbers []uint32, middle int) (first, second walk) {
	front := numbers[:middle]
	frontEnd, end := uint64(len(front)), uint64(len(numbers))
	second.at = frontEnd
	for first.at < frontEnd && second.at < end {
		nextFirst, nextSecond := first.step(front), second.step(numbers)
		if nextFirst.at > frontEnd || nextSecond.at > end {
			break
		}
		first, second = nextFirst, nextSecond
	}
	return first, second
}

// likelyCount returns the index of the least of a few numbers near the middle. Where
// boards are small, that is usually a count.
func likelyCount(numbers []uint32) int {
	const few = 16
	middle := len(numbers) / 2
	least := middle
	for i := middle; i < middle+few && i < len(numbers); i++ {
		if numbers[i] < numbers[least] {
			least = i
		}
	}
	return least
}
