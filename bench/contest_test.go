package bench

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/nimsum/nimsum/internal/codepath"
	"github.com/nimsum/nimsum/internal/solution"
)

// contestJobs each read a count, and then that many lines.
var contestJobs = []struct {
	name  string
	lines int
	line  func(r *rand.Rand) string
}{
	{"sums", 500_000, func(r *rand.Rand) string { return fmt.Sprint(r.IntN(1e9), r.IntN(1e9)) }},
	{"long-sums", 500_000, func(r *rand.Rand) string { return fmt.Sprint(r.Int64N(2e18)-1e18, r.Int64N(1e18)) }},
	{"println", 500_000, func(r *rand.Rand) string { return fmt.Sprint(r.IntN(1e5), r.IntN(1e5)) }},
	{"array", 2_000_000, func(r *rand.Rand) string { return strconv.Itoa(r.IntN(1e6)) }},
	{"edges", 500_000, func(r *rand.Rand) string { return fmt.Sprint(r.IntN(2e5), r.IntN(2e5)) }},
	{"words", 500_000, func(r *rand.Rand) string { return "abcdefghijklmnopqrst"[r.IntN(20):] }},
	{"grid", 3000, func(r *rand.Rand) string { return strings.Repeat([]string{"..#", ".##"}[r.IntN(2)], 1000) }},
	{"floats", 500_000, func(r *rand.Rand) string { return fmt.Sprintf("%.3f", 1+1e4*r.Float64()) }},
	{"sort", 500_000, func(r *rand.Rand) string { return strconv.Itoa(r.IntN(2e9) - 1e9) }},
	{"order", 500_000, func(r *rand.Rand) string { return strconv.Itoa(r.IntN(1e9)) }},
}

// BenchmarkContest holds the template and the packages beside hand-written Go, on everyday
// jobs. Each row is a whole process, because the template is a whole program.
func BenchmarkContest(b *testing.B) {
	dir := cmp.Or(cacheDir, b.TempDir())
	programs := []impl[string]{{"byteloop", "byhand"}, {"template", "template"}, {"nimsum", "contest"}}
	for _, job := range contestJobs {
		writeInput := func(path string) error {
			rng, text := rand.New(rand.NewPCG(1, 2)), fmt.Appendln(nil, job.lines)
			for range job.lines {
				text = fmt.Appendln(text, job.line(rng))
			}
			return os.WriteFile(path, text, 0o600)
		}
		run := func(b *testing.B, program string, stdout io.Writer) {
			input, _ := os.Open(made(b, dir, job.name+".txt", writeInput))
			defer input.Close()
			cmd := exec.Command(contestProgram(b, dir, program), job.name)
			cmd.Stdin, cmd.Stdout = input, stdout
			if err := cmd.Run(); err != nil {
				b.Fatal(cmd, ": ", err)
			}
			size, _ := input.Seek(0, io.SeekEnd)
			b.SetBytes(size)
		}
		b.Run("job="+job.name, func(b *testing.B) {
			each(b, programs, func(b *testing.B, program string) {
				made(b, dir, job.name+"-"+program+".checked", func(path string) error {
					var got, want bytes.Buffer
					run(b, program, &got)
					run(b, "byhand", &want)
					if err := solution.Compare(got.Bytes(), want.Bytes()); err != nil {
						return fmt.Errorf("wrong answer: %w", err)
					}
					return os.WriteFile(path, nil, 0o600)
				})
				for b.Loop() {
					run(b, program, nil)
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

// contestProgram builds internal/contest, its twin byhand, or the template with the same solve.
func contestProgram(b *testing.B, dir, program string) string {
	return made(b, dir, program+".exe", func(path string) error {
		source := "./internal/contest"
		if program == "byhand" {
			source += "/byhand"
		}
		if program == "template" {
			solve, _ := os.ReadFile("internal/contest/jobs.go")
			body := strings.TrimSuffix(strings.TrimSpace(solveHead.Split(string(solve), 2)[1]), "}")
			text, _ := os.ReadFile("../fastio/template/main.go")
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
