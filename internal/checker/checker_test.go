package checker

import (
	"fmt"
	"testing"
)

func TestCompare(t *testing.T) {
	for _, c := range [][3]string{
		{"Bob  will\r\nwin", "Bob will win\n", "<nil>"},
		{"0.6250000000", "0.62500000\n", "<nil>"},
		{"0.625001", "0.62500000\n", "<nil>"},
		{"6.25e-01", "0.62500000\n", "<nil>"},
		{"1", "1.00000000\n", "<nil>"},
		{"0.625002", "0.62500000", `token 1 is "0.625002", and should be "0.62500000"`},
		{"nan", "0.5", `token 1 is "nan", and should be "0.5"`},
		{"1 2.0", "1 2", `token 2 is "2.0", and should be "2"`},
		{"", "YES", `the output ends where token 1, "YES", should be`},
		{"YES 7", "YES", `the output goes on after the answer, with "7"`},
	} {
		if got := fmt.Sprint(Compare([]byte(c[0]), []byte(c[1]))); got != c[2] {
			t.Errorf("%q against %q: got %s", c[0], c[1], got)
		}
	}
}
