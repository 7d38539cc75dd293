package main

import (
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/nimsum/nimsum/internal/testutil"
)

func TestChangedNamesAreNeverShown(t *testing.T) {
	if !testutil.SlowTestsWanted() {
		t.Skip("bundles twenty programs")
	}
	const program = `-- lib/lib.go --
package lib
type Base int
type Point struct{ X int }
-- main.go --
package main
import ("encoding/json"; "fmt"; "log"; "os"; "reflect"; "m/lib")
type Base string
type row struct{ lib.Base }
const typeVerb = "%T"
var _, _, _, _ = json.Valid, reflect.TypeOf, log.Print, os.Exit
func debug(a ...any) { fmt.Fprintf(os.Stderr, "%#v\n", a); log.Printf("%T", a[0]) }
func main() { _, _ = Base(""), row{}; fmt.Print(); STATEMENT }
`
	for _, c := range []struct{ statement, refusal, output string }{
		{statement: `fmt.Printf("%d %T", 1, []lib.Point{})`, refusal: "the type lib.Point"},
		{statement: `fmt.Printf(typeVerb, any(1))`, refusal: "the type lib.Base"},
		{statement: `fmt.Printf("%[2]T %[1]v", lib.Point{}, 1)`, refusal: "the type lib."},
		{statement: `fmt.Printf("%#v", row{})`, refusal: "the type lib.Base"},
		{statement: `fmt.Printf("%+v", map[int]*row{})`, refusal: "the field Base"},
		{statement: `json.Marshal(row{})`, refusal: "the field Base"},
		{statement: `fmt.Print(reflect.TypeOf(row{}).Field(0).Name)`, refusal: "the field Base"},
		{statement: `fmt.Print(reflect.TypeOf(lib.Base(0)).Name() == "Base")`, refusal: "the type lib.Base"},
		{statement: `fmt.Print(reflect.TypeOf(lib.Base(0)).PkgPath() == "m/lib")`, refusal: "the type lib.Base"},
		{statement: `fmt.Print(reflect.TypeOf(lib.Base(0)).String())`, refusal: "the type lib.Base"},
		{statement: `fmt.Println(reflect.TypeOf(lib.Base(0)))`, refusal: "the type lib.Base"},
		{statement: `t := reflect.ValueOf(row{}).Type(); var v any = t; fmt.Println(v)`, refusal: "the type lib.Base"},
		{statement: `fmt.Println([]reflect.Type{reflect.TypeOf(row{})})`, refusal: "the type lib.Base"},
		{statement: `fmt.Println(reflect.TypeOf(row{}).Field(0))`, refusal: "the type lib.Base"},
		{statement: `os.Stderr = os.Stdout; debug(row{})`, refusal: "the type lib.Base"},
		{statement: `log.SetOutput(os.Stdout); debug(row{})`, refusal: "the type lib.Base"},
		{statement: `log.Default().SetOutput(os.Stdout); debug(row{})`, refusal: "the type lib.Base"},
		{statement: `fmt.Print(map[any]int{}[reflect.TypeOf(row{})])`, refusal: "the type lib.Base"},
		{statement: `fmt.Printf("%T"+"\n", 1)`, output: "int\n"},
		{statement: `fmt.Print(reflect.TypeOf(1).Kind(), map[int]reflect.Type{}[0] == nil)`, output: "int true"},
		{statement: `fmt.Printf("%T %%T ", Base("")); fmt.Printf(typeVerb, 2); fmt.Printf(" %+v", lib.Point{X: 1})`, output: "main.Base %T int {X:1}"},
		{statement: `t := reflect.TypeOf(lib.Point{}); fmt.Print(t.Kind(), reflect.Zero(t), t == nil)`, output: "struct {0} false"},
		{statement: `os.Stderr = nil; log.SetFlags(0); debug([]int{}, row{}); println()`, output: "[]int\n\n"},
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
