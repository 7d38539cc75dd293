package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestGrundyFlags(t *testing.T) {
	for args, want := range map[string]string{
		"-octal 0.56 -quiet":                              "Period 144 from heap 326640: proved.\n",
		"-octal 0.16 -quiet -limit 1000 -json":            `{"period":null,"preperiod":null,"proved":false}` + "\n",
		"-subtract 1-3 -quiet -heaps 1000000000000000000": "Period 4 from heap 0: proved.\nThe second player wins.\n",
		"-subtract 1-2 -heaps 3,1 -json":                  `{"values":[0,1,2,0,1,2],"period":3,"preperiod":0,"proved":true,"winner":"first","move":{"heap":2,"take":1,"leave":[]}}` + "\n",
		"-octal 0.77 -quiet -heaps 5":                     "Period 12 from heap 71: proved.\nThe first player wins: take 1 from the heap of 5, leaving 2 and 2.\n",
		"-octal 0.007 -limit 100 -heaps 101":              "try a higher -limit",
		"-octal 0.77 -n 10 -heaps 100":                    "try a higher -n",
		"-octal 4.0 -quiet -heaps 2":                      "Period 2 from heap 1: proved.\nThe first player wins: split the heap of 2 into 1 and 1.\n",
		"-subtract 1-90000 -quiet":                        "Period 90001 from heap 0: proved.\n",
		"-octal 0.7 -heaps 1000000000000000001":           "want a heap",
		"-octal 0.7 -limit 100000001":                     "want a heap",
		"-octal 0.7 -limit 5 -n 5":                        "not both",
		"-octal 0.7 -heaps 4 -heaps 4":                    "-heaps only once",
		"-octal 0.007 -quiet -limit 100":                  "No period found up to heap 100. Use -limit to search further.\n",
		"-octal 0.007 -quiet -heaps 5,7":                  "No period found up to heap 40000. Use -limit to search further.\nThe first player wins: take 3 from the heap of 7, leaving 4.\n",
		"-octal 0.007 -quiet -heaps 40001,40001":          "No period found up to heap 40001. Use -limit to search further.\nThe second player wins.\n",
		"-subtract 2-30000,30003-60000 -quiet":            "Period 60003 from heap 0: proved.\n",
		"-octal 0.7 -heaps ,":                             "want heaps",
		"-subtract 3-1":                                   "not an amount",
		"-subtract 1-2000000000":                          "outside range",
		"-subtract -1":                                    "outside range",
	} {
		got := nimsum("", strings.Fields("grundy "+args)...)
		if isError := !strings.HasSuffix(want, "\n"); isError != (got.status != 0) || !isError && got.stdout != want || !strings.Contains(got.stdout+got.stderr, want) {
			t.Errorf("%s: got %+v", args, got)
		}
	}
}

func TestGrundyRefusesRepeatedFlags(t *testing.T) {
	for _, args := range []string{
		"-octal 0.7 -heaps 4 -heaps 4", "-octal 0.7 -n 4 -n 5", "-octal 0.7 -limit 4 -limit 4", "-octal 0.7 -octal 0.7", "-subtract 1 -subtract 2",
	} {
		if got := nimsum("", strings.Fields("grundy "+args)...); got.status != 2 || got.stdout != "" {
			t.Errorf("%s: got %+v", args, got)
		}
	}
}

func TestGrundyMergesRangesBeforeExpandingThem(t *testing.T) {
	got := distinctAmounts([]amountRange{{9, 9}, {2, 5}, {1, 4}, {3, 3}, {1, 4}, {5, 6}})
	if want := []int{1, 2, 3, 4, 5, 6, 9}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestGrundyShowsAScreenful(t *testing.T) {
	for args, isCut := range map[string]bool{
		"-octal 0.77": false, "-octal 0.77 -json": false, "-subtract 1-5000 -quiet -json": false,
		"-subtract 1-5000": true, "-subtract 1-5000 -json": true, "-subtract 1 -n 1000 -heaps 3": true,
	} {
		var screen strings.Builder
		if err := (console{stdout: &screen}).runGrundy(strings.Fields(args), true); err != nil {
			t.Fatal(err)
		}
		height, widest := 0, 0
		for line := range strings.Lines(screen.String()) {
			width := len(line) - 1
			height += (width + screenWidth - 1) / screenWidth
			widest = max(widest, width)
		}
		wraps := widest > screenWidth && !strings.Contains(args, "-json")
		if height > 23 || wraps || strings.Contains(screen.String(), "a file or a pipe") != isCut {
			t.Errorf("%s: got %.3000s", args, &screen)
		}
		piped := nimsum("", strings.Fields("grundy "+args)...).stdout
		if (piped != screen.String()) != isCut || strings.Contains(piped, "Showing") {
			t.Errorf("%s: a pipe got %.3000s", args, piped)
		}
	}
}

func TestGrundyWritesAllValuesToAFile(t *testing.T) {
	file, err := os.Create(filepath.Join(t.TempDir(), "table"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	args := []string{"grundy", "-subtract", "1-5000"}
	run(args, nil, file, file)
	if got, err := os.ReadFile(file.Name()); err != nil || string(got) != nimsum("", args...).stdout {
		t.Errorf("got %.200s, %v", got, err)
	}
}

func TestSmallHeapsOfAQuickGameStillGetItsPeriod(t *testing.T) {
	if got := nimsum("", "grundy", "-octal", "0.16", "-heaps", "5", "-quiet", "-json"); !strings.Contains(got.stdout, `"period":149459`) {
		t.Errorf("got %+v", got)
	}
}
