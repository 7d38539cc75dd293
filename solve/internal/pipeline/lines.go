package pipeline

import "bytes"

// A lineEnds counts the line ends in text as a Scanner does: a CR counts only
// while there is no LF.
type lineEnds struct{ feeds, returns int64 }

func (l *lineEnds) Write(text []byte) (int, error) {
	if l.feeds += int64(bytes.Count(text, []byte{'\n'})); l.feeds > 0 {
		l.returns = 0
	} else {
		l.returns += int64(bytes.Count(text, []byte{'\r'}))
	}
	return len(text), nil
}

// read moves as many of the line ends to p as fit, and returns their number.
func (l *lineEnds) read(p []byte) (n int) {
	count, lineEnd := &l.feeds, byte('\n')
	if l.feeds == 0 {
		count, lineEnd = &l.returns, '\r'
	}
	for ; n < len(p) && *count > 0; n++ {
		p[n] = lineEnd
		*count--
	}
	return n
}
