package judge

import (
	"encoding/binary"
	"strings"

	"github.com/nimsum/nimsum/solve/internal/compat"
	"github.com/nimsum/nimsum/solve/internal/grow"
)

// word reads a word of a to z, whose length f bounds. It is borrowed until the
// next read.
func (r *reader) word(f *field) []byte {
	word, err := r.source.Word(f.name)
	r.latest = 0
	if err != nil {
		r.refuseUnread(f, single, err)
	}
	if !isLowerCase(word) || !r.bounds(f).holds(int64(len(word))) {
		r.refuseWord(f, single, string(word))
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

func isLowerCase(text []byte) bool {
	// In each byte, the high bit of a sum tells which side of a bound it is on. A
	// sum carries into the next byte only out of one that has already failed.
	const eachByte, highBits = 0x0101010101010101, 0x8080808080808080
	var fromA, pastZ uint64 = highBits, 0
	for i := 0; i <= len(text)-32; i += 32 {
		block, order := (*[32]byte)(text[i:i+32]), binary.LittleEndian
		a, b, c, d := order.Uint64(block[:]), order.Uint64(block[8:]), order.Uint64(block[16:]), order.Uint64(block[24:])
		const toA, toZ = (0x80 - 'a') * eachByte, (0x7f - 'z') * eachByte
		fromA &= (a + toA) & (b + toA) & (c + toA) & (d + toA)
		pastZ |= (a + toZ) | (b + toZ) | (c + toZ) | (d + toZ)
	}
	if fromA&^pastZ != highBits {
		return false
	}
	text = text[len(text)&^31:]
	for _, c := range text {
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
	l.words, l.letters = l.words[:0], l.letters[:0]
	for len(l.words) < n {
		from, firstLetter := len(l.words), len(l.letters)
		l.words = grow.Toward(l.words, n)
		count, err := in.source.Words(f.name, from, l.words[from:])
		if err != nil {
			in.refuseUnread(f, from+count, err)
		}
		l.words, in.latest = l.words[:from+count], count-1
		batch, bounds, size := l.words[from:], in.bounds(f), firstLetter
		for i, word := range batch {
			if size += len(word); !bounds.holds(int64(len(word))) {
				in.latest = i
				in.refuseWord(f, from+i, string(word))
			}
		}
		if size > limit {
			in.refuse("the list %q has more than %d letters", f.name, limit)
		}
		l.keep(batch, size)
		if !isLowerCase(l.letters[firstLetter:]) {
			for in.latest = 0; isLowerCase(batch[in.latest]); in.latest++ {
			}
			in.refuseWord(f, from+in.latest, string(batch[in.latest]))
		}
	}
}

// keep replaces borrowed words by copies, which bring letters to the given size.
func (l *wordList) keep(words [][]byte, size int) {
	at := len(l.letters)
	if size > cap(l.letters) {
		// Earlier words go on pointing at the outgrown array, so it is not copied.
		l.letters = make([]byte, size, compat.Min(8*size, maxLetters))
	}
	letters := l.letters[:size]
	for i, word := range words {
		words[i] = letters[at : at+len(word)]
		if len(word) == 1 { // spares a call
			letters[at], at = word[0], at+1
		} else {
			at += copy(letters[at:], word)
		}
	}
	l.letters = letters
}
