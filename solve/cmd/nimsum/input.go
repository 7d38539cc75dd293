package main

import (
	"bufio"
	"io"
	"io/fs"
	"os"

	"golang.org/x/text/encoding/unicode"

	"github.com/nimsum/nimsum/fastio"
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
	out := fastio.NewWriter(c.stdout)
	if !modeOf(in).IsRegular() {
		in = flushingReader{in, out}
	}
	return do(decodeUTF16(in), out)
}

// modeOf returns the mode of a stream that is a file, and otherwise ModeIrregular.
func modeOf(stream io.Reader) fs.FileMode {
	if file, ok := stream.(*os.File); ok {
		if info, err := file.Stat(); err == nil {
			return info.Mode()
		}
	}
	return fs.ModeIrregular
}

// A flushingReader shows the answers so far before it waits for more input.
type flushingReader struct {
	in  io.Reader
	out *fastio.Writer
}

func (r flushingReader) Read(p []byte) (int, error) {
	if err := r.out.Flush(); err != nil {
		return 0, err
	}
	return r.in.Read(p)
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
