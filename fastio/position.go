package fastio

import (
	"bytes"

	"github.com/nimsum/nimsum/internal/decode"
)

// A lineCount counts the line ends before a byte, and the bytes since the last one.
// Lines end in LF. A file that has none is taken to end its lines in CR.
type lineCount struct{ feeds, returns, column int }

// advance moves p past text.
func (p *lineCount) advance(text []byte) {
	lineEnd, count := byte('\n'), bytes.Count(text, []byte{'\n'})
	if p.feeds += count; p.feeds == 0 {
		lineEnd, count = '\r', bytes.Count(text, []byte{'\r'})
		p.returns += count
	}
	if count == 0 {
		p.column += len(text)
		return
	}
	// Only the forward search is vectorised, so it narrows down the backward one.
	end := len(text)
	for end > 256 && bytes.IndexByte(text[end-256:end], lineEnd) < 0 {
		end -= 256
	}
	p.column = len(text) - 1 - bytes.LastIndexByte(text[:end], lineEnd)
}

// Position returns where the latest token began. Lines and byte columns count
// from 1. After a batch, i picks one of its tokens; otherwise it must be 0.
// Use it to report a value that breaks a rule of your own.
func (s *Scanner) Position(i int) (line, column int) {
	at := s.mark
	for ; ; i-- {
		for decode.IsSpace[s.buf[at]] {
			at++
		}
		if i <= 0 {
			break
		}
		at += printableRun(s.buf, at)
	}
	p := s.origin
	p.advance(s.buf[margin:at])
	if p.feeds == 0 {
		return p.returns + 1, p.column + 1
	}
	return p.feeds + 1, p.column + 1
}
