package judge

import (
	"encoding/binary"
	"strings"

	"github.com/nimsum/nimsum/internal/decode"
	"github.com/nimsum/nimsum/internal/interval"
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

// isLowerCase reports whether text has only the letters a to z. It checks blocks of
// 32 bytes by SWAR, and the rest byte by byte.
func isLowerCase(text []byte) bool {
	// Adding toA sets a byte's high bit if it is 'a' or above, and adding toZ if it is
	// above 'z'. A sum carries into the next byte only out of one that has already failed.
	const (
		toA = (0x80 - 'a') * decode.EachByte
		toZ = (0x7f - 'z') * decode.EachByte
	)
	var fromA, pastZ uint64 = decode.HighBits, 0
	for i := 0; i <= len(text)-32; i += 32 {
		block := (*[32]byte)(text[i : i+32])
		a := binary.LittleEndian.Uint64(block[:])
		b := binary.LittleEndian.Uint64(block[8:])
		c := binary.LittleEndian.Uint64(block[16:])
		d := binary.LittleEndian.Uint64(block[24:])
		fromA &= (a + toA) & (b + toA) & (c + toA) & (d + toA)
		pastZ |= (a + toZ) | (b + toZ) | (c + toZ) | (d + toZ)
	}
	if fromA&^pastZ != decode.HighBits {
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
		l.words = l.words[:from+count]
		in.latest = count - 1
		batch := l.words[from:]
		bounds := in.bounds(f)
		size := firstLetter
		for i, word := range batch {
			size += len(word)
			if !bounds.holds(int64(len(word))) {
				in.latest = i
				in.refuseWord(f, from+i, string(word))
			}
		}
		if size > limit {
			in.refuse("the list %q has more than %d letters", f.name, limit)
		}
		l.keep(batch, size)
		if !isLowerCase(l.letters[firstLetter:]) {
			bad := 0
			for isLowerCase(batch[bad]) {
				bad++
			}
			in.latest = bad
			in.refuseWord(f, from+bad, string(batch[bad]))
		}
	}
}

// keep replaces borrowed words by copies, which bring letters to the given size.
func (l *wordList) keep(words [][]byte, size int) {
	at := len(l.letters)
	if size > cap(l.letters) {
		// Earlier words go on pointing at the outgrown array, so it is not copied.
		l.letters = make([]byte, size, interval.Min(8*size, maxLetters))
	}
	letters := l.letters[:size]
	for i, word := range words {
		words[i] = letters[at : at+len(word)]
		if len(word) == 1 { // spares a call
			letters[at] = word[0]
			at++
		} else {
			at += copy(letters[at:], word)
		}
	}
	l.letters = letters
}
