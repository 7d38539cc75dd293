package cmdline

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
)

// Split divides a command line into words at white space. Single or double quotes keep a
// word together. A backslash is an ordinary character, as in a Windows path. No shell reads
// the line, so it refuses what only a shell would understand.
func Split(line string) (words []string, err error) {
	var quote rune // that is open, or 0
	inWord := false
	for _, c := range line {
		if quote == 0 && unicode.IsSpace(c) {
			inWord = false
			continue
		}
		if !inWord {
			words, inWord = append(words, ""), true
		}
		switch {
		case quote == 0 && (strings.ContainsRune("|&;<>$`*", c) || c == '~' && words[len(words)-1] == ""):
			quoted := "'" + strings.ReplaceAll(line, "'", `'"'"'`) + "'"
			return nil, fmt.Errorf(`only a shell understands %q, so write: sh -c %s sh (inside it, "$@" is any added arguments)`, c, quoted)
		case quote == 0 && (c == '"' || c == '\''):
			quote = c
		case c == quote:
			quote = 0
		default:
			words[len(words)-1] += string(c)
		}
	}
	if quote != 0 {
		return nil, errors.New("a quote is not closed")
	}
	if words == nil {
		return nil, errors.New("the command is empty")
	}
	return words, nil
}
