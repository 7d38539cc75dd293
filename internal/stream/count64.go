//go:build !(386 || arm || mips || mipsle)

package stream

import "bytes"

// countControl counts a control character in text. A build tag chooses how, so that a
// bundle holds only the way for its judge's word size.
func countControl(text []byte, c byte) int { return bytes.Count(text, []byte{c}) }
