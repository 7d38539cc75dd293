package main_test

import (
	"bufio"
	"bytes"
	"fmt"
	"go/parser"
	"go/token"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/tools/txtar"

	"github.com/nimsum/nimsum/internal/testutil"
)

func read(t *testing.T, path string) string {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

// Many judges take at most 64 KB, and the user's own code needs room too.
func TestTheTemplateLeavesRoom(t *testing.T) {
	if size := len(read(t, "main.go")); size > 38_000 {
		t.Errorf("it has %d bytes", size)
	}
}

// withPackage gives the packages the template's names.
const withPackage = `package main

import (
	"fmt"
	"os"

	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/solve/radix"
)

var (
	in  *fastio.Scanner
	out *fastio.Writer

	RadixSort, RadixOrder = radix.Sort[int], radix.Order[int]
)

func solve() {
}

func main() { fastio.Run(func(s *fastio.Scanner, w *fastio.Writer) { in, out = s, w; solve() }) }
`

// usualGlobals are what contestants declare.
const usualGlobals = `
const inf, mod, N, M = 1 << 29, 998244353, 1, 1
var n, m, k, a, b, s, t, buf, pos, size, cnt, ans, err, eof, cap, reader, writer, scanner, sc, rd, wr, stop, fail, flush int
var Writer, Run, unicode, unsafe, none, margin, bytes, binary, errors, io, sync, Margin, Place, View, fastPow int
type pair struct{}
func min(a, b int) int { if a < b { return a }; return b }
func max(a, b int) int { return a + b - min(a, b) }
func bits(v uint32) int { return len(strings.Replace(Sprintf("%b", v), "0", "", -1)) }
func next() int { return in.Int() } // the helper reads
func contents(name string) string { text, _ := ioutil.ReadFile(name); return string(text) }
type path []int
func (p path) String() string { return Sprint("path of ", len(p)) }
`

var (
	solveHead    = regexp.MustCompile(`(?m)^func solve\(.*\{$`)
	expectations = regexp.MustCompile(`(?m)^< (.*)\n([>!?]) ?(.*)\n`)
	repeats      = regexp.MustCompile(`(?s)(.)\{(\d+)\}`)
)

// fillIn makes a program that runs the case that its argument names.
func fillIn(template string, cases []txtar.File) string {
	body := "\nswitch os.Args[1] {\n"
	for _, c := range cases {
		body += fmt.Sprintf("case %q:\n%s", c.Name, expectations.ReplaceAll(c.Data, nil))
	}
	const imports = `"fmt"; "sort"; "math"; "math/big"; "io/ioutil"; "strings"; . "fmt"`
	head := solveHead.FindString(template)
	return strings.NewReplacer(`"fmt"`, imports, head, head+body+"}").Replace(template) + usualGlobals
}

func TestTemplateAndPackageAgree(t *testing.T) {
	if testing.Short() {
		t.Skip("builds programs")
	}
	cases := txtar.Parse([]byte(read(t, "testdata/cases.txt"))).Files
	check := func(name string, intSize int, build func(t *testing.T) string) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			program := build(t)
			for _, c := range cases {
				checkCase(t, program, c, intSize)
			}
			if out, status, _ := run(program, "", "panic"); out != "kept\n" || status != 2 {
				t.Errorf("a panic left %q, with status %d", out, status)
			}
			checkDialogue(t, exec.Command(program, "echo"), "a 1\n", "a 1\n", "b 2\r\n", "b 2\n")
			checkDialogue(t, exec.Command(program, "lines"), "a b\n", "[a b]\n", "\r\n", "[]\n")
			if out, status, _ := run(program, "3", "early-exit"); out != "NO\n" || status != 3 {
				t.Errorf("an exit left %q, with status %d", out, status)
			}
			checkDialogue(t, exec.Command(program, "times"), "1:02\n", "62\n", "0:07\r", "7\n")
			checkFailedOutput(t, program)
			if name != "package" {
				checkBlame(t, program)
			}
		})
	}
	source := fillIn(read(t, "main.go"), cases)
	for _, g := range testutil.GosSince(t, "go1.14") {
		check(g.Version, strconv.IntSize, func(t *testing.T) string { return g.Build(t, source) })
		if g != testutil.CurrentGo {
			check(g.Version+" 386", 32, func(t *testing.T) string { return g.Build(t, source, "GOARCH=386") })
		}
	}
	check("package", strconv.IntSize, func(t *testing.T) string {
		dir := t.TempDir()
		os.WriteFile(dir+"/main.go", []byte(fillIn(withPackage, cases)), 0o600)
		if out, err := exec.Command("go", "build", "-o", dir+"/main.exe", dir+"/main.go").CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
		return dir + "/main.exe"
	})
}

