package bundle

import (
	"fmt"
	"io"
	"os"

	"golang.org/x/tools/go/packages"
)

// protectSources fails if o.Output is one of the program's sources, under any name.
func (o Options) protectSources(target string, stdin io.Reader, bundled []*packages.Package) error {
	output, err := os.Stat(o.Output)
	if err != nil || !output.Mode().IsRegular() {
		return nil // there is nothing to lose
	}
	refusal := fmt.Errorf("%s is one of the program's sources; write the bundle outside the program's folders", o.Output)
	if redirected, ok := stdin.(*os.File); ok && target == "-" {
		source, err := redirected.Stat()
		if err == nil && os.SameFile(source, output) {
			return refusal
		}
	}
	paths := o.filesOf(target)
	for _, found := range bundled {
		paths = append(paths, found.GoFiles...)
		if found.Module != nil {
			paths = append(paths, found.Module.GoMod)
		}
		if isModuleFolder(found) {
			paths = append(paths, o.filesOf(found.Dir)...)
		}
	}
	for _, path := range paths {
		source, err := os.Stat(path)
		if err == nil && os.SameFile(source, output) {
			return refusal
		}
	}
	return nil
}

// filesOf lists a folder's source files, even its tests and those for other systems. It
// returns none if dir is not a folder.
func (o Options) filesOf(dir string) []string {
	folder, _ := o.readFolder(dir) // after an error it still lists what it found
	return inFolder(folder, folder.GoFiles, folder.CgoFiles, folder.SFiles, folder.InvalidGoFiles,
		folder.IgnoredGoFiles, folder.IgnoredOtherFiles, folder.TestGoFiles, folder.XTestGoFiles)
}
