package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/nimsum/nimsum/internal/testutil"
	"github.com/nimsum/nimsum/solve/judge"
)

const root = "../../.."

// TestMain acts as the command if it is called by that name, which spares a build.
func TestMain(m *testing.M) {
	if filepath.Base(os.Args[0]) == "nimsum" {
		main()
	}
	m.Run()
}

// install puts nimsum first on the PATH, and for the slow tests, onefile too.
func install(t *testing.T) {
	if testing.Short() {
		t.Skip("runs the commands")
	}
	bin := t.TempDir()
	t.Setenv("PATH", bin+string(os.PathListSeparator)+os.Getenv("PATH"))
	if testutil.SlowTestsWanted() {
		execute(t, root, "", nil, "go", "build", "-o", bin, "./solve/cmd/nimsum", "./fastio/cmd/onefile")
		return
	}
	self, err := os.Executable()
	if err == nil {
		err = os.Symlink(self, filepath.Join(bin, "nimsum"))
	}
	if err != nil {
		t.Fatal(err)
	}
}

func execute(t *testing.T, dir, input string, env []string, args ...string) string {
	t.Helper()
	var stderr bytes.Buffer
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Dir, cmd.Stdin, cmd.Stderr = dir, strings.NewReader(input), &stderr
	cmd.Env = append(cmd.Environ(), env...)
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v: %v\n%s", args, err, &stderr)
	}
	return string(out)
}

func write(t *testing.T, path, text string) {
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

var (
	transcripts = regexp.MustCompile("(?s)```console\n(.*?)```")
	namedFiles  = regexp.MustCompile("(?s)```\\w+ (\\S+)\n(.*?)```")
	endsInError = regexp.MustCompile(`(?m)^(nimsum|onefile): .*\n\z`)
	costs       = regexp.MustCompile(`(?m)^(Slowest|Peak memory): .*| +\d+ ms .* MB$`) // which differ from run to run
	commands    = regexp.MustCompile(`(?m)^\$ (.*)\n((?:[^$\n].*\n|\n)*)`)
)

func TestCommandsInTheDocs(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the commands are for a Unix shell")
	}
	install(t)
	pages, _ := filepath.Glob(root + "/docs/*.md")
	ran := 0
	for _, page := range append(pages, root+"/README.md") {
		text, _ := os.ReadFile(page)
		dir := root
		for i, file := range namedFiles.FindAllStringSubmatch(string(text), -1) {
			if i == 0 {
				dir = t.TempDir()
			}
			write(t, filepath.Join(dir, file[1]), file[2])
		}
		for _, transcript := range transcripts.FindAllStringSubmatch(string(text), -1) {
			for _, command := range commands.FindAllStringSubmatch(transcript[1], -1) {
				if strings.Contains(command[1], "onefile") && !testutil.SlowTestsWanted() {
					continue
				}
				checkQuoted(t, dir, command[1], command[2])
				ran++
			}
		}
	}
	if ran < len(judge.Problems()) {
		t.Errorf("found only %d commands", ran)
	}
}

// checkQuoted runs a command from the docs. It must fail, with status 1, exactly if the
// output that is quoted ends in an error message.
func checkQuoted(t *testing.T, dir, command, want string) {
	t.Helper()
	wantStatus := 0
	if endsInError.MatchString(want) {
		wantStatus = 1
	}
	cmd := exec.Command("sh", "-c", command)
	cmd.Dir = dir
	got, err := cmd.CombinedOutput()
	if costs.ReplaceAllString(string(got), "") != costs.ReplaceAllString(want, "") || cmd.ProcessState.ExitCode() != wantStatus {
		t.Errorf("%s\ngot %v and:\n%swant status %d and:\n%s", command, err, got, wantStatus, want)
	}
}

func TestTheREADMEsFirstCommands(t *testing.T) {
	if runtime.GOOS == "windows" || testing.Short() {
		t.Skip("builds the command, in a Unix shell")
	}
	text, _ := os.ReadFile(root + "/README.md")
	_, block, _ := strings.Cut(string(text), "```sh\n")
	block, _, _ = strings.Cut(block, "\n```")
	commands := strings.Split(block, "\n")
	if len(commands) != 3 {
		t.Fatalf("found %q", commands)
	}
	checkQuoted(t, root, commands[0], "Bob will win\nGeorgia will win\n")
	// The other two would run this test again, so go only says what it would do.
	dryRun := []string{"GOFLAGS=-n " + os.Getenv("GOFLAGS")}
	for i, want := range []string{"judge.test", "-test.bench=."} {
		if plan := execute(t, root, "", dryRun, "sh", "-c", "exec 2>&1; "+commands[1+i]); !strings.Contains(plan, want) {
			t.Errorf("%s would not run %s", commands[1+i], want)
		}
	}
}

