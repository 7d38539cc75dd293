package fastio

import (
	"bytes"
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"unsafe"

	"github.com/nimsum/nimsum/internal/decode"
	"github.com/nimsum/nimsum/internal/interval"
)

// Scan is fmt.Fscan: it reads into pointers, and fills slices in place. It takes
// integers, floats and strings of any type, big.Int, and slices, arrays and structs of
// these, unexported fields included. A []byte behind a pointer or inside another
// value gets a word. A number that does not fit its target is a bad read.
func (s *Scanner) Scan(targets ...any) {
	for i, target := range targets {
		if number, _ := target.(*int); number != nil {
			*number = s.Int()
		} else if v := reflect.ValueOf(target); v.Kind() == reflect.Slice {
			s.scanList(v)
		} else if v.Kind() == reflect.Pointer && !v.IsNil() {
			s.scanInto(v.Elem())
		} else {
			s.fail(nil, fmt.Errorf("cannot scan into argument %d; pass a pointer", i+1), "")
		}
	}
}

// scanInto reads into a value that can be set.
func (s *Scanner) scanInto(v reflect.Value) {
	switch t, kind := v.Type(), v.Kind(); {
	case v.CanInt() || v.CanUint():
		var one [1]int64
		s.sizedInts(one[:], t.Bits(), v.CanInt())
		if v.CanInt() {
			v.SetInt(one[0])
		} else {
			v.SetUint(uint64(one[0]))
		}
	case kind == reflect.Float64:
		v.SetFloat(s.Float64())
	case kind == reflect.Float32:
		v.SetFloat(s.parseFloat(s.token("a number"), 32))
	case kind == reflect.String:
		v.SetString(s.Word())
	case kind == reflect.Slice && isByte(t.Elem()):
		v.SetBytes(s.Bytes())
	case hasItems(kind):
		s.scanList(v.Slice(0, v.Len()))
	case isBigInt(v.Addr().Interface()):
		s.scanBigInt(v)
	case kind == reflect.Pointer && isBigInt(v.Interface()):
		if v.IsNil() {
			v.Set(reflect.New(t.Elem()))
		}
		s.scanBigInt(v.Elem())
	case kind == reflect.Struct && !isBig(v.Addr().Interface()):
		for i := 0; i < v.NumField(); i++ {
			s.scanInto(fieldOf(v, i))
		}
	default:
		s.fail(nil, fmt.Errorf("cannot scan into a value of kind %s", kind), "")
	}
}

func (s *Scanner) scanList(list reflect.Value) {
	item := list.Type().Elem()
	switch zero := reflect.Zero(item); {
	case !zero.CanInt() && !zero.CanUint():
		for i := 0; i < list.Len(); i++ {
			s.scanInto(list.Index(i))
		}
	case item.Size() == 1:
		scanIntegers(s, itemsOf[int8](list), zero.CanInt())
	case item.Size() == 2:
		scanIntegers(s, itemsOf[int16](list), zero.CanInt())
	case item.Size() == 4:
		scanIntegers(s, itemsOf[int32](list), zero.CanInt())
	default:
		s.sizedInts(itemsOf[int64](list), 64, zero.CanInt())
	}
}

// scanIntegers fills dst, which stands for unsigned integers unless signed is set.
func scanIntegers[T int8 | int16 | int32](s *Scanner, dst []T, signed bool) {
	var space [256]int64
	for len(dst) > 0 {
		batch := space[:interval.Min(len(space), len(dst))]
		s.sizedInts(batch, 8*int(unsafe.Sizeof(dst[0])), signed)
		for i, value := range batch {
			dst[i] = T(value)
		}
		dst = dst[len(batch):]
	}
}

// sizedInts reads integers that must fit in so many bits. It decodes them in bulk, and
// goes through a batch again, one by one, if some number in it may not fit.
func (s *Scanner) sizedInts(dst []int64, size int, signed bool) {
	s.follow()
	var bias uint64 // added to a number that fits, it leaves no bit above size
	if signed {
		bias = 1 << (size - 1)
	}
	for len(dst) > 0 {
		n, next := decode.Bulk(dst, s.buf[:s.end], s.pos, s.scratch)
		var all uint64
		for _, value := range dst[:n] {
			all |= uint64(value) + bias
		}
		allFit := n > 0 && all>>size == 0
		if allFit && (signed || bytes.IndexByte(s.buf[s.pos:next], '-') < 0) {
			s.mark, s.pos = s.pos, next
			dst = dst[n:]
			continue
		}
		for i := 0; i == 0 || i < n; i++ { // at least once, for a token that Bulk has declined
			dst[0] = int64(s.parseInteger(size, signed))
			dst = dst[1:]
		}
	}
}

func (s *Scanner) scanBigInt(v reflect.Value) {
	token := s.token("an integer")
	text := string(token)
	_, err := fmt.Sscanf(text, "%d", v.Addr().Interface())
	// Sscanf alone would stop at a stray byte, and take the digits before it.
	if err != nil || strings.Trim(text[1:], "0123456789") != "" {
		v.Set(reflect.Zero(v.Type()))
		s.fail(token, strconv.ErrSyntax, "an integer")
	}
}
