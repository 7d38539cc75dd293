// Byhand does the jobs of its parent folder as a practised contestant would without fastio:
// with an unchecked loop over bytes, strconv, bufio and package slices.
package main

import (
	"bufio"
	"bytes"
	"cmp"
	"os"
	"slices"
	"strconv"
)

var (
	input    [64 << 10]byte
	pos, end int
	token    []byte
	out      = bufio.NewWriterSize(os.Stdout, 64<<10)
)

// readByte returns 0 at the end of the input.
func readByte() byte {
	if pos == end {
		pos = 0
		end, _ = os.Stdin.Read(input[:])
		if end == 0 {
			return 0
		}
	}
	c := input[pos]
	pos++
	return c
}

func readInt() int {
	c, isNegative := readByte(), false
	for ; c < '0' && c != 0; c = readByte() {
		isNegative = c == '-'
	}
	value := 0
	for ; c >= '0'; c = readByte() {
		value = value*10 + int(c-'0')
	}
	if isNegative {
		return -value
	}
	return value
}

func readToken() []byte {
	token = token[:0]
	for c := readByte(); c > ' ' || c != 0 && len(token) == 0; c = readByte() {
		if c > ' ' {
			token = append(token, c)
		}
	}
	return token
}

func readInts(n int) []int {
	list := make([]int, n)
	for i := range list {
		list[i] = readInt()
	}
	return list
}

func writeInt(v int, after byte) {
	text := strconv.AppendInt(out.AvailableBuffer(), int64(v), 10)
	out.Write(append(text, after))
}

func main() {
	defer out.Flush()
	n := readInt()
	switch os.Args[1] {
	case "sums", "long-sums", "println":
		for ; n > 0; n-- {
			writeInt(readInt()+readInt(), '\n')
		}
	case "array":
		xor := 0
		for _, v := range readInts(n) {
			xor ^= v
		}
		writeInt(xor, '\n')
	case "edges":
		reversed := make([][2]int, n)
		for i := range reversed {
			from, to := readInt(), readInt()
			reversed[i] = [2]int{to, from}
		}
		for _, edge := range reversed {
			writeInt(edge[0], ' ')
			writeInt(edge[1], '\n')
		}
	case "words":
		words := make([]string, n)
		for i := range words {
			words[i] = string(readToken())
		}
		out.WriteString(words[n/2])
	case "grid":
		rows := make([][]byte, n)
		for i := range rows {
			rows[i] = bytes.Clone(readToken())
		}
		for _, row := range rows {
			out.Write(row)
			out.WriteByte('\n')
		}
	case "floats":
		for ; n > 0; n-- {
			v, _ := strconv.ParseFloat(string(readToken()), 64)
			text := strconv.AppendFloat(out.AvailableBuffer(), v/7, 'f', 9, 64)
			out.Write(append(text, '\n'))
		}
	case "sort":
		list := readInts(n)
		slices.Sort(list)
		for _, v := range list {
			writeInt(v, ' ')
		}
	case "order":
		writeOrder(n)
	}
}

func writeOrder(n int) {
	type item struct{ key, index int }
	items := make([]item, n)
	for i := range items {
		items[i] = item{readInt(), i}
	}
	slices.SortFunc(items, func(a, b item) int {
		if a.key == b.key {
			return a.index - b.index
		}
		return cmp.Compare(a.key, b.key)
	})
	for _, it := range items {
		writeInt(it.index, ' ')
	}
}
