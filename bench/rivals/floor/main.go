// Floor only reads its input: the least that a solver in Go could do.
package main

import "os"

func main() {
	var chunk [64 << 10]byte
	for n := 1; n > 0; {
		n, _ = os.Stdin.Read(chunk[:])
	}
}
