package stream

import "bytes"

// A Place counts the line ends before a byte, and the bytes since the last one.
// Lines end in LF. A file that has none is taken to end its lines in CR.
type Place struct{ Feeds, Returns, Column int }

// Advance moves p past text.
func (p *Place) Advance(text []byte) {
	lineEnd := byte('\n')
	count := bytes.Count(text, []byte{lineEnd})
	p.Feeds += count
	if p.Feeds == 0 {
		lineEnd = '\r'
		count = bytes.Count(text, []byte{lineEnd})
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
