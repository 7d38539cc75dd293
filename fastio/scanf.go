package fastio

import (
	"errors"
	"fmt"
	"io"
	"reflect"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Scanf is fmt.Fscanf, but it skips white space, line ends included, before each verb and
// each other character of the format, and reads decimal numbers as Scan does. Input that does
// not match is a bad read. So is a value that stops inside a token, where the format ends or has a space.
func (s *Scanner) Scanf(format string, targets ...any) {
	rest := strings.TrimSpace(format)
	for rest != "" {
		size, verbs := firstItem(rest)
		if size == 0 || verbs > len(targets) {
			break
		}
		if s.seek(strconv.Quote(rest)) {
			endsToken := size == len(rest) || rest[size] <= ' '
			if err := s.scanItem(rest[:size], endsToken, targets[:verbs]); err != nil {
				s.failMatch(format, err)
			}
		}
		rest, targets = strings.TrimSpace(rest[size:]), targets[verbs:]
	}
	if rest != "" || len(targets) > 0 {
		s.fail(nil, fmt.Errorf("the format %q does not fit its targets", format), "")
	}
}

// firstItem measures the verb or the character that a format starts with. The size is 0 for
// a verb that has no letter.
func firstItem(format string) (size, verbs int) {
	switch {
	case strings.HasPrefix(format, "%%"):
		return 2, 0
	case format[0] == '%':
		return 1 + strings.IndexFunc(format, unicode.IsLetter), 1
	}
	_, size = utf8.DecodeRuneInString(format)
	return size, 0
}

// scanItem reads one character of a format, or one verb and its target.
func (s *Scanner) scanItem(item string, endsToken bool, target []any) error {
	if len(target) == 0 {
		_, err := fmt.Fscanf(s, item)
		return err
	}
	letter, v := item[len(item)-1], reflect.Indirect(reflect.ValueOf(target[0]))
	isWhole := len(item) == 2 && letter != 'c' && endsToken
	isWord := item == "%s" || item == "%v" && v.Kind() == reflect.String
	isNumber := v.CanInt() || v.CanUint() || v.CanFloat() || isBigInt(target[0])
	isDecimal := isNumber && strings.IndexByte("defgv", letter) >= 0
	switch {
	case isWord || isDecimal && isWhole:
		s.Scan(target[0])
	case isDecimal:
		width, _ := strconv.Atoi(item[1 : len(item)-1])
		s.scanPart(s.numberSize(width, v.CanFloat()), target[0])
	default:
		_, err := fmt.Fscanf(s, item, target[0])
		if err == nil && isWhole && s.isInToken() {
			return errors.New("the value goes on")
		}
		return err
	}
	return nil
}

// numberSize measures a number that may end inside a token. A width of 0 sets no limit.
func (s *Scanner) numberSize(width int, isFloat bool) int {
	n := 1
	for ; n != width && s.hasAhead(n); n++ {
		before, c := s.buf[s.pos+n-1], s.buf[s.pos+n]
		signsExponent := (before == 'e' || before == 'E') && (c == '-' || c == '+')
		suitsFloat := c == '.' || c == 'e' || c == 'E' || signsExponent
		if c-'0' > 9 && !(isFloat && suitsFloat) {
			break
		}
	}
	return n
}

// scanPart is Scan, as if the input ended after size bytes.
func (s *Scanner) scanPart(size int, target any) {
	if s.err != nil {
		return
	}
	end, srcErr, after := s.end, s.srcErr, s.buf[s.pos+size]
	s.end, s.srcErr = s.pos+size, io.EOF
	s.buf[s.end] = 0
	s.Scan(target)
	if s.err == nil {
		s.buf[s.end] = after
		s.end, s.srcErr = end, srcErr
	}
}

func (s *Scanner) isInToken() bool { return s.has(0) && s.spaceAt(0) == 0 }

func (s *Scanner) failMatch(format string, cause error) {
	var token []byte
	if s.isInToken() {
		token = s.Token()
	}
	s.fail(token, fmt.Errorf("cannot read %q (%w)", format, cause), "")
}
