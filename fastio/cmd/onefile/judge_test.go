package main

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"
)

func TestBuildIsForTheJudgesArchitecture(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the mock go command is a shell script")
	}
	mock := filepath.Join(t.TempDir(), "go")
	const script = "#!/bin/sh\necho \"built for $GOOS/$GOARCH\"\nexit 1\n"
	if err := os.WriteFile(mock, []byte(script), 0o700); err != nil {
		t.Fatal(err)
	}
	for flag, want := range map[string]string{"-int32": "linux/386", "-int32=false": "linux/amd64"} {
		status, _, stderr := onefile("package main\nfunc main() {}", "-go", "1.18", "-build", mock, flag, "-")
		if status != 1 || !strings.Contains(stderr, "built for "+want) {
			t.Errorf("%s: status %d, %q", flag, status, stderr)
		}
	}
}

func TestFilesAreChosenForTheJudge(t *testing.T) {
	archive := txtar.Parse([]byte(`-- main.go --
package main
func main() { print(arch, release) }
-- arch_386.go --
package main
const arch = "narrow"
-- arch_amd64.go --
package main
const arch = "wide"
-- new.go --
//go:build go1.21

package main
const release = "newer"
-- old.go --
//go:build !go1.21

package main
const release = "older"
`))
	inModule := module(t, archive, "go1.23")
	outsideModule := folder(t, t.TempDir(), archive.Files)
	for _, dir := range []string{inModule, outsideModule} {
		for _, c := range []struct{ flags, arch, release string }{
			{"-go 1.18 -int32", "narrow", "older"},
			{"-go 1.21", "wide", "newer"},
		} {
			_, source, stderr := onefile("", append(strings.Fields(c.flags), dir)...)
			if !strings.Contains(source, c.arch) || !strings.Contains(source, c.release) {
				t.Errorf("%s: %s%s", c.flags, source, stderr)
			}
		}
	}
}