func run(program, input string, args ...string) (stdout string, status int, stderr string) {
	var out, errs bytes.Buffer
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = filepath.Dir(program), strings.NewReader(input), &out, &errs
	cmd.Run()
	return out.String(), cmd.ProcessState.ExitCode(), errs.String()
}

func checkCase(t *testing.T, program string, c txtar.File, intSize int) {
	for _, parts := range expectations.FindAllStringSubmatch(string(c.Data), -1) {
		input, _ := strconv.Unquote(parts[1])
		input = repeats.ReplaceAllStringFunc(input, func(match string) string {
			count, _ := strconv.Atoi(match[2 : len(match)-1])
			return strings.Repeat(match[:1], count)
		})
		want, _ := strconv.Unquote(parts[3])
		stops := parts[2] == "!" || parts[2] == "?" && intSize == 32
		if parts[2] == "?" && !stops {
			want = "true\n"
		}
		got, status, message := run(program, input, c.Name)
		if got != want || (status == 1) != stops || stops != strings.HasPrefix(message, "fastio: ") {
			t.Errorf("%s on %s: got %q, status %d, %q", c.Name, parts[1], got, status, message)
		}
	}
}

// checkFailedOutput gives a program an output that is open only for reading.
func checkFailedOutput(t *testing.T, program string) {
	readOnly, err := os.Open(program)
	if err != nil {
		t.Fatal(err)
	}
	defer readOnly.Close()
	for _, name := range []string{"printing", "much-output"} {
		var message bytes.Buffer
		cmd := exec.Command(program, name)
		cmd.Stdout, cmd.Stderr = readOnly, &message
		cmd.Run()
		if cmd.ProcessState.ExitCode() != 1 || !strings.HasPrefix(message.String(), "fastio: write") {
			t.Errorf("%s, on an output that fails: %v, %q", name, cmd.ProcessState, &message)
		}
	}
}

// checkBlame has each read of a case fail in turn. A comment marks each one's line.
func checkBlame(t *testing.T, program string) {
	source := read(t, filepath.Join(filepath.Dir(program), "main.go"))
	place := func(mark string) string {
		before, _, _ := strings.Cut(source, mark)
		return fmt.Sprint("main.go:", 1+strings.Count(before, "\n"))
	}
	for input, want := range map[string]string{
		"x":           place("// reads first"),
		"1":           place("// reads a list"),
		"1 2 3 y":     place("// the helper reads") + ", from " + place("// calls the helper"),
		"1 2 3 4 1e9": place("// reads a line"),
	} {
		_, status, message := run(program, input, "blame")
		if status != 1 || !strings.HasPrefix(message, "fastio: "+want+": ") {
			t.Errorf("%q: status %d and %q, want %s", input, status, message, want)
		}
	}
}

