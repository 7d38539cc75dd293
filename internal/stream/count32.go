//go:build 386 || arm || mips || mipsle

package stream

// Here bytes.Count goes a byte at a time, and would take longer than decoding the text.
func countControl(text []byte, c byte) int { return countByWords(text, c) }
