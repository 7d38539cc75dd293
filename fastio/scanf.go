package fastio

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Scanf is fmt.Fscanf, but it skips white space, line ends included, before each verb and
// each other character of the format. Input that does not match is a bad read. So is a number
// that stops inside a token, where the format ends or has a space.
func (s *Scanner) Scanf(format string, targets ...any) {
	rest := strings.TrimSpace(format)
	for rest != "" {
		size, verbs := firstItem(rest)
		if size == 0 || verbs > len(targets) {
			break
		}
		if s.seek(strconv.Quote(rest)) {
			if err := s.scanItem(rest[:size], rest[size:], targets[:verbs]); err != nil {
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

// scanItem reads one verb or character of a format, which goes on with after.
func (s *Scanner) scanItem(item, after string, target []any) error {
	if item == "%s" { // fmt has other ideas of white space
		s.Scan(target...)
		return nil
	}
	_, err := fmt.Fscanf(s, item, target...)
	isNumber := len(target) > 0 && len(item) == 2 && item != "%c"
	endsToken := after == "" || after[0] <= ' '
	if err == nil && isNumber && endsToken && s.isInToken() {
		return errors.New("the number goes on")
	}
	return err
}

func (s *Scanner) isInToken() bool { return s.has(0) && s.spaceAt(0) == 0 }

func (s *Scanner) failMatch(format string, cause error) {
	var token []byte
	if s.isInToken() {
		token = s.Token()
	}
	s.fail(token, fmt.Errorf("cannot read %q (%w)", format, cause), "")
}
