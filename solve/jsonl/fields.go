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
	object  *fastjson.Object
	omitted [][]byte // what the line's outline has left out of each member
	asked   []member
	text    []byte // of the latest number, as it was written
	list    longList
}

type member struct {
	key   string
	value *fastjson.Value
	long  []byte // the value's text, if the outline has left it out
}

// maxKeys is more than any problem has. It keeps an outline short.
const maxKeys = 16

var errMissing = errors.New("is missing")

func tooManyKeys(count int) error {
	return fmt.Errorf("the object has %d keys, more than any problem", count)
}

func (f *fields) reset(object *fastjson.Object, omitted [][]byte) {
	f.object = object
	f.omitted = omitted
	f.asked = f.asked[:0]
}

// find returns the value of a key, or nil. If the outline has emptied the value, long is its text.
func (f *fields) find(key string) (value *fastjson.Value, long []byte) {
	for i := len(f.asked) - 1; i >= 0; i-- {
		if m := &f.asked[i]; m.key == key {
			return m.value, m.long
		}
	}
	value = f.object.Get(key)
	if value == nil {
		return nil, nil
	}
	if len(f.omitted) > 0 {
		i := 0
		f.object.Visit(func(_ []byte, visited *fastjson.Value) {
			if visited == value && i < len(f.omitted) {
				long = f.omitted[i]
			}
			i++
		})
	}
	f.asked = append(f.asked, member{key, value, long})
	return value, long
}

func (f *fields) take(key string) *fastjson.Value {
	value, _ := f.find(key)
	return value
}

// unasked returns a key that is there twice, or nil, and the quoted keys that nothing has asked for.
func (f *fields) unasked() (repeated []byte, keys []string) {
	if len(f.asked) == f.object.Len() {
		return nil, nil
	}
	seen := map[string]bool{}
	f.object.Visit(func(key []byte, _ *fastjson.Value) {
		if seen[string(key)] {
			repeated = append([]byte{}, key...)
		}
		seen[string(key)] = true
		asked := slices.ContainsFunc(f.asked, func(m member) bool { return m.key == string(key) })
		if !asked {
			keys = append(keys, fmt.Sprintf("%.40q", key))
		}
	})
	return repeated, keys
}

func (f *fields) Has(name string) bool { return f.take(name) != nil }

func (f *fields) Number(name string) (int64, error) { return f.integer(f.take(name)) }

func (f *fields) Word(name string) ([]byte, error) { return word(f.take(name)) }

func (f *fields) Count(list string) (int64, error) {
	value, long := f.find(list)
	count := len(value.GetArray())
	if long != nil {
		count = countItems(long)
	}
	return int64(count), expect(value, fastjson.TypeArray, "a list")
}

// items returns at least one and at most most items, from an index on. Count must have
// accepted the list.
func (f *fields) items(list string, from, most int) (items []*fastjson.Value, err error) {
	if value, long := f.find(list); long == nil {
		items = value.GetArray()[from:]
	} else {
		items, err = f.list.from(long, from)
	}
	return items[:min(len(items), most)], err
}

func (f *fields) Uint32s(list string, from int, dst []uint32) (int, error) {
	f.text = slices.Grow(f.text[:0], 16)
	scratch := f.text
	items, err := f.items(list, from, len(dst))
	for n, item := range items {
		if item.Type() == fastjson.TypeNumber {
			if v, ok := plainNumber(item.MarshalTo(scratch)); ok {
				dst[n] = v
				continue
			}
		}
		dst[n], err = f.unsigned(item)
		if err != nil {
			return stopAt(n, err)
		}
	}
	return len(items), err
}

// stopAt ends a batch at a bad item, after n good ones. The error waits until the item starts a
// batch, so the caller checks the earlier items first, wherever a long list has been cut.
func stopAt(n int, err error) (int, error) {
	if n > 0 {
		return n, nil
	}
	return 0, err
}

// plainNumber takes the usual number: up to nine digits, the first not zero.
func plainNumber(text []byte) (v uint32, ok bool) {
	for _, c := range text {
		digit := c - '0'
		if digit > 9 {
			return 0, false
		}
		v = 10*v + uint32(digit)
	}
	return v, len(text) <= 9 && text[0] != '0'
}

func (f *fields) Int64s(list string, from int, dst []int64) (int, error) {
	return fill(f, list, from, dst, f.integer)
}

func (f *fields) Words(list string, from int, dst [][]byte) (int, error) {
	return fill(f, list, from, dst, word)
}

func (f *fields) Pairs(list string, from int, dst []uint32) (n int, err error) {
	pairs, err := f.items(list, from/2, len(dst))
	skipped := from % 2 // 1 if the first number of pairs[0] has been read already
	for ; n < min(len(dst), 2*len(pairs)-skipped); n++ {
		pair := pairs[(skipped+n)/2].GetArray()
		if len(pair) != 2 {
			return stopAt(n, errors.New("is not in a pair such as [1,2]"))
		}
		dst[n], err = f.unsigned(pair[(skipped+n)%2])
		if err != nil {
			return stopAt(n, err)
		}
	}
	return n, err
}

// Decimal gives the number as it was written, because fastjson's floats are inexact.
func (f *fields) Decimal(list string, index int) ([]byte, error) {
	items, err := f.items(list, index, 1)
	if err != nil {
		return nil, err
	}
	value := items[0]
	f.text = value.MarshalTo(f.text[:0])
	return f.text, cmp.Or(expect(value, fastjson.TypeNumber, "a number"), validate(f.text))
}

func fill[T int64 | []byte](f *fields, list string, from int, dst []T, convert func(*fastjson.Value) (T, error)) (n int, err error) {
	items, err := f.items(list, from, len(dst))
	for ; n < len(items); n++ {
		dst[n], err = convert(items[n])
		if err != nil {
			return stopAt(n, err)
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
	digits := bytes.TrimPrefix(f.text, []byte("-"))
	leadingZero := len(digits) > 1 && digits[0] == '0'
	if err != nil || leadingZero {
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
	if value == nil {
		return errMissing
	}
	if value.Type() == want {
		return nil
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
