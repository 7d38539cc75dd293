package main

import (
	"encoding/csv"
	"encoding/json"
	"math"
	"strings"
	"testing"
	"unicode/utf8"
)

// Runs that users have saved must open in every later release.
func TestFirstFormatOfSavedRuns(t *testing.T) {
	for path, says := range map[string][2]string{
		"testdata/format1.txt":    {"in 4 benchmarks", "3.8×"},
		"testdata/published1.txt": {"in 6 benchmarks", "13.5 ms  24%       64×  58× to 74×"},
	} {
		for i, args := range [][]string{{"diff", path, path}, {"show", path}} {
			if status, output := call(t.Context(), ".", args...); status != 0 || !strings.Contains(output, says[i]) {
				t.Errorf("%v: status %d\n%s", args, status, output)
			}
		}
	}
}

// These files are parts of the runs that the two releases published.
func TestReleasedRunsCompareWithTheCurrentOne(t *testing.T) {
	for _, path := range []string{"testdata/ladder-c0a6590.txt", "testdata/ladder-7add85d.txt"} {
		if status, output := call(t.Context(), ".", "show", path); status != 0 || !strings.Contains(output, "batches") {
			t.Errorf("show %s: status %d\n%s", path, status, output)
		}
		// The threshold and the pattern keep the verdict from hanging on two machines' clocks and runtimes.
		status, output := call(t.Context(), ".", "diff", "-any-cpu", "-threshold=1e6", path, projectRoot+"/results/run.txt", "Ladder/(fastio|batches|radix|vector|loop)")
		output = strings.Join(strings.Fields(output), " ")
		if status != int(cannotTell) || !strings.Contains(output, "about 8 of 12 benchmarks: Ladder/workload=many/impl=fastio") {
			t.Errorf("diff %s: status %d\n%s", path, status, output)
		}
	}
}

func TestReportsFitThePage(t *testing.T) {
	long := write(t, t.TempDir()+"/run.txt", results("A/"+strings.Repeat("key=long-value/", 12)+"impl=x", 10, 1, 0))
	for _, path := range []string{projectRoot + "/results/run.txt", long} {
		for _, args := range [][]string{{"show", path}, {"diff", path, path}} {
			status, output := call(t.Context(), ".", args...)
			for line := range strings.SplitSeq(output, "\n") {
				if status != 0 || utf8.RuneCountInString(line) > 120 {
					t.Fatalf("%v: status %d, and the line %q", args, status, line)
				}
			}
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
			_, output := call(t.Context(), ".", append(c.args, "-format", format)...)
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

// The expected figures are from tables of the Mann-Whitney and signed-rank distributions.
func TestIntervals(t *testing.T) {
	near := func(got, want estimate) bool {
		return math.Abs(got.value-want.value)+math.Abs(got.low-want.low)+math.Abs(got.high-want.high) < 1e-3
	}
	if got := ratioOf([]float64{8, 10, 12, 14}, []float64{1, 2, 2, 4}); !near(got, estimate{5.5, 2, 14}) {
		t.Errorf("four and four samples: got %v", got)
	}
	if got := ratioOf([]float64{1, 2, 3}, []float64{1, 2, 3}); got.isBounded() {
		t.Errorf("three and three samples: got %v", got)
	}
	ones := []float64{1, 1, 1, 1, 1, 1, 1, 1}
	got, p := pairedRatioOf([]float64{1. / 4, 1, 4, 16, 64, 256, 1024, 4096}, ones)
	if !near(got, estimate{32, 1, 1024}) || p < 0.005 || p > 0.025 {
		t.Errorf("eight pairs: got %v and p = %g", got, p)
	}
	if got, _ := pairedRatioOf(ones[:5], ones[:5]); got.isBounded() {
		t.Errorf("five pairs: got %v", got)
	}
}
