// Maketemplate writes the full template, which is all of fastio that a contestant
// needs in one file. "go generate ./fastio" runs it.
//
//	maketemplate FILE
package main

import (
	"bytes"
	_ "embed"
	"errors"
	"fmt"
	"go/format"
	"go/token"
	"go/types"
	"os"
	"path"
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
	// The bundle is made of this program, and then its main is replaced by usersPart and entry.
	program = `package main

import (
	"fmt"
	"os"
	"runtime"

	_ "` + fastioPath + `"
)

` + placeholder
	placeholder = "func main() { fmt.Fprintln(os.Stderr, runtime.Version()) }\n" // for the imports that entry needs

	usersPart = `func solve() {
}

func main() { Run(solve) }

var (
	in  *Scanner
	out *Writer
)

`
	fastioPath = "github.com/nimsum/nimsum/fastio"
)

// entry is the template's own Run and RunWith. The package has no globals for them to set.
//
//go:embed entry.go.txt
var entry string

// forLibraries are the exported names that a contestant can do without.
var forLibraries = []string{"Uint32Batch", "Int64Batch", "TokenBatch", "Position", "Buffered", "Reset"}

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
		Go: "go1.18", Keep: isForContestants, Rename: nameInTemplate, NoComments: true, NoLines: true, FirstFiles: interfaceFiles,
		Warn: func(message string) { warnings = errors.Join(warnings, errors.New(message)) },
	})
	if err != nil || warnings != nil {
		return nil, errors.Join(err, warnings)
	}
	_, code, _ := bytes.Cut(source, []byte("\n\n")) // the bundle's own header
	code = bytes.ReplaceAll(code, []byte("github.com/nimsum/"), nil)
	code = bytes.Replace(code, []byte(placeholder), []byte(usersPart+entry), 1)
	return format.Source(append([]byte(header), code...))
}

func isForContestants(declared types.Object) bool {
	isReplaced := declared.Name() == "Run"
	return declared.Pkg().Path() == fastioPath && declared.Exported() && !isReplaced && !slices.Contains(forLibraries, declared.Name())
}

// plainImports keep their names, in both templates. Nobody calls a variable by one of them.
var plainImports = []string{"fmt", "os", "reflect", "runtime", "strconv"}

// nameInTemplate gives a prefix to all that the docs do not offer, so that it cannot clash
// with the user's own names.
func nameInTemplate(importPath, name string) string {
	isOffered := importPath == fastioPath && token.IsExported(name) && name != "RunWith"
	switch {
	case isOffered, name == "privateLender": // an embedded field has the name of its type
		return name
	case name != "":
		return prefixed(name)
	case slices.Contains(plainImports, importPath):
		return importPath
	case importPath == "io" || importPath == "unicode/utf8":
		return prefixed(strings.ToUpper(path.Base(importPath)))
	}
	return prefixed(path.Base(importPath))
}

func prefixed(name string) string { return "fastio" + strings.ToUpper(name[:1]) + name[1:] }
