package stream

import (
	"bytes"
	"encoding/binary"
)

// A Place counts the line ends before a byte, and the bytes since the last one.
// Lines end in LF. A file that has none is taken to end its lines in CR.
type Place struct{ Feeds, Returns, Column int }

// Advance moves p past text.
func (p *Place) Advance(text []byte) {
	lineEnd := byte('\n')
	count := countControl(text, lineEnd)
	p.Feeds += count
	if p.Feeds == 0 {
		lineEnd = '\r'
		count = countControl(text, lineEnd)
		p.Returns += count
	}
	if count == 0 {
		p.Column += len(text)
		return
	}
	// Only the forward search is vectorised, so it narrows down the backward one.
	const step = 256
	end := len(text)
	for end > step && bytes.IndexByte(text[end-step:end], lineEnd) < 0 {
		end -= step
	}
	p.Column = len(text) - 1 - bytes.LastIndexByte(text[:end], lineEnd)
}

// Line returns the number of p's line, from 1.
func (p *Place) Line() int {
	if p.Feeds == 0 {
		return p.Returns + 1
	}
	return p.Feeds + 1
}

// countByWords is SWAR on four bytes. It skips blocks whose bytes all have bit 5 set, as
// digits, signs and the space do, and no control character does.
func countByWords(text []byte, c byte) (count int) {
	const eachByte, block = 0x01010101, 32
	const bitFives, lowBits = 0x20 * eachByte, 0x7f * eachByte
	le, wanted := binary.LittleEndian, uint32(c)*eachByte
	for ; len(text) >= block; text = text[block:] {
		b := (*[block]byte)(text)
		all := le.Uint32(b[0:]) & le.Uint32(b[4:]) & le.Uint32(b[8:]) & le.Uint32(b[12:])
		all &= le.Uint32(b[16:]) & le.Uint32(b[20:]) & le.Uint32(b[24:]) & le.Uint32(b[28:])
		if all&bitFives == bitFives {
			continue
		}
		var others uint32 // a count in each byte
		for i := 0; i <= block-4; i += 4 {
			differences := le.Uint32(b[i:]) ^ wanted
			others += (differences&lowBits + lowBits | differences) >> 7 & eachByte
		}
		count += block - int(others*eachByte>>24)
	}
	return count + bytes.Count(text, []byte{c})
}
