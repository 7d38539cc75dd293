package fastio

import (
	"fmt"
	"reflect"
)

// Println writes a line of the values, separated by spaces. Each prints by the
// first of these rules that fits it:
//
//   - A value with a String, Error or Format method prints as in fmt.
//   - A big.Int, Rat or Float prints as a pointer to it does.
//   - A float has no exponent.
//   - A slice or an array of bytes is text.
//   - Any other slice, array or struct has its items, each as it would print alone, between
//     spaces. In a list of these, each has a line. An empty list takes no space.
//   - All else prints as in fmt.
//
// Unlike the methods for one type, it may allocate.
func (w *Writer) Println(values ...any) {
	w.print(values, true)
	w.WriteByte('\n')
}

// Print is Println with no line end, and with spaces only where neither side is a string.
func (w *Writer) Print(values ...any) { w.print(values, false) }

// Printf is fmt.Fprintf.
func (w *Writer) Printf(format string, values ...any) { fmt.Fprintf(w, format, values...) }

// YesNo writes a line that says Yes or No.
func (w *Writer) YesNo(yes bool) { w.either(yes, "Yes\n", "No\n") }

// YESNO writes a line that says YES or NO.
func (w *Writer) YESNO(yes bool) { w.either(yes, "YES\n", "NO\n") }

func (w *Writer) either(yes bool, ifYes, ifNo string) {
	text := ifNo
	if yes {
		text = ifYes
	}
	w.WriteString(text)
}

func (w *Writer) print(values []any, spaceStrings bool) {
	spaced := false // whether the value before may have a space after it
	for _, value := range values {
		v := reflect.ValueOf(value)
		isEmpty := hasItems(v.Kind()) && v.Len() == 0
		if isEmpty && isRow(v.Type()) && !isByte(v.Type().Elem()) {
			continue
		}
		wantsSpace := spaceStrings || v.Kind() != reflect.String
		if spaced && wantsSpace {
			w.WriteByte(' ')
		}
		spaced = wantsSpace
		switch value := value.(type) {
		case int:
			w.Int(value)
		case []int:
			writeList(w, value)
		case []int64:
			writeList(w, value)
		case nil, fmt.Stringer, fmt.Formatter, error:
			fmt.Fprint(w, value)
		default:
			w.printByKind(v)
		}
	}
}

// printByKind prints a value that does not print itself.
func (w *Writer) printByKind(v reflect.Value) {
	switch kind := v.Kind(); {
	case v.CanInt():
		w.Int64(v.Int())
	case v.CanUint():
		w.Uint64(v.Uint())
	case v.CanFloat():
		w.float(v.Float(), -1, v.Type().Bits())
	case kind == reflect.String:
		w.WriteString(v.String())
	case hasItems(kind):
		w.printList(v)
	case kind == reflect.Struct:
		w.printStruct(addressable(v))
	default:
		fmt.Fprint(w, v.Interface())
	}
}

func (w *Writer) printList(list reflect.Value) {
	separator := byte(' ')
	switch item := list.Type().Elem(); {
	case item == reflect.TypeOf(0): // spares the usual matrix the tests below
	case isByte(item):
		w.Write(addressable(list).Slice(0, list.Len()).Bytes())
		return
	case item.Kind() == reflect.Interface || printsItself(item):
		w.printParts(list.Len(), list.Index)
		return
	case isRow(item):
		separator = '\n'
	}
	for i := 0; i < list.Len(); i++ {
		if i > 0 {
			w.WriteByte(separator)
		}
		w.printByKind(list.Index(i))
	}
}

func (w *Writer) printStruct(v reflect.Value) {
	if pointer := v.Addr().Interface(); isBig(pointer) {
		fmt.Fprint(w, pointer)
		return
	}
	w.printParts(v.NumField(), func(i int) reflect.Value { return fieldOf(v, i) })
}

func (w *Writer) printParts(count int, part func(int) reflect.Value) {
	values := make([]any, count)
	for i := range values {
		values[i] = part(i).Interface()
	}
	w.print(values, true)
}
