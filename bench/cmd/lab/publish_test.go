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
	for _, chart := range []func(*savedRun) ([]byte, error){rivalChart, ladderChart, scaleChart} {
		svg, _ := chart(r)
		var parsed struct {
			Texts []string `xml:"g>text"`
		}
		if err := xml.Unmarshal(svg, &parsed); err != nil || !strings.Contains(strings.Join(parsed.Texts, ""), cpu) {
			t.Errorf("texts %q, error %v", parsed.Texts, err)
		}
	}
}

func TestChartsShowIntervals(t *testing.T) {
	r, _ := parseRun("run", publishedRun(t))
	for chart, want := range map[int]int{0: 4 * 5, 1: 2 * 7, 2: 7 * 3} {
		svg, _ := []func(*savedRun) ([]byte, error){rivalChart, ladderChart, scaleChart}[chart](r)
		if got := bytes.Count(svg, []byte("stroke:#000000;stroke-width:1.5")); got != want {
			t.Errorf("chart %d has %d intervals, want %d", chart, got, want)
		}
	}
}
