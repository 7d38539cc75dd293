package record

import "strconv"

// A Writer builds JSON, member by member. Its methods return it, so that calls
// can be chained. Keys, texts and words must need no escaping.
type Writer struct{ JSON []byte }

// Item is the key of an item in a list, which has none.
const Item = ""

// Key starts a member, or an item, whose value the caller appends.
func (w *Writer) Key(key string) *Writer {
	text := w.JSON
	if n := len(text); n > 0 && text[n-1] != '{' && text[n-1] != '[' {
		text = append(text, ',')
	}
	if key != Item {
		// Three statements would make callers too costly to inline.
		text = append(append(append(text, '"'), key...), '"', ':')
	}
	w.JSON = text
	return w
}

func (w *Writer) add(c byte) *Writer {
	w.JSON = append(w.JSON, c)
	return w
}

// Open starts an object.
func (w *Writer) Open(key string) *Writer { return w.Key(key).add('{') }

// Close ends an object.
func (w *Writer) Close() *Writer { return w.add('}') }

// OpenList starts an array.
func (w *Writer) OpenList(key string) *Writer { return w.Key(key).add('[') }

// CloseList ends an array.
func (w *Writer) CloseList() *Writer { return w.add(']') }

// Int adds a number.
func (w *Writer) Int(key string, v int64) *Writer {
	w.JSON = strconv.AppendInt(w.Key(key).JSON, v, 10)
	return w
}

// Index adds an index that counts from 0, as one that counts from 1.
func (w *Writer) Index(key string, i int) *Writer { return w.Int(key, int64(i)+1) }

// Chance adds a probability, to eight decimals.
func (w *Writer) Chance(key string, p float64) *Writer {
	w.JSON = strconv.AppendFloat(w.Key(key).JSON, p, 'f', 8, 64)
	return w
}

// Text adds a string.
func (w *Writer) Text(key, text string) *Writer {
	w.JSON = append(w.Key(key).add('"').JSON, text...)
	return w.add('"')
}

// Word is Text for bytes.
func (w *Writer) Word(key string, word []byte) *Writer {
	w.JSON = append(w.Key(key).add('"').JSON, word...)
	return w.add('"')
}

// Letter is Text for one byte.
func (w *Writer) Letter(key string, c byte) *Writer { return w.Key(key).add('"').add(c).add('"') }

// Winner says which player wins.
func (w *Writer) Winner(firstWins bool) *Writer {
	if firstWins {
		return w.Text("winner", "first")
	}
	return w.Text("winner", "second")
}
