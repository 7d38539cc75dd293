package jsonl

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/valyala/fastjson"
)

var (
	errBareCR      = errors.New("lines must end in LF or CRLF, not in CR alone")
	errEndsTooSoon = errors.New("not JSON: the line ends too soon")
)

// skipSpace drops the white space at the start of text. JSON has fewer kinds than Unicode.
func skipSpace(text []byte) []byte { return bytes.TrimLeft(text, " \t\r\n") }

func hasBareCR(line []byte) bool { return bytes.Contains(line, []byte("}\r{")) }

// isMarkedUTF16 reports whether line starts with UTF-16's byte order mark, or continues text
// that did. Only the first line has the mark, so the later ones are known by their zero bytes.
func isMarkedUTF16(line []byte, afterMark bool) bool {
	hasMark := bytes.HasPrefix(line, []byte("\xff\xfe")) || bytes.HasPrefix(line, []byte("\xfe\xff"))
	return hasMark || afterMark && bytes.IndexByte(line, 0) >= 0
}

// parseError words the parser's error for a line.
func parseError(line []byte, err error) error {
	start := line[:min(len(line), 4)]
	switch {
	case bytes.IndexByte(start, 0) >= 0:
		return errors.New("the line looks like UTF-16 without a byte order mark; save it as UTF-8")
	case hasBareCR(line):
		return errBareCR
	}
	return notJSON(err)
}

// isCutShort reports whether line is the start of a JSON value, but not the whole of it.
func isCutShort(line []byte) bool {
	if json.Valid(line) { // spares the copy that a Decoder makes
		return false
	}
	return json.NewDecoder(bytes.NewReader(line)).Decode(new(struct{})) == io.ErrUnexpectedEOF
}

// endsTooSoon says where a line ends, and quotes its last few characters.
func endsTooSoon(line []byte) error {
	const quotedBytes = 20
	from := max(0, len(line)-quotedBytes)
	for from < len(line) && !utf8.RuneStart(line[from]) {
		from++
	}
	return fmt.Errorf("%w, at byte %d, after %#q", errEndsTooSoon, len(line), line[from:])
}

func validate(text []byte) error {
	if !utf8.Valid(text) {
		return errors.New("the line is not UTF-8")
	}
	if err := fastjson.ValidateBytes(text); err != nil {
		return notJSON(err)
	}
	return nil
}

// validateID also looks for control bytes, which the validator lets pass in a
// string that has an escape. The id has no white space outside its strings.
func validateID(id []byte) error {
	if _, plain := plainNumber(id); plain {
		return nil
	}
	if slices.Min(id) < ' ' {
		return errors.New("not JSON: a string holds a control byte")
	}
	return validate(id)
}

// notJSON drops the steps by which fastjson came to an error, one for each level
// of nesting.
func notJSON(err error) error {
	text := err.Error()
	for strings.HasPrefix(text, "cannot parse ") && strings.Contains(text, ": ") {
		if strings.HasPrefix(text, "cannot parse empty string") {
			return errEndsTooSoon
		}
		_, text, _ = strings.Cut(text, ": ")
	}
	return fmt.Errorf("not JSON: %.200s", text)
}
