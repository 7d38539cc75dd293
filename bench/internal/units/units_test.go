package units

import (
	"strings"
	"testing"
)

func TestUnitsChangeBeforeAnExponentAppears(t *testing.T) {
	got := strings.Join([]string{
		Time(1234), Time(0.99996), Time(0.0123), Time(2.5e-6), Time(7e-10),
		Size(999.7), Size(4.6e6), Size(1.2e10), Multiple(0.0042), Multiple(0.42), Multiple(1.999), Multiple(9.96),
	}, ", ")
	if want := "1234 s, 1 s, 12.3 ms, 2.5 µs, 0.7 ns, 1 kB, 4.6 MB, 12 GB, 0.0042×, 0.42×, 2.0×, 10×"; got != want {
		t.Errorf("got %s", got)
	}
}
