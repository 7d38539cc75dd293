package main

import (
	"bytes"
	"context"
	"crypto/sha256"
	"debug/elf"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// reproducibleFlags make the same code in two folders give the same fingerprint. On Linux, aligning
// the data to a megabyte keeps longer file names from moving it. That spares the time of -trimpath,
// which compiles the standard library anew.
func reproducibleFlags() []string {
	if runtime.GOOS == "linux" {
		return []string{"-ldflags=-R=0x100000"}
	}
	return []string{"-trimpath", "-ldflags=-buildid="}
}

// fingerprint sums up all that the benchmarks are known to depend on.
func (s *subject) fingerprint(ctx context.Context) ([]byte, error) {
	programs, files := []string{s.binary}, []string(nil)
	module := filepath.Dir(ask(ctx, s.packageDir, "go", "env", "GOMOD"))
	for dir := s.packageDir; len(dir) >= len(module) && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		files = append(files, filepath.Join(dir, "testdata"))
	}
	if s.listing.isOurs() && s.source.dir != "" { // some build or run other programs
		for _, path := range []string{"fastio/template/main.go", "fastio/internal/bundle", "bench/rivals"} {
			files = append(files, filepath.Join(module, path))
		}
		if err := s.goBuild(ctx, module, "build", "-buildvcs=false", "-o", s.dir, "./solve/cmd/nimsum", "./bench/internal/contest/..."); err != nil {
			return nil, err
		}
		others, _ := filepath.Glob(filepath.Join(s.dir, "*"))
		programs = slices.DeleteFunc(others, func(path string) bool { return !isProgram(path) })
	}
	sum := sha256.New()
	for _, path := range programs {
		program, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		writeCodeAndData(sum, program)
	}
	for _, top := range files {
		_ = filepath.WalkDir(top, func(path string, _ fs.DirEntry, _ error) error {
			content, _ := os.ReadFile(path) // a folder, or what is missing, has none
			io.WriteString(sum, strings.TrimPrefix(path, top))
			sum.Write(content)
			return nil
		})
	}
	return sum.Sum(nil), nil
}

// writeCodeAndData writes a program. Of an ELF file it leaves out the names of source files, the
// line numbers and the build's identity, which a comment can change.
func writeCodeAndData(w io.Writer, program []byte) {
	file, err := elf.NewFile(bytes.NewReader(program))
	if err != nil {
		w.Write(program)
		return
	}
	for _, section := range file.Sections {
		isLoaded := section.Flags&elf.SHF_ALLOC != 0 && section.Type == elf.SHT_PROGBITS
		if isLoaded && section.Name != ".gopclntab" && section.Name != ".go.module" {
			io.Copy(w, section.Open())
		}
	}
}

// isSameCode is false when in doubt, so that the sides are then timed.
func isSameCode(ctx context.Context, a, b *subject) bool {
	first, firstErr := a.fingerprint(ctx)
	second, secondErr := b.fingerprint(ctx)
	return firstErr == nil && secondErr == nil && bytes.Equal(first, second)
}
