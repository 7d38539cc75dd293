package bundle

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"golang.org/x/tools/go/packages"
)

// stdinName is what messages call a program that came from standard input.
const stdinName = "stdin.go"

// locate returns the folder whose module resolves the program's imports, and the
// patterns that name the program there.
func locate(target string, stdin io.Reader) (dir string, patterns []string, cleanUp func(), err error) {
	dir, cleanUp = ".", func() {}
	if target == "-" {
		temp, err := os.MkdirTemp("", "onefile")
		if err != nil {
			return "", nil, nil, err
		}
		cleanUp, patterns = func() { os.RemoveAll(temp) }, []string{filepath.Join(temp, stdinName)}
		text, err := io.ReadAll(stdin)
		if err = errors.Join(err, os.WriteFile(patterns[0], text, 0o600)); err != nil {
			cleanUp()
			return "", nil, nil, err
		}
	} else if info, err := os.Stat(target); err != nil {
		return "", nil, nil, err
	} else if dir, _ = filepath.Abs(target); info.IsDir() {
		patterns = []string{"."}
	} else if filepath.Ext(target) != ".go" {
		return "", nil, nil, fmt.Errorf("%s is not a .go file; to bundle it anyway, pipe it into onefile -", target)
	} else {
		dir, patterns = filepath.Dir(dir), []string{dir}
	}

	// Outside a module, imports come from the source that onefile was built from.
	goMod, _ := exec.Command("go", "-C", dir, "env", "GOMOD").Output()
	if !strings.HasSuffix(strings.TrimSpace(string(goMod)), "go.mod") {
		if patterns[0] == "." {
			config := &packages.Config{Mode: packages.NeedFiles, Dir: dir, BuildFlags: judgeFlags, Env: judgeEnv("CGO_ENABLED=1", "GO111MODULE=off")}
			found, err := packages.Load(config, ".")
			if err != nil || len(found) == 0 {
				return "", nil, nil, cmp.Or(err, errors.New("the go command finds no package there"))
			}
			patterns = found[0].GoFiles
		}
		if len(patterns) == 0 {
			return "", nil, nil, fmt.Errorf("%s has no Go files", target)
		}
		if _, self, _, _ := runtime.Caller(0); exists(self) {
			dir = filepath.Dir(self)
		}
	}
	return dir, patterns, cleanUp, nil
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
