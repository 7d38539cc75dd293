package bench

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/nimsum/nimsum/bench/internal/textbook"
	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/internal/codepath"
)

// itemCount is the length of each input here: too long for a branch predictor to learn.
const itemCount = 500_000

// integerKinds are the usual sizes of contest numbers.
var integerKinds = []struct {
	name string
	draw func(*rand.Rand) int64
}{
	{"short", func(r *rand.Rand) int64 { return r.Int64N([]int64{10, 100, 1000, 1e4}[r.IntN(4)]) }},
	{"9digit", func(r *rand.Rand) int64 { return r.Int64N(1e9) }},
	{"signed18", func(r *rand.Rand) int64 { return r.Int64N(2e18) - 1e18 }},
}

// items draws values on first use, and lays them out as one line of text.
func items[T int64 | float64 | string](name string, draw func(*rand.Rand) T) func() ([]T, []byte) {
	return sync.OnceValues(func() ([]T, []byte) {
		rng, values := rand.New(rand.NewPCG(1, 2)), make([]T, itemCount)
		for i := range values {
			values[i] = draw(rng)
		}
		return values, cached(name+" items", func() (text []byte) {
			for _, value := range values {
				text = fmt.Append(text, value, " ")
			}
			return append(text[:len(text)-1], '\n')
		})()
	})
}

// raceReaders times ways to fill a slice from text.
func raceReaders[T comparable](b *testing.B, input func() ([]T, []byte), impls ...impl[func(io.Reader, []T)]) {
	each(b, impls, func(b *testing.B, read func(io.Reader, []T)) {
		want, text := input()
		r, got := bytes.NewReader(text), make([]T, len(want))
		if read(r, got); !slices.Equal(got, want) {
			b.Fatal("wrong values")
		}
		measure(b, len(text), func() {
			r.Reset(text)
			read(r, got)
		})
	})
}

func fscan[T int64 | float64 | string](r io.Reader, dst []T) {
	in := bufio.NewReader(r)
	for i := range dst {
		if _, err := fmt.Fscan(in, &dst[i]); err != nil {
			panic(err)
		}
	}
}

// BenchmarkRead reads half a million values. For integers, impl=nimsum is one
// bulk read, impl=portable the same without assembly, and impl=single a call for each.
func BenchmarkRead(b *testing.B) {
	var in fastio.Scanner
	for _, kind := range integerKinds {
		b.Run("input="+kind.name, func(b *testing.B) {
			raceReaders(b, items(kind.name, kind.draw), integerReaders(&in)...)
		})
	}
	b.Run("input=floats", func(b *testing.B) {
		raceReaders(b, items("floats", func(r *rand.Rand) float64 { return float64(r.Int64N(2e9)-1e9) / 1e6 }), []impl[func(io.Reader, []float64)]{
			{"naive", func(r io.Reader, dst []float64) {
				in := textbook.NewScanner(r)
				for i := range dst {
					dst[i] = in.Float64()
				}
			}},
			{"fscan", fscan[float64]},
			{"nimsum", func(r io.Reader, dst []float64) {
				in.Reset(r)
				for i := range dst {
					dst[i] = in.Float64()
				}
			}},
		}...)
	})
	b.Run("input=words", benchmarkWords)
	b.Run("input=lines", benchmarkLines)
}

func integerReaders(in *fastio.Scanner) []impl[func(io.Reader, []int64)] {
	return []impl[func(io.Reader, []int64)]{
		{"naive", func(r io.Reader, dst []int64) {
			in := textbook.NewScanner(r)
			for i := range dst {
				dst[i] = in.Int64()
			}
		}},
		{"fscan", fscan[int64]},
		{"byteloop", func(r io.Reader, dst []int64) {
			next, _ := textbook.ByteLoop(r)
			for i := range dst {
				dst[i] = next()
			}
		}},
		{"single", func(r io.Reader, dst []int64) {
			in.Reset(r)
			for i := range dst {
				dst[i] = in.Int64()
			}
		}},
		{"portable", func(r io.Reader, dst []int64) {
			defer codepath.Use(codepath.Portable)()
			in.Reset(r)
			in.Int64s(dst)
		}},
		{"nimsum", func(r io.Reader, dst []int64) {
			in.Reset(r)
			in.Int64s(dst)
		}},
	}
}

// BenchmarkLength reads half a million numbers below each power of ten, beside the byte loop
// that contestants write.
func BenchmarkLength(b *testing.B) {
	readers := slices.DeleteFunc(integerReaders(new(fastio.Scanner)), func(r impl[func(io.Reader, []int64)]) bool {
		return r.name == "naive" || r.name == "fscan" || r.name == "single"
	})
	for _, digits := range []int{1, 2, 4, 6, 9, 12, 18} {
		name, limit := fmt.Sprint("digits=", digits), int64(math.Pow10(digits))
		b.Run(name, func(b *testing.B) {
			raceReaders(b, items(name, func(r *rand.Rand) int64 { return r.Int64N(limit) }), readers...)
		})
	}
}

