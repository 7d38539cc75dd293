package fastio

import "github.com/nimsum/nimsum/internal/decode"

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
	place := s.origin
	place.Advance(s.buf[margin:at])
	return place.Line(), place.Column + 1
}
