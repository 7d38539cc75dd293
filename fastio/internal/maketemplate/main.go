// Maketemplate writes the full template, which is all of fastio that a contestant
// needs in one file. "go generate ./fastio" runs it.
//
//	maketemplate FILE
package main

import (
	"bytes"
	"errors"
	"fmt"
	"go/types"
	"os"
	"slices"
	"strings"

	"github.com/nimsum/nimsum/fastio/internal/bundle"
)

const (
	// The list of calls stands in for the library's comments, which would take too much room.
	header = `// Generated from nimsum's fastio (licence: MIT-0). Fill in solve.
// in:  Int Int64 Uint64 Float64 Word Bytes Byte Line, IntSlice Int64Slice Grid,
//      Scan, More MoreOnLine MoreLines End
// out: Print Println Printf YESNO YesNo, Int Ints Float64

`
	program = `package main

import "github.com/nimsum/nimsum/fastio"

func solve(in *fastio.Scanner, out *fastio.Writer) {
}

func main() { fastio.Run(solve) }
`
)

// forLibraries are the exported names that a contestant can do without.
var forLibraries = []string{"Uint32Batch", "Int64Batch", "TokenBatch", "Position", "Buffered", "Reset", "Lend", "AcceptMinusZero"}

// interfaceFiles hold the everyday calls, so they come before the others.
var interfaceFiles = []string{"run.go", "integer.go", "slices.go", "float.go", "text.go", "line.go", "print.go", "format.go", "scan.go"}

func main() {
	source, err := template()
	if err == nil {
		err = os.WriteFile(os.Args[1], source, 0o644)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "maketemplate:", err)
		os.Exit(1)
	}
}

func template() ([]byte, error) {
	var warnings error
	source, err := bundle.Bundle("-", strings.NewReader(program), bundle.Options{
		Go: "go1.18", Keep: isForContestants, NoComments: true, NoLines: true, FirstFiles: interfaceFiles,
		Warn: func(message string) { warnings = errors.Join(warnings, errors.New(message)) },
	})
	_, code, _ := bytes.Cut(source, []byte("\n\n"))
	code = bytes.ReplaceAll(code, []byte("github.com/nimsum/"), nil)
	return append([]byte(header), code...), errors.Join(err, warnings)
}

func isForContestants(declared types.Object) bool {
	return declared.Pkg().Name() == "fastio" && declared.Exported() && !slices.Contains(forLibraries, declared.Name())
}
