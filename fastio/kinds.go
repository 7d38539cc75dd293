package fastio

import (
	"fmt"
	"reflect"
	"unsafe"
)

// These are what Scan and Print need of reflection.

func isByte(t reflect.Type) bool { return t == reflect.TypeOf(byte(0)) }

func hasItems(k reflect.Kind) bool { return k == reflect.Slice || k == reflect.Array }

// isRow reports whether the type prints as several values.
func isRow(t reflect.Type) bool {
	isRecord := t.Kind() == reflect.Struct && !isBig(reflect.New(t).Interface())
	return (isRecord || hasItems(t.Kind())) && !printsItself(t)
}

// printsItself reports whether fmt would call a method of the type.
func printsItself(t reflect.Type) bool {
	switch reflect.Zero(t).Interface().(type) {
	case fmt.Stringer, fmt.Formatter, error:
		return true
	}
	return false
}

// isBig knows the numbers of math/big by their methods, which spares every program the import.
func isBig(pointer any) bool {
	_, ok := pointer.(interface {
		fmt.Scanner
		Sign() int
	})
	return ok
}

func isBigInt(pointer any) bool {
	_, hasBits := pointer.(interface{ BitLen() int })
	return hasBits && isBig(pointer)
}

// fieldOf reaches a field through its address, which works even if it is unexported.
func fieldOf(v reflect.Value, i int) reflect.Value {
	field := v.Field(i)
	return reflect.NewAt(field.Type(), unsafe.Pointer(field.UnsafeAddr())).Elem()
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
