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
// patterns that name the program there. It saves standard input in the folder scratch.
func (o Options) locate(target string, stdin io.Reader, scratch string) (dir string, patterns []string, err error) {
	dir, pattern := ".", filepath.Join(scratch, stdinName)
	if target == "-" {
		err = save(stdin, pattern)
	} else {
		dir, pattern, err = splitTarget(target)
	}
	if err != nil {
		return "", nil, err
	}
	patterns = []string{pattern}
	if isInModule(dir) {
		return dir, patterns, nil
	}

	// Outside a module, imports come from the source that onefile was built from.
	if pattern == "." {
		folder, err := o.readFolder(dir)
		var noFiles *build.NoGoError
		if errors.As(err, &noFiles) {
			return "", nil, fmt.Errorf("%s has no Go files", target)
		} else if err != nil {
			return "", nil, err
		}
		patterns = inFolder(folder, folder.GoFiles, folder.CgoFiles)
	}
	_, self, _, _ := runtime.Caller(0)
	if _, err := os.Stat(self); err == nil {
		dir = filepath.Dir(self)
	}
	return dir, patterns, nil
}

func save(r io.Reader, path string) error {
	text, err := io.ReadAll(r)
	if err != nil {
		return err
	}
	return os.WriteFile(path, text, 0o600)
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
