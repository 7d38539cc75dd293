package main

import (
	"bytes"
	"encoding/xml"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/nimsum/nimsum/bench/internal/summary"
)

func publishedRun(t *testing.T) []byte {
	raw, err := os.ReadFile(projectRoot + "/results/run.txt")
	if err != nil {
		t.Fatal(err)
	}
	return raw
}

func TestFiguresMatchThePublishedRun(t *testing.T) {
	files, err := (&lab{root: projectRoot, scratch: t.TempDir()}).publication(t.Context(), publishedRun(t))
	if err != nil {
		t.Fatal(err)
	}
	for path, want := range files {
		got, err := os.ReadFile(path)
		isSame := bytes.Equal(got, want) || filepath.Ext(path) == ".svg" && isSameChart(string(got), string(want))
		if err != nil || !isSame {
			t.Errorf("%s is not what results/run.txt gives; run ./benchstat.sh render", path)
		}
	}
}

var decimal = regexp.MustCompile(`-?\d+(\.\d+)?`)

// isSameChart allows for coordinates that round differently on another processor.
func isSameChart(a, b string) bool {
	isClose := func(x, y string) bool {
		first, _ := strconv.ParseFloat(x, 64)
		second, _ := strconv.ParseFloat(y, 64)
		return math.Abs(first-second) < 0.005
	}
	sameText := slices.Equal(decimal.Split(a, -1), decimal.Split(b, -1))
	return sameText && slices.EqualFunc(decimal.FindAllString(a, -1), decimal.FindAllString(b, -1), isClose)
}

func TestChartsKeepTextAsText(t *testing.T) {
	const cpu = `<script> & "x" $y^2$`
	r, err := parseRun("run", publishedRun(t))
	if err != nil {
		t.Fatal(err)
	}
	for _, b := range r.benchmarks {
		b.settings["cpu"] = cpu
	}
	svg, _ := sizeChart(r)
	var parsed struct {
		Texts []string `xml:"g>text"`
	}
	if err := xml.Unmarshal(svg, &parsed); err != nil || !strings.Contains(strings.Join(parsed.Texts, ""), cpu) {
		t.Errorf("texts %q, error %v", parsed.Texts, err)
	}
}

func TestTheReportFitsAScreen(t *testing.T) {
	report, _ := os.ReadFile(projectRoot + "/results/report.txt")
	for line := range strings.Lines(string(report)) {
		if len([]rune(line)) > 120 {
			t.Fatal(line)
		}
	}
}

func TestAWideIntervalIsQuoted(t *testing.T) {
	if got := quotable(summary.Estimate{Value: 20, Low: 19, High: 21}) + quotable(summary.Estimate{Value: 20, Low: 15, High: 21}); got != "20×20× (15 to 21×)" {
		t.Error(got)
	}
}
