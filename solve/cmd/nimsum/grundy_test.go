package main

import (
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
