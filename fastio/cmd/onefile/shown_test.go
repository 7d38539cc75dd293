package main

import (
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/nimsum/nimsum/internal/testutil"
)

func TestChangedNamesAreNeverShown(t *testing.T) {
	const program = `-- lib/lib.go --
package lib
type Base int
type Point struct{ X int }
-- main.go --
package main
import ("encoding/json"; "fmt"; "reflect"; "m/lib")
type Base string
type row struct{ lib.Base }
const typeVerb = "%T"
var _, _ = json.Valid, reflect.TypeOf
func main() { _, _ = Base(""), row{}; fmt.Print(); STATEMENT }
`
	for _, c := range []struct{ statement, refusal, output string }{
		{statement: `fmt.Printf("%d %T", 1, []lib.Point{})`, refusal: "the type lib.Point"},
		{statement: `fmt.Printf(typeVerb, any(1))`, refusal: "the type lib.Base"},
		{statement: `fmt.Printf("%[2]T %[1]v", lib.Point{}, 1)`, refusal: "the type lib."},
		{statement: `fmt.Printf("%#v", row{})`, refusal: "the field Base"},
		{statement: `fmt.Printf("%+v", map[int]*row{})`, refusal: "the field Base"},
		{statement: `json.Marshal(row{})`, refusal: "the field Base"},
		{statement: `print(reflect.TypeOf(row{}).Field(0).Name)`, refusal: "the field Base"},
		{statement: `print(reflect.TypeOf(lib.Base(0)).Name() == "Base")`, refusal: "the type lib.Base"},
		{statement: `print(reflect.TypeOf(lib.Base(0)).PkgPath() == "m/lib")`, refusal: "the type lib.Base"},
		{statement: `print(reflect.TypeOf(lib.Base(0)).String())`, refusal: "the type lib.Base"},
		{statement: `fmt.Printf("%T %+v %%T "+typeVerb, row{}, lib.Point{X: 1}, 2)`, output: "main.row {X:1} %T int"},
		{statement: `print(reflect.TypeOf(lib.Point{}).PkgPath() == "math/big")`, output: "false"},
	} {
		t.Run(c.statement, func(t *testing.T) {
			t.Parallel()
			dir := module(t, txtar.Parse([]byte(strings.Replace(program, "STATEMENT", c.statement, 1))), "go1.23")
			if c.refusal != "" {
				wantRefusal(t, "may show the name of "+c.refusal, "", dir)
				return
			}
			status, source, stderr := onefile("", dir)
			if status != 0 {
				t.Fatal(stderr)
			}
			if got := runAlone(t, testutil.CurrentGo, source, ""); got != c.output {
				t.Errorf("got %q, want %q", got, c.output)
			}
		})
	}
}
