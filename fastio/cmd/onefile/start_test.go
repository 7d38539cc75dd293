package main

import (
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/nimsum/nimsum/internal/testutil"
)

// Package net/http waits for some in Go's vendor folder, whose names sort after the module's.
// The corpus cannot show this, as its module is named m, which sorts before net/http.
func TestStartUpWaitsForVendoredPackages(t *testing.T) {
	if !testutil.SlowTestsWanted() {
		t.Skip("compiles net/http")
	}
	dir := folder(t, t.TempDir(), txtar.Parse([]byte(`-- go.mod --
module puzzle
go 1.23
-- main.go --
package main
import (_ "puzzle/a"; _ "puzzle/b")
func main() {}
-- a/a.go --
package a
import _ "net/http"
func init() { print("a") }
-- b/b.go --
package b
import _ "net"
func init() { print("b") }
`)).Files)
	want, err := testutil.CurrentGo.Command(dir, "run", ".").CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, want)
	}
	status, source, stderr := onefile("", dir)
	if status != 0 {
		t.Fatal(stderr)
	}
	if got := runAlone(t, testutil.CurrentGo, source, ""); got != string(want) {
		t.Errorf("the packages start in the order %s, want %s", got, want)
	}
}
