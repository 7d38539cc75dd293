package jsonl

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/nimsum/nimsum/internal/testutil"
)

// randomTokens returns the tokens of a line with lists of many lengths. A few items are wrong.
func randomTokens(rng *rand.Rand) []string {
	list := func(items ...string) string {
		chosen := make([]string, []int{0, 1, 2, longValues - 1, longValues, 100, 600}[rng.IntN(7)])
		for i := range chosen {
			chosen[i] = items[rng.IntN(len(items))]
		}
		if len(chosen) > 0 && rng.IntN(8) == 0 {
			wrong := []string{"", "0", "1 1", "[ ]", "[ 1 ]", "[ 1 , [ ] ]", "{ }", `"]"`, "null"}
			chosen[rng.IntN(len(chosen))] = wrong[rng.IntN(len(wrong))]
		}
		return "[ " + strings.Join(chosen, " , ") + " ]"
	}
	members := []string{
		`"great-party" , "piles" : ` + list("1", "7") + ` , "queries" : ` + list("[ 1 , 1 ]", "[ 1 , 2 ]"),
		`"cf455b" , "k" : 3 , "words" : ` + list(`"a"`, `"n\u0069m"`),
		`"cf731e" , "numbers" : ` + list("-5", "12"),
		`"poj1704" , "positions" : [ ] , "id" : ` + list("1", `"\",["`, `{ "a" : [ ] }`),
	}
	return strings.Fields(`{ "problem" : ` + members[rng.IntN(len(members))] + " }")
}

func TestOutlineAgreesWithParser(t *testing.T) {
	runs := testutil.QuickOrSlow(1500, 30_000)
	rng := rand.New(rand.NewPCG(1, 2))
	var outlined, direct Solver
	var accepted, omitted int
	for run := range runs {
		tokens := randomTokens(rng)
		for range rng.IntN(5) {
			space := []string{" ", "\t", "\r", " \t"}[rng.IntN(4)]
			if rng.IntN(10) == 0 { // white space to Unicode, but not to JSON
				space = []string{"\f", "\v", "\u0085", "\u00a0"}[rng.IntN(4)]
			}
			padding := strings.Repeat(space, []int{1, longBytes, pieceSize, 2100}[rng.IntN(4)])
			i := rng.IntN(len(tokens))
			tokens[i] = padding + tokens[i]
		}
		line := []byte(strings.Join(tokens, ""))
		gotErr := outlined.answer(line)
		direct.id, direct.result.JSON = nil, nil
		wantErr := direct.parseAndAnswer(line, line)
		got, want := fmt.Sprint(gotErr), fmt.Sprint(wantErr)
		switch {
		case gotErr == nil && wantErr == nil:
			got, want = string(outlined.result.JSON), string(direct.result.JSON)
			accepted++
			omitted += min(1, len(outlined.outline.omitted))
		case !json.Valid(line): // the parser and the validator word a fault differently
			got, _, _ = strings.Cut(got, ":")
			want = "not JSON"
		}
		if got != want {
			t.Fatalf("run %d, %.200q: got %.200s, want %.200s", run, line, got, want)
		}
	}
	if accepted < runs/3 || omitted < runs/10 {
		t.Errorf("of %d lines, %d were good, and %d of those had a long list", runs, accepted, omitted)
	}
}

func TestPaddedLists(t *testing.T) {
	if got, _ := answer(board("[" + strings.Repeat("\f", 2000) + "]")); !strings.Contains(got, "not JSON") {
		t.Errorf("a list of form feeds: got %s", got)
	}
	for _, before := range []int{0, 500} {
		line := `{"problem":"great-party","piles":[4],"queries":[` + strings.Repeat("[1,1],", before) + "[1," + strings.Repeat(" ", 2100) + "1]]}"
		if got, err := answer(line); err != nil || !strings.HasSuffix(got, "1]}\n") {
			t.Errorf("a padded pair after %d others: got %s", before, got)
		}
	}
}

func TestDepthLimitIsTheSameInLongLines(t *testing.T) {
	for _, padding := range []string{"", strings.Repeat(" ", pieceSize)} {
		for _, c := range []struct {
			depth  int
			inside string
			ok     bool
		}{{298, "1", true}, {299, " ", true}, {299, "1", false}, {300, "", false}} {
			id := strings.Repeat("[", c.depth) + c.inside + strings.Repeat("]", c.depth)
			if _, err := answer(`{"problem":"cf630r","n":1,` + padding + `"id":` + id + "}"); (err == nil) != c.ok {
				t.Errorf("%+v, padded by %d: got %v", c, len(padding), err)
			}
		}
	}
}
