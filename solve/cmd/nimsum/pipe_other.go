//go:build !linux

package main

import "os"

func growPipe(*os.File) {}
