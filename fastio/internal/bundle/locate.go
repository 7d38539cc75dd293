package bundle

import (
	"errors"
	"fmt"
	"go/build"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
)

// stdinName is what messages call a program that came from standard input.
const stdinName = "stdin.go"

// locate returns the folder whose module resolves the program's imports, and the
// patterns that name the program there.
func (o Options) locate(target string, stdin io.Reader) (dir string, patterns []string, cleanUp func(), err error) {
	pattern := ""
	cleanUp = func() {}
	if target == "-" {
		dir = "."
		pattern, cleanUp, err = saveStdin(stdin)
	} else {
		dir, pattern, err = splitTarget(target)
	}
	if err != nil {
		return "", nil, nil, err
	}
	patterns = []string{pattern}
	if isInModule(dir) {
		return dir, patterns, cleanUp, nil
	}

	// Outside a module, imports come from the source that onefile was built from.
	if pattern == "." {
		folder, err := o.readFolder(dir)
		var noFiles *build.NoGoError
		if errors.As(err, &noFiles) {
			return "", nil, nil, fmt.Errorf("%s has no Go files", target)
		} else if err != nil {
			return "", nil, nil, err
		}
		patterns = inFolder(folder, folder.GoFiles, folder.CgoFiles)
	}
	if _, self, _, _ := runtime.Caller(0); exists(self) {
		dir = filepath.Dir(self)
	}
	return dir, patterns, cleanUp, nil
}

// saveStdin copies the program to a temporary file, which cleanUp removes.
func saveStdin(stdin io.Reader) (path string, cleanUp func(), err error) {
	text, err := io.ReadAll(stdin)
	if err != nil {
		return "", nil, err
	}
	dir, err := os.MkdirTemp("", "onefile")
	if err != nil {
		return "", nil, err
	}
	cleanUp = func() { os.RemoveAll(dir) }
	path = filepath.Join(dir, stdinName)
	if err := os.WriteFile(path, text, 0o600); err != nil {
		cleanUp()
		return "", nil, err
	}
	return path, cleanUp, nil
}

// splitTarget returns the folder of a target, and the pattern that names the target there.
func splitTarget(target string) (dir, pattern string, err error) {
	info, err := os.Stat(target)
	if err != nil {
		return "", "", err
	}
	path, err := filepath.Abs(target)
	switch {
	case err != nil:
		return "", "", err
	case info.IsDir():
		return path, ".", nil
	case filepath.Ext(target) != ".go":
		return "", "", fmt.Errorf("%s is not a .go file; to bundle it anyway, pipe it into onefile -", target)
	}
	return filepath.Dir(path), path, nil
}

func isInModule(dir string) bool {
	goMod, _ := exec.Command("go", "-C", dir, "env", "GOMOD").Output()
	return strings.HasSuffix(strings.TrimSpace(string(goMod)), "go.mod")
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