// buildForJudges builds a file with the oldest Go at hand that has generics, and returns
// the programs that can run here.
func buildForJudges(t *testing.T, source string) []string {
	g := testutil.GosSince(t, "go1.18")[0]
	if g == testutil.CurrentGo {
		return []string{g.Build(t, source)}
	}
	g.Build(t, source, "GOOS=windows")
	return []string{g.Build(t, source), g.Build(t, source, "GOARCH=386")}
}

func TestSubmissions(t *testing.T) {
	if !testutil.SlowTestsWanted() {
		t.Skip("bundles and builds each submission")
	}
	install(t)
	for _, p := range judge.Problems() {
		source := execute(t, t.TempDir(), nimsum("", "source", p.Name).stdout, nil, "onefile", "-")
		if len(source) > 56_000 || strings.Contains(source, "CF317D") != (p.Name == "cf317d") {
			t.Errorf("%s: %d bytes, or the wrong problems", p.Name, len(source))
		}
		if strings.Contains(source, "chan ") || strings.Contains(source, "answerChunk") {
			t.Errorf("%s: the submission has the main loop", p.Name)
		}
		checkOnJudges(t, p.Name, source)
	}
}

// A contestant's own code needs room too.
func TestABundleThatSortsLeavesRoom(t *testing.T) {
	if !testutil.SlowTestsWanted() {
		t.Skip("bundles a program")
	}
	install(t)
	source := execute(t, t.TempDir(), `package main
		import ("github.com/nimsum/nimsum/fastio"; "github.com/nimsum/nimsum/solve/radix")
		func main() { fastio.Run(func(in *fastio.Scanner, out *fastio.Writer) {
			keys := in.IntSlice(in.Int())
			radix.Sort(keys)
			out.Println(keys)
		}) }`, nil, "onefile", "-")
	if len(source) > 45_000 {
		t.Errorf("it has %d bytes", len(source))
	}
}

// staircase is what a contestant might write between the braces of solve.
const staircase = `
	for boards := in.Int(); boards > 0; boards-- {
		cells := append(in.IntSlice(in.Int()), 0)
		sort.Ints(cells)
		sum := 0
		for i := len(cells) - 1; i > 0; i -= 2 {
			sum ^= cells[i] - cells[i-1] - 1
		}
		out.Println(map[bool]string{true: "Georgia", false: "Bob"}[sum != 0], "will win")
	}
	in.End()
`

func checkOnJudges(t *testing.T, problem, source string) {
	p, _ := judge.Find(problem)
	input, output := testutil.ExampleIn(p.Help())
	all := []judgeCase{{Name: "example", Input: input, Output: output}}
	if os.Getenv("NIMSUM_CASES") != "" {
		all = append(all, loadCases(t, p.Name)...)
	}
	for _, program := range buildForJudges(t, source) {
		for _, c := range all {
			if got := execute(t, "", c.Input, nil, program); !sameAnswer(got, c.Output) {
				t.Errorf("%s on %s: got %.200q", program, c.Name, got)
			}
		}
	}
}

func TestFreshModule(t *testing.T) {
	if !testutil.SlowTestsWanted() {
		t.Skip("builds a module of its own")
	}
	install(t)
	dir := t.TempDir()
	checkout, _ := filepath.Abs(root)
	const module = "github.com/nimsum/nimsum"
	sums, _ := os.ReadFile(root + "/go.sum")
	write(t, filepath.Join(dir, "go.sum"), string(sums))
	write(t, filepath.Join(dir, "main.go"), `package main; import ("sort"; "`+module+`/fastio")
		func main() { fastio.Run(func(in *fastio.Scanner, out *fastio.Writer) {`+staircase+`}) }`)
	execute(t, dir, "", nil, "go", "mod", "init", "contest")
	execute(t, dir, "", nil, "go", "mod", "edit", "-require", module+"@v0.0.0", "-replace", module+"="+checkout)
	if got := execute(t, dir, "1 1 2", nil, "go", "run", "-mod=mod", "."); got != "Georgia will win\n" {
		t.Errorf("unbundled: got %q", got)
	}
	checkOnJudges(t, "poj1704", execute(t, dir, "", nil, "onefile", "."))
}
