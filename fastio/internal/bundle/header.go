package bundle

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// header is all that comes before the first declaration.
func (p *program) header(n *names) (text string) {
	licences := map[string]string{}
	for _, library := range p.usedLibraries() {
		licences[library.module.Path] = licence(library.moduleDir)
	}
	if len(licences) > 0 {
		text = "// Bundled by onefile, with code from:\n"
	}
	for _, path := range slices.Sorted(maps.Keys(licences)) {
		text += fmt.Sprintf("//   - %s (%s)\n", path, licences[path])
	}
	text += "\n" + strings.Join(append(p.debugSettings, "package main\n"), "\n")
	if len(n.imports) > 0 {
		text += "\nimport (\n" + strings.Join(n.imports, "\n") + "\n)\n"
	}
	return text
}

var licenceName = regexp.MustCompile(`^(LICEN[CS]E|COPYING)`)

// licence quotes the first line of a module's licence, which usually names it.
func licence(dir string) string {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if licenceName.MatchString(entry.Name()) && !entry.IsDir() {
			text, _ := os.ReadFile(filepath.Join(dir, entry.Name()))
			line, _, _ := strings.Cut(strings.TrimSpace(strings.TrimPrefix(string(text), "\ufeff")), "\n")
			return fmt.Sprintf("licence: %.80q", strings.TrimSpace(line))
		}
	}
	return "no licence file"
}
