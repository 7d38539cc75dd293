package fastio

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Scanf is fmt.Fscanf, but it skips white space, line ends included, before each verb and
// each other character of the format. Input that does not match is a bad read.
func (s *Scanner) Scanf(format string, targets ...any) {
	rest := strings.TrimSpace(format)
	for rest != "" {
		size, verbs := firstItem(rest)
		if size == 0 || verbs > len(targets) {
			break
		}
		if s.seek(strconv.Quote(rest)) {
			s.scanItem(format, rest[:size], targets[:verbs])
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

func (s *Scanner) scanItem(format, item string, targets []any) {
	if item == "%s" { // fmt has other ideas of white space
		s.Scan(targets...)
		return
	}
	_, err := fmt.Fscanf(s, item, targets...)
	if err == nil {
		return
	}
	var token []byte
	if s.has(0) && s.spaceAt(0) == 0 {
		token = s.Token()
	}
	s.fail(token, fmt.Errorf("cannot read %q (%w)", format, err), "")
}
