package main

import (
	"bufio"
	"io"
	"os"

	"golang.org/x/text/encoding/unicode"

	"github.com/nimsum/nimsum/internal/stream"
)

// withInput calls do with the named file or standard input, as UTF-8.
func (c console) withInput(files []string, do func(in io.Reader) error) error {
	in := c.stdin
	if len(files) > 0 && files[0] != "-" {
		file, err := os.Open(files[0])
		if err != nil {
			return err
		}
		defer file.Close()
		in = file
	}
	file, isOSFile := in.(*os.File)
	if isOSFile {
		growPipe(file)
	}
	in = decodeUTF16(in)
	if buffered, ok := in.(*bufio.Reader); ok && isOSFile {
		in = pollable(buffered, file)
	}
	return do(in)
}

// decodeUTF16 converts input that has a UTF-16 byte order mark, as Windows
// PowerShell saves it. Other input bypasses the decoder, whose copying would
// cost it much of its speed, and a file stays a file.
func decodeUTF16(in io.Reader) io.Reader {
	file, peeker := stream.AsFile(in), bufio.NewReader(in)
	mark, err := peeker.Peek(2)
	if err != nil { // Peek has consumed the error; at a terminal it would not come again
		return io.MultiReader(io.LimitReader(peeker, int64(len(mark))), failingReader{err})
	}
	if string(mark) == "\xff\xfe" || string(mark) == "\xfe\xff" {
		return unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM).NewDecoder().Reader(peeker)
	}
	if file != nil {
		if _, err := file.Seek(-int64(peeker.Buffered()), io.SeekCurrent); err == nil {
			return file
		}
	}
	return peeker
}

type failingReader struct{ err error }

func (r failingReader) Read([]byte) (int, error) { return 0, r.err }
