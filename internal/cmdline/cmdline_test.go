package cmdline

import (
	"flag"
	"fmt"
	"strings"
	"testing"
)

func TestABadValueSaysWhatIsWanted(t *testing.T) {
	for args, want := range map[string]string{
		"-run-time 2": `invalid value "2" for flag -run-time: want a duration such as 2s`,
		"a -seed -1":  `invalid value "-1" for flag -seed: want a whole number, 0 or more`,
		"-runs 1e3":   `invalid value "1e3" for flag -runs: want a whole number`,
		"-share 5%":   `invalid value "5%" for flag -share: want a number`,
		"-quiet=2":    `invalid boolean value "2" for -quiet: want true or false`,
	} {
		var flags flag.FlagSet
		flags.Duration("run-time", 0, "")
		flags.Uint64("seed", 0, "")
		flags.Int("runs", 0, "")
		flags.Float64("share", 0, "")
		flags.Bool("quiet", false, "")
		if _, err := Parse(&flags, strings.Fields(args)); err == nil || err.Error() != want {
			t.Errorf("%s: got %v", args, err)
		}
	}
}

func TestSplit(t *testing.T) {
	for line, want := range map[string]string{
		" python3  gen.py ":          `["python3" "gen.py"] <nil>`,
		`"my dir"/gen '' 'say "hi"'`: `["my dir/gen" "" "say \"hi\""] <nil>`,
		`C:\bin\gen.exe`:             `["C:\\bin\\gen.exe"] <nil>`,
		`gen 'open`:                  "[] a quote is not closed",
		" ":                          "[] the command is empty",
	} {
		words, err := Split(line)
		if got := fmt.Sprintf("%q %v", words, err); got != want {
			t.Errorf("%s: got %s", line, got)
		}
	}
}
