package fastio

import (
	"fmt"
	"reflect"
	"unsafe"
)

// Println writes a line of the values, separated by spaces. Each prints by the
// first of these rules that fits it:
//
//   - A value with a String, Error or Format method prints as in fmt.
//   - A big.Int, Rat or Float prints as a pointer to it does.
//   - A float has no exponent.
//   - A slice or an array of bytes is text.
//   - Any other slice or array has its items, each as it would print alone, between
//     spaces. If they are slices or arrays, each has a line. An empty one takes no space.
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
		if isEmpty && isList(v.Type()) && !isByte(v.Type().Elem()) {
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
		case string:
			w.WriteString(value)
		case nil, fmt.Stringer, fmt.Formatter, error:
			fmt.Fprint(w, value)
		default:
			w.printByKind(v)
		}
	}
}

func isByte(t reflect.Type) bool { return t == reflect.TypeOf(byte(0)) }

// printsItself reports whether fmt would call a method of the type.
func printsItself(t reflect.Type) bool {
	switch reflect.Zero(t).Interface().(type) {
	case fmt.Stringer, fmt.Formatter, error:
		return true
	}
	return false
}

func hasItems(k reflect.Kind) bool { return k == reflect.Slice || k == reflect.Array }

func isList(t reflect.Type) bool { return hasItems(t.Kind()) && !printsItself(t) }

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
		w.printList(asSlice(v))
	case isBig(v.Type()):
		fmt.Fprint(w, addressable(v).Addr().Interface())
	default:
		fmt.Fprint(w, v.Interface())
	}
}

func (w *Writer) printList(list reflect.Value) {
	item := list.Type().Elem()
	hasRows := isList(item)
	switch kind := item.Kind(); {
	case isByte(item):
		w.Write(itemsOf[byte](list))
	case kind == reflect.Interface || printsItself(item):
		values := make([]any, list.Len())
		for i := range values {
			values[i] = list.Index(i).Interface()
		}
		w.print(values, true)
	case kind == reflect.Int:
		writeList(w, itemsOf[int](list))
	case kind == reflect.Int64:
		writeList(w, itemsOf[int64](list))
	case kind == reflect.Int32:
		writeList(w, itemsOf[int32](list))
	case kind == reflect.Uint32:
		writeList(w, itemsOf[uint32](list))
	default:
		for i := 0; i < list.Len(); i++ {
			if i > 0 {
				w.either(hasRows, "\n", " ")
			}
			w.printByKind(list.Index(i))
		}
	}
}

// asSlice returns a slice or an array as a slice.
func asSlice(v reflect.Value) reflect.Value {
	if v.Kind() == reflect.Slice {
		return v
	}
	return addressable(v).Slice(0, v.Len())
}

// addressable returns v, or a copy of it if it has no address.
func addressable(v reflect.Value) reflect.Value {
	if v.CanAddr() {
		return v
	}
	copied := reflect.New(v.Type()).Elem()
	copied.Set(v)
	return copied
}

// itemsOf views a slice as a []T. Its items must be integers of T's size.
func itemsOf[T any](slice reflect.Value) []T {
	return unsafe.Slice((*T)(slice.UnsafePointer()), slice.Len())
}
