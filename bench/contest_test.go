package bench

import (
	"cmp"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/nimsum/nimsum/internal/codepath"
	"github.com/nimsum/nimsum/internal/solution"
)

const contestLines, contestCells = 1_000_000, 200_000

// contestTasks give the first line of an input, and draw the others.
var contestTasks = []struct {
	name, head string
	line       func(r *rand.Rand) string
}{
	{"sum", fmt.Sprintln(contestLines), func(r *rand.Rand) string { return fmt.Sprintln(r.IntN(1e9), r.IntN(1e9)) }},
	{"edges", fmt.Sprintln(contestCells, contestLines), func(r *rand.Rand) string {
		return fmt.Sprintln(r.IntN(contestCells), r.IntN(contestCells), r.IntN(1e9))
	}},
	{"queries", fmt.Sprintln(contestCells, contestLines), func(r *rand.Rand) string {
		if r.IntN(2) == 0 {
			return fmt.Sprintln("get", r.IntN(contestCells))
		}
		return fmt.Sprintln("set", r.IntN(contestCells), r.IntN(2e9)-1e9)
	}},
}

// BenchmarkContest is fastio as it is really used: one value a call, with output between.
// Each row is a whole process, because a template is a whole program.
func BenchmarkContest(b *testing.B) {
	dir := cmp.Or(cacheDir, b.TempDir())
	for _, task := range contestTasks {
		b.Run("task="+task.name, func(b *testing.B) {
			run := func(b *testing.B, template, impl string, stdout io.Writer) (size int64) {
				path := made(b, dir, task.name+".txt", func(path string) error {
					rng, text := rand.New(rand.NewPCG(1, 2)), []byte(task.head)
					for range contestLines {
						text = append(text, task.line(rng)...)
					}
					return os.WriteFile(path, text, 0o600)
				})
				input, _ := os.Open(path)
				defer input.Close()
				cmd := exec.Command(contestProgram(b, dir, template), task.name, impl)
				if cmd.Stdin, cmd.Stdout = input, stdout; cmd.Run() != nil {
					b.Fatal(cmd, " failed")
				}
				size, _ = input.Seek(0, io.SeekEnd)
				return size
			}
			var want []byte
			each(b, []impl[string]{
				{"naive", ""}, {"fscan", ""}, {"byteloop", ""}, {"small", "template/small"}, {"template", "template"}, {"nimsum", ""},
			}, func(b *testing.B, template string) {
				_, name, _ := strings.Cut(b.Name(), "/impl=")
				answer := func(template, impl string) []byte {
					return output(func(_ io.Reader, w io.Writer) { b.SetBytes(run(b, template, impl, w)) }, nil)
				}
				if want == nil {
					want = cached(task.name+" answer", func() []byte { return answer("", "naive") })()
				}
				var got []byte
				if name == "fscan" { // it takes seconds, so the timed run is also the checked one
					for b.Loop() {
						got = answer(template, name)
					}
				} else {
					got = answer(template, name)
					for b.Loop() {
						run(b, template, name, nil)
					}
				}
				if err := solution.Compare(got, want); err != nil {
					b.Fatal("wrong answer: ", err)
				}
				record(b, 0)
			})
		})
	}
}

// made returns the path of a file in dir, which it has create write on first use.
func made(b *testing.B, dir, name string, create func(path string) error) string {
	path := filepath.Join(dir, name)
	if _, err := os.Stat(path); err != nil {
		if err := create(path); err != nil {
			b.Fatal(err)
		}
	}
	return path
}

var solveHead = regexp.MustCompile(`(?m)^func solve\(.*\{`)

// contestProgram builds internal/contest, or else a template with the same solve.
func contestProgram(b *testing.B, dir, template string) string {
	return made(b, dir, "contest-"+filepath.Base(template)+".exe", func(path string) error {
		source := "./internal/contest"
		if template != "" {
			solve, _ := os.ReadFile("internal/contest/solve.go")
			body := strings.TrimSuffix(strings.TrimSpace(solveHead.Split(string(solve), 2)[1]), "}")
			text, _ := os.ReadFile("../fastio/" + template + "/main.go")
			source = path + ".go"
			if err := os.WriteFile(source, solveHead.ReplaceAll(text, []byte("$0\n"+body)), 0o600); err != nil {
				return err
			}
		}
		if out, err := exec.Command("go", "build", "-tags="+buildTags(), "-o", path, source).CombinedOutput(); err != nil {
			return fmt.Errorf("%w\n%s", err, out)
		}
		return nil
	})
}

// buildTags leaves the kernels out if this benchmark has none.
func buildTags() string {
	if len(codepath.All()) == 1 {
		return "purego"
	}
	return ""
}
