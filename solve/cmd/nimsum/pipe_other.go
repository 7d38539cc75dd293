//go:build !linux

package main

import (
	"bufio"
	"io"
	"os"
)

func growPipe(*os.File) {}

func pollable(in *bufio.Reader, _ *os.File) io.Reader { return in }
