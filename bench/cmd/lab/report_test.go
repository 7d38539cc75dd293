package main

import (
	"encoding/csv"
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// Runs that users have saved must open in every later release.
func TestFirstFormatOfSavedRuns(t *testing.T) {
	for path, says := range map[string][2]string{
		"testdata/format1.txt":    {"in 4 benchmarks", "3.8×"},
		"testdata/published1.txt": {"in 6 benchmarks", "67× (59 to 72×)"},
	} {
		for i, args := range [][]string{{"diff", path, path}, {"show", path}} {
			if status, output := call(t.Context(), projectRoot, args...); status != 0 || !strings.Contains(output, says[i]) {
				t.Errorf("%v: status %d\n%s", args, status, output)
			}
		}
	}
}

// These files are parts of the runs that the two releases published.
func TestReleasedRunsCompareWithTheCurrentOne(t *testing.T) {
	for _, path := range []string{"testdata/ladder-c0a6590.txt", "testdata/ladder-7add85d.txt"} {
		if status, output := call(t.Context(), projectRoot, "show", path); status != 0 || !strings.Contains(output, "batches") {
			t.Errorf("show %s: status %d\n%s", path, status, output)
		}
		// The threshold and the pattern keep the verdict from hanging on two machines' clocks and runtimes.
		status, output := call(t.Context(), projectRoot, "diff", "-any-cpu", "-threshold=1e6", path, projectRoot+"/results/run.txt", "Ladder/(fastio|batches|radix|vector|loop)")
		output = strings.Join(strings.Fields(output), " ")
		if status != int(cannotTell) || !strings.Contains(output, "about 8 of 12 benchmarks: Ladder/workload=many/impl=fastio") {
			t.Errorf("diff %s: status %d\n%s", path, status, output)
		}
	}
}

func TestEveryRowOfAReleasedRunIsShown(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*[0-9]*.txt")
	if len(paths) < 5 {
		t.Fatalf("found only %v", paths)
	}
	for _, path := range paths {
		text, _ := os.ReadFile(path)
		_, output := call(t.Context(), projectRoot, "show", "-col=.file", path)
		for _, name := range regexp.MustCompile(`(?m)^Benchmark(\S+)`).FindAllSubmatch(text, -1) {
			if !strings.Contains(output, string(name[1])) {
				t.Fatalf("%s: no %s in\n%s", path, name[1], output)
			}
		}
	}
}

func TestTheReportIsBenchstats(t *testing.T) {
	dir := t.TempDir()
	naive := results("Solve/workload=a/impl=naive", 6, 300, 0)
	mine := strings.ReplaceAll(results("Solve/workload=a/impl=mine", 6, 100, 0), "ns/op", "ns/op 7 probes/op")
	ordered, naiveLast := write(t, dir+"/ordered.txt", naive+mine), write(t, dir+"/last.txt", mine+naive)
	for _, c := range []struct{ ours, theirs []string }{
		{[]string{naiveLast}, []string{"-col=/impl", ordered}},
		{[]string{ordered, ordered + "2"}, []string{ordered, write(t, ordered+"2", naive)}},
		{[]string{"-col", "/impl@(mine naive)", "-filter", ".unit:sec/op", ordered}, []string{"-col=/impl@(mine naive)", "-filter=.unit:sec/op", ordered}},
		{[]string{"-row=/impl", "-table=/workload", "-ignore=.config", ordered}, []string{"-row=/impl", "-table=/workload", "-ignore=.config", ordered}},
	} {
		want, err := execute(t.Context(), projectRoot, nil, append([]string{"go", "tool", "benchstat"}, c.theirs...)...)
		status, got := call(t.Context(), projectRoot, append([]string{"show"}, c.ours...)...)
		if err != nil || status != 0 || len(want) == 0 || !strings.HasPrefix(got, string(want)) || !strings.Contains(got, "3.0× (3.0 to 3.0×)") {
			t.Errorf("%v: status %d, %v\n%s\nwant:\n%s", c.ours, status, err, got, want)
		}
	}
}

func TestFormatsAgreeAndKeepTextAsText(t *testing.T) {
	const row = `A/x="a,b"|<c>\d`
	path := write(t, t.TempDir()+"/run.txt", results(row+"/impl=naive", 1, 3000, 0)+results(row+"/impl=nimsum", 1, 1000, 0))
	for _, c := range []struct {
		args        []string
		key, figure string
	}{{[]string{"show", path}, "multiple", "3"}, {[]string{"diff", path, path}, "new_seconds", "1e-06"}} {
		in := func(format string) string {
			_, output := call(t.Context(), projectRoot, append(c.args, "-format", format)...)
			return output
		}
		var parsed struct{ Benchmarks []map[string]any }
		decoder := json.NewDecoder(strings.NewReader(in("json")))
		decoder.UseNumber()
		if err := decoder.Decode(&parsed); err != nil || parsed.Benchmarks[1]["name"] != row+"/impl=nimsum" || parsed.Benchmarks[1][c.key] != json.Number(c.figure) {
			t.Errorf("%v, from %s", err, in("json"))
		}
		lines, err := csv.NewReader(strings.NewReader(in("csv"))).ReadAll()
		if err != nil || len(lines) != 3 || len(lines[0]) != len(parsed.Benchmarks[0]) || lines[2][0] != row+"/impl=nimsum" {
			t.Errorf("%v, from %s", err, in("csv"))
		}
		if text := in("markdown"); !strings.Contains(text, `"a,b"\|\<c>\\d`) || !strings.Contains(text, "\n|---|") {
			t.Errorf("got %s", text)
		}
	}
}
