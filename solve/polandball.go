package solve

import (
	"bytes"
	"hash/maphash"
	"math"
	"math/bits"

	"github.com/nimsum/nimsum/solve/internal/grow"
)

// PolandBallWins reports whether the first player wins Codeforces 755B, where a
// turn says a word that the mover knows and nobody has said. The players know n
// and m words, of which shared are known to both.
//
// Saying a shared word also takes it from the opponent, so those go first. An
// odd number of them gains the first player one turn; then the longer list wins.
//
// It takes O(1) time.
func PolandBallWins(n, m, shared int) bool {
	require(0 <= shared && shared <= n && shared <= m, "PolandBall needs from 0 to min(n, m) shared words")
	return n > m-shared%2 // n+1 could overflow
}

// PolandBall compares the word lists of Codeforces 755B.
type PolandBall struct {
	hash  maphash.Hash
	slots []wordSlot // an open-addressed hash table
	say   int        // the index in the first list of a shared word, or else 0
}

type wordSlot struct {
	tag    uint32 // bits of the hash that the slot's index does not use
	number int32  // of the word, counted from 1 through both lists
}

// Shared counts the words that are in both lists. If a list holds a word twice,
// it returns that word instead, which is not nil even if it is empty.
//
// The lists must have fewer than 2^31-1 words in all. It takes expected time linear
// in their size.
func (p *PolandBall) Shared(first, second [][]byte) (count int, repeated []byte) {
	word := func(number int32) []byte {
		if int(number) <= len(first) {
			return first[number-1]
		}
		return second[int(number)-len(first)-1]
	}
	total := len(first) + len(second)
	require(total < math.MaxInt32, "PolandBall needs fewer than 2^31-1 words")
	p.say = 0
	p.slots = grow.Zeroed(p.slots, 2<<bits.Len(uint(total)))
	mask := uint64(len(p.slots) - 1)
	for number := int32(1); int(number) <= total; number++ {
		p.hash.Reset()
		p.hash.Write(word(number))
		hash := p.hash.Sum64()
		tag := uint32(hash >> 32)
		slot := &p.slots[hash&mask]
		// Probe linearly, up to an empty slot or one with the same word.
		for slot.number != 0 && (slot.tag != tag || !bytes.Equal(word(slot.number), word(number))) {
			hash++
			slot = &p.slots[hash&mask]
		}
		if slot.number != 0 {
			sameList := (int(slot.number) <= len(first)) == (int(number) <= len(first))
			if sameList && word(number) == nil {
				return 0, []byte{}
			}
			if sameList {
				return 0, word(number)
			}
			count++
			p.say = int(slot.number) - 1
		}
		*slot = wordSlot{tag, number}
	}
	return count, nil
}

// Move returns the index of the word for the first player to say: a shared one if
// there is any. No list may hold a word twice. Its cost is that of Shared.
func (p *PolandBall) Move(first, second [][]byte) (word int, ok bool) {
	shared, repeated := p.Shared(first, second)
	require(repeated == nil, "PolandBall needs lists that hold no word twice")
	return p.say, PolandBallWins(len(first), len(second), shared)
}
