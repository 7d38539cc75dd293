package judge

import (
	"encoding/binary"
	"strings"
)

// word reads a word of a to z, whose length f bounds. It is borrowed until the
// next read.
func (r *reader) word(f *field, index int) []byte {
	word := r.token(f, index, r.source.Word)
	if !isLowerCase(word) || !r.bounds(f).holds(int64(len(word))) {
		r.refuseWord(f, index, string(word))
	}
	return word
}

func (r *reader) refuseWord(f *field, index int, word string) {
	if rest := strings.TrimLeft(word, "abcdefghijklmnopqrstuvwxyz"); rest != "" {
		r.refuse("%s is %.40q, which has %.1q, not a letter from a to z", f.label(index), word, rest)
	}
	length := field{name: "the length of " + f.label(index), accepted: f.accepted, statement: f.statement}
	r.refuseValue(&length, single, int64(len(word)))
}

func isLowerCase(word []byte) bool {
	// In each byte, the high bit of a sum tells which side of a bound it is on.
	const eachByte, highBits = 0x0101010101010101, 0x8080808080808080
	for ; len(word) >= 8; word = word[8:] {
		eight := binary.LittleEndian.Uint64(word)
		if (eight+(0x80-'a')*eachByte)&^(eight+(0x7f-'z')*eachByte|eight)&highBits != highBits {
			return false
		}
	}
	for _, c := range word {
		if c-'a' > 'z'-'a' {
			return false
		}
	}
	return true
}

// A wordList keeps copies of words, end to end.
type wordList struct {
	words   [][]byte
	letters []byte
}

// read replaces the list by n words with at most limit letters in all.
func (l *wordList) read(in *reader, f *field, n, limit int) {
	words, letters := l.words[:0], l.letters[:0]
	for i := 0; i < n; i++ {
		word := in.word(f, i)
		start, end := len(letters), len(letters)+len(word)
		if end > limit {
			in.refuse("%s brings the list to %d letters, over the limit of %d", f.label(i), end, limit)
		}
		// Earlier words go on pointing at an outgrown array, so it is not copied.
		if end > cap(letters) {
			letters = make([]byte, start, atMost(8*end+4096, limit))
		}
		if i == cap(words) {
			words = extend(words, n)[:i]
		}
		letters = append(letters, word...)
		words = append(words, letters[start:end])
	}
	l.words, l.letters = words, letters
}
