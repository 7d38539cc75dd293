package jsonl

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/valyala/fastjson"
)

// fields is a line's object, as a record.Source. It notes which keys are asked for.
type fields struct {
	members []member
	text    []byte // of the latest number, as it was written
}

type member struct {
	key   []byte
	value *fastjson.Value
	taken bool
}

// maxKeys is more than any problem has. It keeps the search for repeats short.
const maxKeys = 16

var errMissing = errors.New("is missing")

func (f *fields) reset(object *fastjson.Object) (err error) {
	f.members = f.members[:0]
	if object.Len() > maxKeys {
		return fmt.Errorf("the object has %d keys, more than any problem", object.Len())
	}
	object.Visit(func(key []byte, value *fastjson.Value) {
		for _, earlier := range f.members {
			if string(earlier.key) == string(key) {
				err = fmt.Errorf("repeated key %.40q", key)
			}
		}
		f.members = append(f.members, member{key: key, value: value})
	})
	return err
}

// take returns the value of a key, or nil.
func (f *fields) take(key string) *fastjson.Value {
	for i := range f.members {
		if m := &f.members[i]; string(m.key) == key {
			m.taken = true
			return m.value
		}
	}
	return nil
}

// unknown returns a key that nothing has asked for, or nil.
func (f *fields) unknown() []byte {
	for _, m := range f.members {
		if !m.taken {
			return append([]byte{}, m.key...)
		}
	}
	return nil
}

func (f *fields) Has(name string) bool { return f.take(name) != nil }

func (f *fields) Number(name string) (int64, error) { return f.integer(f.take(name)) }

func (f *fields) Word(name string) ([]byte, error) { return word(f.take(name)) }

func (f *fields) Count(list string) (int64, error) {
	value := f.take(list)
	return int64(len(value.GetArray())), expect(value, fastjson.TypeArray, "a list")
}

// items returns a list that Count has vouched for.
func (f *fields) items(list string) []*fastjson.Value { return f.take(list).GetArray() }

func (f *fields) Uint32s(list string, from int, dst []uint32) (n int, err error) {
	f.text = slices.Grow(f.text[:0], 16)
	scratch := f.text
	for n, item := range f.items(list)[from:][:len(dst)] {
		if item.Type() == fastjson.TypeNumber {
			if v, ok := plainNumber(item.MarshalTo(scratch)); ok {
				dst[n] = v
				continue
			}
		}
		if dst[n], err = f.unsigned(item); err != nil {
			return n, err
		}
	}
	return len(dst), nil
}

// plainNumber takes the usual number: up to nine digits, the first not zero.
func plainNumber(text []byte) (v uint32, ok bool) {
	for _, c := range text {
		if c -= '0'; c > 9 {
			return 0, false
		}
		v = 10*v + uint32(c)
	}
	return v, len(text) <= 9 && text[0] != '0'
}

func (f *fields) Int64s(list string, from int, dst []int64) (int, error) {
	return fill(dst, f.items(list)[from:], f.integer)
}

func (f *fields) Words(list string, from int, dst [][]byte) (int, error) {
	return fill(dst, f.items(list)[from:], word)
}

func (f *fields) Pairs(list string, from int, dst []uint32) (n int, err error) {
	for pairs := f.items(list); n < len(dst); n++ {
		pair := pairs[(from+n)/2].GetArray()
		if len(pair) != 2 {
			return n, errors.New("is not in a pair such as [1,2]")
		}
		if dst[n], err = f.unsigned(pair[(from+n)%2]); err != nil {
			return n, err
		}
	}
	return n, nil
}

// Decimal gives the number as it was written, because fastjson's floats are inexact.
func (f *fields) Decimal(list string, index int) ([]byte, error) {
	value := f.items(list)[index]
	f.text = value.MarshalTo(f.text[:0])
	return f.text, cmp.Or(expect(value, fastjson.TypeNumber, "a number"), validate(f.text))
}

func fill[T int64 | []byte](dst []T, items []*fastjson.Value, convert func(*fastjson.Value) (T, error)) (n int, err error) {
	for ; n < len(dst); n++ {
		if dst[n], err = convert(items[n]); err != nil {
			break
		}
	}
	return n, err
}

func (f *fields) integer(value *fastjson.Value) (int64, error) {
	if err := expect(value, fastjson.TypeNumber, "a whole number"); err != nil {
		return 0, err
	}
	v, err := value.Int64()
	f.text = value.MarshalTo(f.text[:0])
	if digits := bytes.TrimPrefix(f.text, []byte("-")); err != nil || len(digits) > 1 && digits[0] == '0' {
		return 0, fmt.Errorf("is %.40s, not a whole number of 64 bits", value)
	}
	return v, nil
}

func (f *fields) unsigned(value *fastjson.Value) (uint32, error) {
	v, err := f.integer(value)
	if v < 0 || v > math.MaxUint32 {
		return 0, fmt.Errorf("is %d, which is negative or above 2^32-1", v)
	}
	return uint32(v), err
}

func word(value *fastjson.Value) ([]byte, error) {
	return value.GetStringBytes(), expect(value, fastjson.TypeString, "a string")
}

func expect(value *fastjson.Value, want fastjson.Type, wanted string) error {
	if value != nil && value.Type() == want {
		return nil
	} else if value == nil {
		return errMissing
	}
	return fmt.Errorf("is %s, not %s", kindOf(value), wanted)
}

func kindOf(value *fastjson.Value) string {
	switch kind := value.Type(); kind {
	case fastjson.TypeArray:
		return "a list"
	case fastjson.TypeObject:
		return "an object"
	case fastjson.TypeNumber, fastjson.TypeString:
		return "a " + kind.String()
	default:
		return kind.String()
	}
}
