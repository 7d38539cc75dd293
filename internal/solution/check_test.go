package solution

import (
	"errors"
	"fmt"
	"strings"
	"testing"
)

func TestCompare(t *testing.T) {
	for _, c := range [][3]string{
		{"Bob  will\r\nwin", "Bob will win\n", "<nil>"},
		{"0.6250000000", "0.62500000\n", "<nil>"},
		{"0.625001", "0.62500000\n", "<nil>"},
		{"6.25e-01", "0.62500000\n", "<nil>"},
		{"1", "1.00000000\n", "<nil>"},
		{"\ufeffYES", "YES", "<nil>"},
		{strings.Repeat("a", 99) + "bc", strings.Repeat("a", 99) + "cc",
			`token 1 differs at byte 100: it has "...` + strings.Repeat("a", 38) + `bc", and should have "...` + strings.Repeat("a", 38) + `cc"`},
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

func TestCheckers(t *testing.T) {
	near, anyCase := Checker{Tolerance: 1e-6}, Checker{IgnoreCase: true}
	for _, c := range []struct {
		checker   Checker
		got, want string
		accepted  bool
	}{
		{Checker{}, "0.50", "0.5", false},
		{Checker{}, "YES", "Yes", false},
		{anyCase, "YES", "Yes", true},
		{anyCase, "YES", "No", false},
		{near, "2.0000001", "2", true},
		{near, "0.0000009", "0", true},
		{near, "0.000002", "0", false},
		{near, "1000000900", "1e9", true},
		{near, "1000001100", "1e9", false},
		{near, "-1000000900", "-1e9", true},
		{Checker{}, "1\u00a02", "1 2", false},
		{Checker{}, "1\v2\f", "1 2", false},
		{Checker{}, "1\t2\r\n", "1 2", true},
		{Checker{Tolerance: 0.5}, "180", "100", false},
		{near, "nan", "1", false},
		{near, "inf", "+Inf", false},
		{near, "0x1p0", "1", false},
	} {
		if err := c.checker.Compare([]byte(c.got), []byte(c.want)); (err == nil) != c.accepted {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}

func TestADifferencePointsAtTheFirstWrongByte(t *testing.T) {
	same := strings.Repeat("a", 99)
	d, _ := errors.AsType[*Difference](Compare([]byte("1  "+same+"b"), []byte("1 "+same+"c")))
	if d == nil || d.GotAt != 102 || d.WantAt != 101 {
		t.Errorf("got %+v", d)
	}
}