func benchmarkLines(b *testing.B) {
	const sentence = "the quick brown fox jumps over the lazy dog"
	lines := items("lines", func(r *rand.Rand) string { return sentence[r.IntN(len(sentence)):] + "\n" })
	var in fastio.Scanner
	raceReaders(b, sync.OnceValues(func() ([]string, []byte) {
		_, text := lines()
		return strings.Split(string(text), "\n")[:itemCount], text
	}), []impl[func(io.Reader, []string)]{
		{"naive", func(r io.Reader, dst []string) {
			in := bufio.NewScanner(r)
			for i := range dst {
				in.Scan()
				dst[i] = in.Text()
			}
		}},
		{"nimsum", func(r io.Reader, dst []string) {
			in.Reset(r)
			for i := range dst {
				dst[i] = in.Line()
			}
		}},
	}...)
}

// benchmarkWords keeps each word's length. The scanners lend the word; Fscan cannot.
func benchmarkWords(b *testing.B) {
	words := items("words", func(r *rand.Rand) string { return "abcdefghijklmnopqrst"[r.IntN(20):] })
	lengths := sync.OnceValues(func() (lengths []int, text []byte) {
		all, text := words()
		for _, word := range all {
			lengths = append(lengths, len(word))
		}
		return lengths, text
	})
	var in fastio.Scanner
	raceReaders(b, lengths, []impl[func(io.Reader, []int)]{
		{"naive", func(r io.Reader, dst []int) {
			in := textbook.NewScanner(r)
			for i := 0; in.Scan(); i++ {
				dst[i] = len(in.Bytes())
			}
		}},
		{"fscan", func(r io.Reader, dst []int) {
			in, word := bufio.NewReader(r), ""
			for i := range dst {
				fmt.Fscan(in, &word)
				dst[i] = len(word)
			}
		}},
		{"nimsum", func(r io.Reader, dst []int) {
			in.Reset(r)
			for i := range dst {
				dst[i] = len(in.Token())
			}
		}},
	}...)
}

// BenchmarkWrite writes half a million integers on one line.
func BenchmarkWrite(b *testing.B) {
	buffered, out := bufio.NewWriterSize(nil, 64<<10), fastio.NewWriter(nil)
	separator := func(i int) byte {
		if i == itemCount-1 {
			return '\n'
		}
		return ' '
	}
	impls := []impl[func(io.Writer, []int64)]{
		{"naive", func(w io.Writer, values []int64) {
			buffered.Reset(w)
			for i, v := range values {
				buffered.Write(append(strconv.AppendInt(buffered.AvailableBuffer(), v, 10), separator(i)))
			}
			buffered.Flush()
		}},
		{"single", func(w io.Writer, values []int64) {
			out.Reset(w)
			for i, v := range values {
				out.Int64(v)
				out.WriteByte(separator(i))
			}
			out.Flush()
		}},
		{"nimsum", func(w io.Writer, values []int64) {
			out.Reset(w)
			out.Int64s(values)
			out.Flush()
		}},
	}
	for _, kind := range integerKinds {
		input := items(kind.name, kind.draw)
		b.Run("output="+kind.name, func(b *testing.B) {
			each(b, impls, func(b *testing.B, write func(io.Writer, []int64)) {
				values, want := input()
				var got bytes.Buffer
				if write(&got, values); !bytes.Equal(got.Bytes(), want) {
					b.Fatal("wrong text")
				}
				measure(b, len(want), func() { write(io.Discard, values) })
			})
		})
	}
}

// BenchmarkPrintln prints half a million integers of each kind: as one slice, and one a call.
func BenchmarkPrintln(b *testing.B) {
	type named uint32
	b.Run("kind=int", printKind[int])
	b.Run("kind=int32", printKind[int32])
	b.Run("kind=named", printKind[named])
}

func printKind[T ~int | ~int32 | ~uint32](b *testing.B) {
	out := fastio.NewWriter(nil)
	each(b, []impl[func([]T)]{
		{"single", func(values []T) {
			for _, v := range values {
				out.Println(v)
			}
		}},
		{"nimsum", func(values []T) { out.Println(values) }},
	}, func(b *testing.B, write func([]T)) {
		numbers, want := items("9digit", integerKinds[1].draw)()
		values := make([]T, len(numbers))
		for i, v := range numbers {
			values[i] = T(v)
		}
		printAll := func(_ io.Reader, w io.Writer) { out.Reset(w); write(values); out.Flush() }
		if got := output(printAll, nil); !bytes.Equal(bytes.ReplaceAll(got[:len(got)-1], []byte("\n"), []byte(" ")), want[:len(want)-1]) {
			b.Fatal("wrong text")
		}
		measure(b, len(want), func() { printAll(nil, io.Discard) })
	})
}
