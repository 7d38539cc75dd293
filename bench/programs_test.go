package bench

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/nimsum/nimsum/internal/codepath"
)

// scratchDir holds the programs and their files. Under the lab, it lasts from round to round.
var scratchDir = cacheDir

func scratchPath(name string) string { return filepath.Join(scratchDir, url.QueryEscape(name)) }

func must(b *testing.B, err error) {
	if err != nil {
		b.Fatal(err)
	}
}

func readFile(b *testing.B, path string) []byte {
	content, err := os.ReadFile(path)
	must(b, err)
	return content
}

// made returns the path of a file, which it has create write on first use.
func made(b *testing.B, name string, create func(path string) error) string {
	path := scratchPath(name)
	if _, err := os.Stat(path); err != nil {
		must(b, create(path))
	}
	return path
}

// madeOf is made, for a file of that content.
func madeOf(b *testing.B, name string, content func() []byte) string {
	return made(b, name, func(path string) error { return os.WriteFile(path, content(), 0o600) })
}

func execute(b *testing.B, args ...string) []byte {
	out, err := exec.Command(args[0], args[1:]...).Output()
	if failure, ok := errors.AsType[*exec.ExitError](err); ok {
		err = fmt.Errorf("%v: %w\n%s", args, err, failure.Stderr)
	}
	must(b, err)
	return out
}

// buildTags leaves the kernels out if this benchmark has none.
func buildTags() string {
	if len(codepath.All()) == 1 {
		return "purego"
	}
	return ""
}

// built returns the path of one of the programs that are timed.
func built(b *testing.B, name string) string {
	return made(b, name+".exe", func(path string) error {
		source, tags := "", buildTags()
		switch name {
		case "cin", "vqsort", "vqsort-shared":
			execute(b, cppCommand(name, path)...)
			return nil
		case "nimsum":
			source = "../solve/cmd/nimsum"
		case "purego":
			source, tags = "../solve/cmd/nimsum", "purego"
		case "bundle":
			program := madeOf(b, "poj1704.go", func() []byte { return execute(b, built(b, "nimsum"), "source", "poj1704") })
			source = madeOf(b, "bundle.go", func() []byte { return execute(b, "go", "run", "../fastio/cmd/onefile", program) })
		case "template":
			source = madeOf(b, "template.go", func() []byte { return pastedJobs(b) })
		case "naive", "floor":
			source = "./rivals/" + name
		case "byhand":
			source = "./internal/contest/byhand"
		default:
			source = "./internal/" + name
		}
		execute(b, "go", "build", "-tags="+tags, "-o", path, source)
		return nil
	})
}

var solveHead = regexp.MustCompile(`(?m)^func solve\(\) \{`)

// pastedJobs returns the template, with the solve of internal/contest.
func pastedJobs(b *testing.B) []byte {
	body := solveHead.Split(string(readFile(b, "internal/contest/jobs.go")), 2)[1]
	body = strings.TrimSuffix(strings.TrimSpace(body), "}")
	return solveHead.ReplaceAll(readFile(b, "../fastio/template/main.go"), []byte("$0\n"+body))
}

// cppCommand links statically, as judges do, which more than halves a program's start-up.
// Highway's shared library is built too, because on some processors it sorts faster.
func cppCommand(name, path string) []string {
	highway := os.Getenv("HIGHWAY")
	source, shared := strings.CutSuffix(name, "-shared")
	args := []string{cmp.Or(os.Getenv("CXX"), "g++"), "-std=c++17", "-O3", "-march=native", "-I" + highway + "/include", "-o", path, "rivals/" + source + ".cpp"}
	if shared {
		return append(args, "-L"+highway+"/lib", "-Wl,-rpath,"+highway+"/lib", "-Wl,--allow-shlib-undefined", "-lhwy_contrib", "-lhwy")
	}
	// Without this, Highway uses a store that AMD runs in microcode, and is five times slower.
	if cpus, _ := os.ReadFile("/proc/cpuinfo"); strings.Contains(string(cpus), "AuthenticAMD") {
		args = append(args, "-DHWY_WANT_AVX3_ZEN4")
	}
	return append(args, "-static", "-DVQSORT_ONLY_STATIC")
}
