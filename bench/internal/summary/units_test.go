package summary

import (
	"strings"
	"testing"
)

func TestUnitsChangeBeforeAnExponentAppears(t *testing.T) {
	got := strings.Join([]string{
		Time(1234), Time(0.99996), Time(0.0123), Time(2.5e-6), Time(7e-10),
		Number(999.7), Number(240311), Number(0.125), Multiple(0.0042), Multiple(0.42), Multiple(1.999), Multiple(9.96),
	}, ", ")
	if want := "1234 s, 1 s, 12.3 ms, 2.5 µs, 0.7 ns, 1000, 240311, 0.125, 0.0042×, 0.42×, 2.0×, 10×"; got != want {
		t.Errorf("got %s", got)
	}
}
