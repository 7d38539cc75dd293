package gen

import (
	"bytes"
	"slices"

	"github.com/nimsum/nimsum/solve"
)

// word draws n letters from low to high.
func (s *source) word(n int, low, high byte) []byte {
	return drawList(n, func() byte { return byte(s.between(int(low), int(high))) })
}

func (s *source) lastLetter() byte { return byte(s.bound('c', 'z')) }

// words writes a line for each word.
func (s *source) words(words ...[]byte) {
	for _, word := range words {
		s.text = append(s.text, word...)
		s.text = append(s.text, '\n')
	}
}

func randomLetters(s *source) {
	n := s.length(1, 5, 3e5)
	s.words(s.word(n, 'a', s.lastLetter()), s.word(n, 'a', s.lastLetter()))
}

// crossedLetters gives the first player the later letters, so that at some
// point both turn to the back of the name.
func crossedLetters(s *source) {
	n := s.length(1, 5, 3e5)
	s.words(s.word(n, 'k', 'z'), s.word(n, 'a', 'p'))
}

func randomWordLists(s *source) {
	s.wordLists(func() []byte {
		length := s.between(s.bound(1, 500), s.bound(3, 500))
		return s.word(length, 'a', s.lastLetter())
	})
}

// alikeWordLists has words that differ only at their ends.
func alikeWordLists(s *source) {
	stem := s.word(s.bound(1, 496), 'a', 'z')
	s.wordLists(func() []byte { return slices.Concat(stem, s.word(s.bound(3, 4), 'a', s.lastLetter())) })
}

func (s *source) wordLists(draw func() []byte) {
	n := s.length(1, 4, 1000)
	m := n
	if s.size == Tiny {
		m = max(1, n+s.between(-1, 1))
	}
	shared := s.between(0, min(n, m))
	var words [][]byte
	seen := map[string]bool{}
	for len(words) < n+m-shared {
		word := draw()
		if !seen[string(word)] {
			seen[string(word)] = true
			words = append(words, word)
		}
	}
	s.line(n, m)
	for _, list := range [][][]byte{words[:n], words[n-shared:]} {
		list = slices.Clone(list)
		shuffle(s, list)
		s.words(list...)
	}
}

func randomTrie(s *source) {
	s.trie(func() []byte { return s.word(s.between(1, s.bound(4, 12)), 'a', s.lastLetter()) })
}

// deepTrie has a few long words that part late.
func deepTrie(s *source) {
	letters := s.length(2, 4, 1e5)
	count := s.between(1, 4)
	depth := letters / s.bound(1, count)
	s.trie(func() []byte {
		return append(bytes.Repeat([]byte{'a'}, depth-2), s.word(s.between(1, 2), 'a', 'b')...)
	})
}

// evenTrie has words of one length, so no line of play can be skipped.
func evenTrie(s *source) {
	length := s.between(s.bound(2, 16), s.bound(3, 17))
	s.trie(func() []byte { return s.word(length, 'a', 'b') })
}

// letterTrie has as many words as there can be.
func letterTrie(s *source) { s.trie(func() []byte { return s.word(1, 'a', s.lastLetter()) }) }

// oneWordTrie has the longest word that there can be.
func oneWordTrie(s *source) { s.trie(func() []byte { return s.word(s.length(3, 4, 1e5), 'z', 'z') }) }

func (s *source) trie(draw func() []byte) {
	var words [][]byte
	room := s.length(4, 12, 1e5)
	for word := draw(); len(word) <= room; word = draw() {
		words = append(words, word)
		room -= len(word)
	}
	round := new(solve.LotOfGames).Round(words)
	var k int
	s.steer(func() bool {
		k = s.between(1, s.bound(4, 1e9))
		return round.Wins(int64(k))
	})
	s.line(len(words), k)
	s.words(words...)
}