func TestTheTemplateKeepsItsNamesApartFromTheUsers(t *testing.T) {
	want := strings.Fields("RadixOrder RadixSort RunWith fmt in main os out reflect runtime solve strconv")
	parsed, err := parser.ParseFile(token.NewFileSet(), "main.go", nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	names := slices.Collect(maps.Keys(parsed.Scope.Objects))
	for _, spec := range parsed.Imports {
		if spec.Name == nil {
			names = append(names, strings.Trim(spec.Path.Value, `"`))
		} else {
			names = append(names, spec.Name.Name)
		}
	}
	names = slices.DeleteFunc(names, func(name string) bool { return strings.HasPrefix(name, "fastio") })
	if slices.Sort(names); !slices.Equal(names, want) {
		t.Errorf("it has the plain names %v", names)
	}
}

func TestReadingAtTheTopLevel(t *testing.T) {
	if testing.Short() {
		t.Skip("builds a program")
	}
	source := strings.Replace(read(t, "main.go"), "func solve() {", `var n = first(os.Stdin)
		var a = in.IntSlice(n)
		func first(*os.File) (n int) { fmt.Fscan(in, &n); return interface{ Int() int }(in).Int() - n }
		func solve() { out.Println(a)`, 1)
	program := testutil.GosSince(t, "go1.14")[0].Build(t, source)
	if got, _, message := run(program, "1 3 7 8"); got != "7 8\n" {
		t.Errorf("got %q, %s", got, message)
	}
	if _, status, message := run(program, "1 x"); status != 1 || !strings.Contains(message, `"x"`) {
		t.Errorf("got status %d, %s", status, message)
	}
}

// checkDialogue takes turns: it says a line, and waits for the one that must come back.
func checkDialogue(t *testing.T, cmd *exec.Cmd, lines ...string) {
	toProgram, _ := cmd.StdinPipe()
	fromProgram, _ := cmd.StdoutPipe()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	defer time.AfterFunc(time.Minute, func() { cmd.Process.Kill() }).Stop() // ends a deadlock
	for replies := bufio.NewReader(fromProgram); len(lines) > 0; lines = lines[2:] {
		toProgram.Write([]byte(lines[0]))
		if got, err := replies.ReadString('\n'); got != lines[1] {
			t.Errorf("after %q: got %q, %v", lines[0], got, err)
		}
	}
	toProgram.Close()
	if err := cmd.Wait(); err != nil {
		t.Error(err)
	}
}

func TestRecipesInTheDocs(t *testing.T) {
	if !testutil.SlowTestsWanted() {
		t.Skip("builds each recipe")
	}
	if testing.Short() || runtime.GOOS == "windows" {
		t.Skip("builds programs")
	}
	page, template := read(t, "../../docs/fastio.md"), read(t, "main.go")
	recipe := func(heading string) string {
		_, rest, _ := strings.Cut(page, "# "+heading+"\n")
		_, rest, _ = strings.Cut(rest, "```go\n")
		code, _, _ := strings.Cut(rest, "```")
		return code
	}
	paste := func(solve string) string {
		return testutil.CurrentGo.Build(t, strings.Replace(template, "func solve() {\n}\n", solve, 1))
	}
	first := paste(recipe("fastio"))
	if got, _, message := run(first, "2 3 2 9 4 1 5"); got != "2 9\n5 5\n" {
		t.Errorf("the first recipe: got %q, %s", got, message)
	}
	if _, _, message := run(first, "1 3 2"); message == "" || !strings.Contains(page, message) {
		t.Errorf("the page does not quote %q", message)
	}
	checkDialogue(t, exec.Command(paste(recipe("An interactive problem"))), "4\n", "? 2\n", "higher\n", "? 3\n", "no\n", "! 3\n")

	program := paste(recipe("Files"))
	dir := filepath.Dir(program)
	os.WriteFile(dir+"/input.txt", []byte("2 3"), 0o600)
	if run(program, ""); read(t, dir+"/output.txt") != "5\n" {
		t.Error("the recipe for files gave", read(t, dir+"/output.txt"))
	}
	os.Remove(dir + "/output.txt")
	os.WriteFile(dir+"/a.go", []byte(strings.Replace(strings.Replace(withPackage, `"fmt"`, "", 1), "func solve() {\n}\n", recipe("Files"), 1)), 0o600)
	if out, err := exec.Command("go", "build", "-o", program, dir+"/a.go").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	if run(program, "7 7"); read(t, dir+"/output.txt") != "5\n" {
		t.Error("with the package, the recipe for files gave", read(t, dir+"/output.txt"))
	}

	trimmed, err := exec.Command("go", "run", "../cmd/onefile", "-go", "1.14", filepath.Dir(first)+"/main.go").Output()
	if err != nil || len(trimmed) > 16_000 {
		t.Fatalf("the first recipe, trimmed, has %d bytes; %v", len(trimmed), err)
	}
	if _, _, message := run(testutil.GosSince(t, "go1.14")[0].Build(t, string(trimmed)), "1 3 2"); message == "" || !strings.Contains(page, message) {
		t.Errorf("trimmed, it says %q", message)
	}

	dir = filepath.Dir(paste("func solve() { out.IntLine(in.Int() + in.Int()) }\n"))
	os.WriteFile(dir+"/main_test.go", []byte(recipe("Testing solve")), 0o600)
	if out, err := testutil.CurrentGo.Command(dir, "test", "-v", "main.go", "main_test.go").CombinedOutput(); err != nil || !bytes.Contains(out, []byte("--- PASS")) {
		t.Errorf("the recipe for testing: %v\n%s", err, out)
	}

	os.WriteFile(dir+"/a.go", []byte(recipe("The package")), 0o600)
	withPackage := exec.Command("go", "run", dir+"/a.go")
	withPackage.Stdin = strings.NewReader("0")
	if out, err := withPackage.CombinedOutput(); string(out) != "NO\n" || err != nil {
		t.Errorf("the recipe for the package: %v\n%s", err, out)
	}
}
