package main

import (
	"bytes"
	"flag"
	"go/format"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the template")

const (
	templatePath    = "../../template/main.go"
	templateHeader  = "// Generated from nimsum's package fastio (licence: MIT-0).\n// Copy this file and fill in solve.\n\n"
	templateProgram = `package main

import "github.com/nimsum/nimsum/fastio"

func solve(in *fastio.Scanner, out *fastio.Writer) {
}

func main() { fastio.Run(solve) }
`
)

// The template has every exported name but these, which serve libraries.
var notInTemplate = []string{"Uint32Batch", "Int64Batch", "TokenBatch", "Position", "Buffered", "Reset"}

// These files hold the interface, so they come before the others.
var lastToFirst = []string{"error.go", "writer.go", "scanner.go", "print.go", "format.go", "token.go", "text.go", "float.go", "integer.go", "run.go"}

var (
	comments      = regexp.MustCompile(`(?m)(?:^\t*//.*\n)+(.*)| +// .*`)
	exported      = regexp.MustCompile(`^(func (\(\w+ \*?[A-Z]\w*\) )?|type )[A-Z]`)
	firstSentence = regexp.MustCompile(`(?s)^.*?\.\s`)
)

// abridge keeps, of the library's comments, only the first sentence on each
// of fastio's exported names, unless it is too short to say more than the name.
func abridge(source []byte) []byte {
	program, library, _ := strings.Cut(string(source), " ----\n")
	_, program, _ = strings.Cut(program, "\n\n")
	library, internals, _ := strings.Cut(library, "// ---- ")
	internals = comments.ReplaceAllString("// "+internals, "$1")
	return []byte(templateHeader + program + " ----\n" + comments.ReplaceAllStringFunc(library, func(match string) string {
		next := comments.FindStringSubmatch(match)[1]
		if next, _, _ = strings.Cut(next, " //"); exported.MatchString(next) {
			if doc := strings.TrimSpace(firstSentence.FindString(match)); len(strings.Fields(doc)) > 5 {
				return doc + "\n" + next
			}
		}
		return next
	}) + internals)
}

// makeTemplate bundles all of fastio.
func makeTemplate(t *testing.T) []byte {
	p, err := load("-", strings.NewReader(templateProgram))
	if err != nil {
		t.Fatal(err)
	}
	// The interface comes first, and then the packages under it.
	slices.Reverse(p.libraries())
	fastio := p.libraries()[0]
	slices.SortStableFunc(fastio.files, func(a, b *file) int {
		place := func(f *file) int { return slices.Index(lastToFirst, filepath.Base(p.fset.File(f.Pos()).Name())) }
		return place(b) - place(a)
	})
	var roots []*unit
	for u := range allUnits(fastio) {
		if name := u.objects[0]; name.Exported() && !slices.Contains(notInTemplate, name.Name()) {
			roots = append(roots, u)
		}
	}
	p.keepReachable(roots...)
	source, err := p.print(p.chooseNames(func(warning string) { t.Error(warning) }))
	if err != nil {
		t.Fatal(err)
	}
	if source, err = format.Source(abridge(source)); err != nil {
		t.Fatal(err)
	}
	if err := p.check(source, "go1.18"); err != nil {
		t.Fatal(err)
	}
	return source
}

func TestTemplateIsCurrent(t *testing.T) {
	want := makeTemplate(t)
	if *update {
		if err := os.WriteFile(templatePath, want, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got, _ := os.ReadFile(templatePath); !bytes.Equal(bytes.ReplaceAll(got, []byte("\r"), nil), want) {
		t.Error("the template is stale; run: go generate ./fastio")
	}
	if len(want) > 24_000 {
		t.Errorf("the template has %d bytes, over 24 KB", len(want))
	}
}
