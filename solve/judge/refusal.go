package judge

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/nimsum/nimsum/fastio"
)

// A refusal is the panic that ends the reading of a bad input.
type refusal struct{ error }

// refusalFrom returns the error of a recovered refusal. Other panics go on.
func refusalFrom(recovered interface{}) error {
	r, ok := recovered.(refusal)
	if !ok && recovered != nil {
		panic(recovered)
	}
	return r.error
}

// refuse reports a broken rule, in the current case or else on the current line.
func (r *reader) refuse(format string, args ...interface{}) {
	line := 0
	if r.caseNumber == 0 {
		line = r.line()
	}
	r.refuseAt(line, fmt.Errorf(format, args...))
}

func (r *reader) refuseAt(line int, err error) {
	// UTF-16 has zero bytes, and fails at its first token.
	nearStart := line == 1 || line == 2
	if nearStart && strings.Contains(err.Error(), `\x00`) {
		err = fmt.Errorf("%w; if the input is UTF-16 without a byte order mark, save it as UTF-8", err)
	}
	if r.caseNumber > 0 {
		err = fmt.Errorf("case %d: %w", r.caseNumber, err)
	}
	if line > 0 {
		err = fmt.Errorf("line %d: %w", line, err)
	}
	panic(refusal{err})
}

// line returns the line of the value read last, or 0 if the source has no lines.
func (r *reader) line() int {
	if r.text == nil {
		return 0
	}
	line, _ := r.text.Position(r.fromText.start + r.latest)
	return line
}

func (r *reader) refuseValue(f *field, index int, v int64) {
	r.refuseAt(r.line(), r.outOfRange(f, index, strconv.FormatInt(v, 10)))
}

func (r *reader) refuseRepeat(list *field, v uint32) {
	r.refuse("the list %q%s holds %d twice", list.name, pick(r.text != nil, " that ends here", ""), v)
}

func (r *reader) outOfRange(f *field, index int, value string) error {
	whose := ""
	if r.strict {
		whose = "the statement's "
	}
	return fmt.Errorf("%s is %s, outside %srange %s", f.label(index), value, whose, r.bounds(f))
}

// refuseUnread reports the source's failure to supply a value.
func (r *reader) refuseUnread(f *field, index int, err error) {
	var read *fastio.ReadError
	if !errors.As(err, &read) {
		r.refuseAt(0, fmt.Errorf("%s %w", f.label(index), err))
	}
	badToken := read.Err == strconv.ErrRange || read.Err == strconv.ErrSyntax
	switch {
	case badToken && isNonZeroInteger(read.Token):
		err = r.outOfRange(f, index, read.Token)
	case badToken:
		err = fmt.Errorf("%s is %q, not a whole number", f.label(index), read.Token)
	case read.Err == io.ErrUnexpectedEOF && read.Line == 1 && read.Column == 1:
		err = errors.New("the input is empty")
	case read.Err == io.ErrUnexpectedEOF:
		err = fmt.Errorf("the input ends early: %s is missing", f.label(index))
	default:
		err = read.Err
	}
	r.refuseAt(read.Line, err)
}

// isNonZeroInteger takes a token as a ReadError gives it, perhaps cut short.
func isNonZeroInteger(token string) bool {
	const cutLength = 40 // of a token that is cut short, with its dots
	if len(token) == cutLength {
		token = strings.TrimSuffix(token, "...")
	}
	digits := strings.TrimLeft(token[:1], "+-") + token[1:]
	allDigits := strings.Trim(digits, "0123456789") == ""
	allZeros := strings.Trim(digits, "0") == ""
	return allDigits && !allZeros
}

// expectEnd refuses text that is left over.
func (r *reader) expectEnd() {
	r.latest = 0
	if r.text.SkipSpaces() {
		if token := r.text.Token(); token != nil {
			r.refuse("input left over after the last case: %.40q", token)
		}
	}
	if err, ok := r.text.Err().(*fastio.ReadError); ok {
		r.refuseAt(err.Line, err.Err)
	}
}

// label names a value in a message. Items count from 1.
func (f *field) label(index int) string {
	if index == single {
		return f.name
	}
	if f.paired {
		return fmt.Sprintf("%s[%d][%d]", f.name, index/2+1, index%2+1)
	}
	return fmt.Sprintf("%s[%d]", f.name, index+1)
}
