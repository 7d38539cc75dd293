// Package record is how package judge takes a position's fields from any format,
// and gives a result as JSON.
package record

// A Source supplies the values of a position, unchecked. An error that is not a
// *fastio.ReadError must read well after the value's name, as "is missing" does.
type Source interface {
	// Number returns the named number.
	Number(name string) (int64, error)
	// Count returns the length of the named list.
	Count(list string) (int64, error)
	// Uint32s stores items of the list, from index from on, in dst. It returns
	// how many: at least one, unless there is an error.
	Uint32s(list string, from int, dst []uint32) (int, error)
	// Int64s is Uint32s for signed numbers.
	Int64s(list string, from int, dst []int64) (int, error)
	// Pairs is Uint32s for a list of pairs, counting each as two items.
	Pairs(list string, from int, dst []uint32) (int, error)
	// Words is Uint32s for words, which are borrowed until the next call.
	Words(list string, from int, dst [][]byte) (int, error)
	// Word returns the named word, borrowed likewise.
	Word(name string) ([]byte, error)
	// Decimal returns the text of a list's item, a number that may have a fraction.
	Decimal(list string, index int) ([]byte, error)
	// Has reports whether a field that may be left out is there.
	Has(name string) bool
}

// A Reporter solves positions of one problem.
type Reporter interface {
	// Report reads one position from fields, and adds its result to out.
	Report(fields Source, out *Writer) error
	// IsSeries reports whether the problem's text starts with a count of positions.
	IsSeries() bool
}

// An Inventor is a Source that makes its values up, and so is told their limits first.
type Inventor interface {
	Source
	Expect(Limits)
}

// Limits bound the values that are asked for next.
type Limits struct {
	Low, High int64
	Less      int64 // by how much the count in the text falls short of a list's length
}
