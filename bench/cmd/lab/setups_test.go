package main

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/nimsum/nimsum/internal/testutil"
)

// The benchmark reports what the set-up's function cost gives, so that no test hangs on a clock.
const usualFiles = `
-- repo/go.mod --
module m
go 1.24
-- repo/work_test.go --
package m
import ("os"; "testing")
func size(path string) float64 { text, _ := os.ReadFile(path); return float64(len(text)) }
func BenchmarkWork(b *testing.B) { b.ReportMetric(cost(b), "ns/op") }
`

const usesLib = `
-- repo/cost_test.go --
package m
import ("testing"; "lib")
func cost(*testing.B) float64 { return lib.Cost * FACTOR }
-- LIB/go.mod --
module lib
go 1.24
-- LIB/lib.go --
package lib
const Cost = LIBCOST
`

func libAt(dir, libCost, factor string) string {
	return strings.NewReplacer("LIBCOST", libCost, "LIB", dir, "FACTOR", factor).Replace(usesLib)
}

func costIs(imports, body string) string {
	return "\n-- repo/cost_test.go --\npackage m\nimport (\"testing\";" + imports + ")\nfunc cost(b *testing.B) float64 {" + body + "}\n"
}

const replaced = "-- repo/go.mod --\nmodule m\ngo 1.24\nrequire lib v0.0.0\nreplace lib => "

// In each set-up, WORK is 1 in HEAD and 3 in the working tree, and BYTES has so many bytes.
func TestASideIsWhatGoTestWouldMeasure(t *testing.T) {
	const others = "func BenchmarkOther(b *testing.B) { panic(0) }\n"
	for name, c := range map[string]struct {
		files, env, args string
		status           int
		says             string
	}{
		"a file outside testdata":      {files: costIs("", `return 1 + size("size.txt")`) + "-- repo/size.txt --\nBYTES"},
		"a file beside the repository": {files: costIs("", `return WORK * size("../size.txt")`) + "-- size.txt --\nx"},
		"a relative replace":           {files: libAt("repo/lib", "WORK", "1") + replaced + "./lib"},
		"a replace outside":            {files: libAt("lib", "1", "WORK") + replaced + "../lib"},
		"an absolute replace":          {files: libAt("repo/lib", "WORK", "1") + replaced + "ROOT/repo/lib", status: 2, says: "from the working tree"},
		"GOWORK":                       {files: libAt("repo/lib", "WORK", "1") + "-- repo/all.work --\ngo 1.24\nuse (\n.\n./lib\n)", env: "GOWORK=ROOT/repo/all.work"},
		"an ignored go.work":           {files: libAt("repo/lib", "WORK", "1") + "-- repo/go.work --\ngo 1.24\nuse (\n.\n./lib\n)\n-- repo/.gitignore --\ngo.work"},
		"a workspace above":            {files: libAt("repo/lib", "WORK", "1") + "-- go.work --\ngo 1.24\nuse (\n./repo\n./repo/lib\n)"},
		"ldflags":                      {files: costIs("", `if on == "" { return 1 }; return WORK`) + "var on string", env: "GOFLAGS=-ldflags=-X=m.on=yes"},
		"short":                        {files: costIs("", `if testing.Short() { return WORK }; return 1`), env: "GOFLAGS=-short"},
		"tags beside purego":           {files: costIs("", "return work") + "-- repo/a.go --\n//go:build mine && purego\n\npackage m\nconst work = WORK", env: "GOFLAGS=-tags=mine", args: "-path purego"},
		"cpu":                          {files: costIs("", "return WORK"), env: "GOFLAGS=-cpu=1,2", status: 2, says: "GOFLAGS has -cpu"},
		"a submodule":                  {files: costIs("", `return 1 + size("data/size.txt")`) + "-- repo/data/size.txt --\nBYTES"},
		"a seed":                       {files: costIs(`"fmt"; "os"`, "return WORK") + `func init() { fmt.Println("seed:", os.Getpid()) }`},
		"a renamed module":             {files: costIs("", "return WORK") + "-- repo/go.mod --\nmodule m/vWORK0\ngo 1.24"},
		"a pattern":                    {files: costIs("", "return WORK") + others, args: "work"},
		"bench":                        {files: costIs("", "return WORK") + others, args: "-bench Work$"},
		"a failing benchmark":          {files: costIs("", "return WORK") + others, status: 2, says: "BenchmarkOther"},
		"all packages": {files: costIs("", "return 1") + "-- repo/none/a.go --\npackage none\n-- repo/sub/a_test.go --\npackage sub\nimport \"testing\"\n" +
			`func BenchmarkWork(b *testing.B) { b.ReportMetric(WORK, "ns/op") }`, args: "-pkg ./...", says: "1 of 2 benchmarks: Work (pkg: sub)."},
		"a hang": {files: costIs(`"time"`, "if WORK > 1 { time.Sleep(time.Hour) }; return 1"), args: "-timeout 3s", status: 2, says: "BenchmarkWork did not end within 3s"},
		// As a real one would, the first call takes 40 ms. Later ones take 1 or 3 ms, and are reported so.
		"a warm-up": {files: costIs(`"time"`, "time.Sleep(time.Duration(warm(b.N))); return warm(b.N) / float64(b.N)") +
			"func warm(n int) float64 { return 40e6 + WORK*1e6*float64(n-1) }", args: "-benchtime 20ms -budget 0s"},
	} {
		t.Run(name, func(t *testing.T) {
			if !testutil.SlowTestsWanted() {
				t.Skip("builds two revisions")
			}
			root, _ := filepath.EvalSymlinks(t.TempDir())
			m := scratchModule{T: t, repo: root + "/repo"}
			writeAll := func(work, bytes string) {
				text := strings.NewReplacer("WORK", work, "BYTES", bytes, "ROOT", root).Replace(usualFiles + c.files)
				for _, file := range txtar.Parse([]byte(text)).Files {
					write(t, filepath.Join(root, file.Name), string(file.Data))
				}
			}
			writeAll("1", "")
			if _, err := os.Stat(m.repo + "/data"); err == nil {
				data := scratchModule{T: t, repo: m.repo + "/data"}
				data.git("init")
				data.commit()
			}
			m.git("init")
			m.commit()
			writeAll("3", "xx")
			if key, value, ok := strings.Cut(strings.ReplaceAll(c.env, "ROOT", root), "="); ok {
				t.Setenv(key, value)
			}
			t.Chdir(m.repo)
			m.diff("HEAD . "+c.args, cmp.Or(c.status, 1), cmp.Or(c.says, "1 of 1 benchmarks: Work."))
		})
	}
}
