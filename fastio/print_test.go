package fastio

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"reflect"
	"strings"
	"testing"
	"time"
)

type (
	score  float64
	label  string
	row    []byte
	colour uint8
	path   []int
	point  [2]int
	ids    []uint16
)

func (p path) String() string  { return fmt.Sprint("path of ", len(p)) }
func (p point) String() string { return fmt.Sprintf("(%d,%d)", p[0], p[1]) }

func printed(write func(w *Writer)) string {
	var text strings.Builder
	w := NewWriter(&text)
	write(w)
	w.Flush()
	return text.String()
}

func TestPrintln(t *testing.T) {
	for _, c := range []struct {
		values []any
		want   string
	}{
		{[]any{[]float64{0.00001}, float32(1e-7), score(1e21), []float32{0.1}}, "0.00001 0.0000001 1000000000000000000000 0.1"},
		{[]any{[][]int{{1, 2}, {}, {3, 4}}}, "1 2\n\n3 4"},
		{[]any{[][]byte{[]byte("#."), []byte(".#")}}, "#.\n.#"},
		{[]any{[2][2]byte{{'a', 'b'}, {'c', 'd'}}, row("e"), byte('f')}, "ab\ncd e 102"},
		{[]any{[3]int{1, 2, 3}, [][2]string{{"a", "b"}, {"[c", "d]"}}}, "1 2 3 a b\n[c d]"},
		{[]any{0, []int{}}, "0"},
		{[]any{ids(nil), 0, [0]bool{}, 1, [][]int{}}, "0 1"},
		{[]any{0, "", []byte{}, path{}}, "0   path of 0"},
		{[]any{[]path{{1}, {}}, []point{{1, 2}, {3, 4}}, []time.Duration{time.Second}}, "path of 1 path of 0 (1,2) (3,4) 1s"},
		{[]any{[]colour{1, 2}, ids{3}, []label{"x"}, []bool{true}}, "1 2 3 x true"},
		{[]any{[]any{1e-7, nil, []int{}, []int{1, 2}, "s"}, nil}, "0.0000001 <nil> 1 2 s <nil>"},
		{[]any{[]*big.Int{big.NewInt(7), nil}, errors.New("e"), []error{nil}, struct{ a, b int }{1, 2}}, "7 <nil> e <nil> 1 2"},
		{[]any{[]struct {
			to   int8
			w    float64
			name []byte
			big  big.Int
			list []int
		}{{1, 1e21, []byte("a"), *big.NewInt(5), nil}, {2, 0.5, []byte("b"), big.Int{}, []int{6, 7}}}}, "1 1000000000000000000000 a 5\n2 0.5 b 0 6 7"},
		{nil, ""},
	} {
		if got := printed(func(w *Writer) { w.Println(c.values...) }); got != c.want+"\n" {
			t.Errorf("%#v: got %q", c.values, got)
		}
	}
}

func TestEveryIntegerKindPrintsAsInFmt(t *testing.T) {
	for _, zero := range []any{0, int8(0), int16(0), int32(0), int64(0), uint(0), colour(0), uint16(0), uint32(0), uint64(0), uintptr(0)} {
		kind := reflect.TypeOf(zero)
		list := reflect.MakeSlice(reflect.SliceOf(kind), 0, 0)
		var items []any
		for _, bits := range []uint64{0, 9, math.MaxUint64, 1 << (kind.Bits() - 1), 1<<(kind.Bits()-1) - 1} {
			item := reflect.ValueOf(bits).Convert(kind)
			list, items = reflect.Append(list, item), append(items, item.Interface())
		}
		if got := printed(func(w *Writer) { w.Println(items...); w.Println(list.Interface()) }); got != strings.Repeat(fmt.Sprintln(items...), 2) {
			t.Errorf("%s: got %q", kind, got)
		}
	}
}

func TestPrintIsSpacedAsInFmt(t *testing.T) {
	values := []any{1, "a", label("b"), 2.5, nil, time.Second, "", true}
	for n := range len(values) * len(values) * len(values) {
		three := []any{values[n%8], values[n/8%8], values[n/64]}
		if got := printed(func(w *Writer) { w.Print(three...) }); got != fmt.Sprint(three...) {
			t.Fatalf("%#v: got %q", three, got)
		}
	}
	if got := printed(func(w *Writer) { w.Printf("%03d:", 7); w.YESNO(true); w.YESNO(false) }); got != "007:YES\nNO\n" {
		t.Errorf("got %q", got)
	}
}
