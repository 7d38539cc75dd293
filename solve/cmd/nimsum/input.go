package main

import (
	"bufio"
	"io"
	"os"

	"golang.org/x/text/encoding/unicode"

	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/internal/stream"
)

// filter calls do with the named file or standard input, as UTF-8, and with a
// Writer for standard output.
func (c console) filter(files []string, do func(in io.Reader, out *fastio.Writer) error) error {
	in := c.stdin
	if len(files) > 0 && files[0] != "-" {
		file, err := os.Open(files[0])
		if err != nil {
			return err
		}
		defer file.Close()
		in = file
	}
	if file, ok := in.(*os.File); ok {
		growPipe(file)
	}
	out := fastio.NewWriter(c.stdout)
	if stream.AsFile(in) == nil {
		in = &stream.FlushFirst{In: in, Out: out}
	}
	return do(decodeUTF16(in), out)
}

// decodeUTF16 converts input that has a UTF-16 byte order mark, as Windows
// PowerShell saves it. Other input bypasses the decoder, whose copying would
// cost it much of its speed.
func decodeUTF16(in io.Reader) io.Reader {
	peeker := bufio.NewReader(in)
	mark, err := peeker.Peek(2)
	if err != nil { // Peek has consumed the error; at a terminal it would not come again
		return io.MultiReader(io.LimitReader(peeker, int64(len(mark))), failingReader{err})
	}
	if string(mark) == "\xff\xfe" || string(mark) == "\xfe\xff" {
		return unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM).NewDecoder().Reader(peeker)
	}
	return peeker
}

type failingReader struct{ err error }

func (r failingReader) Read([]byte) (int, error) { return 0, r.err }
