package bundle

import (
	"fmt"
	"go/build"
	"go/version"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"
)

// Go's api folder has a file for each release, with a line for each name that it added.
func TestNewPackagesAgreeWithGosOwnList(t *testing.T) {
	packageName := regexp.MustCompile(`(?m)^pkg ([\w/]+),`)
	seen := map[string]bool{}
	for minor := 0; minor <= 26; minor++ {
		release, file := fmt.Sprint("go1.", minor), fmt.Sprintf("go1.%d.txt", minor)
		if minor == 0 {
			file = "go1.txt"
		}
		text, err := os.ReadFile(filepath.Join(build.Default.GOROOT, "api", file))
		if err != nil {
			t.Skip(err)
		}
		var added []string
		if release == "go1.15" {
			added = []string{"time/tzdata"} // which has no names
		}
		for _, match := range packageName.FindAllSubmatch(text, -1) {
			path := string(match[1])
			if !seen[path] && !slices.Contains(inertPackages, path) && path != "embed" { // embed is refused
				added = append(added, path)
			}
			seen[path] = true
		}
		if version.Compare(release, "go1.14") > 0 && !slices.Equal(added, newPackages[release]) {
			t.Errorf("%s added %v, but the table has %v", release, added, newPackages[release])
		}
	}
}
