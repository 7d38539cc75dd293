package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/nimsum/nimsum/internal/workload"
)

const oneCore = "GOMAXPROCS=1"

// processImpls are the columns of BenchmarkProcess.
var processImpls = []struct {
	impl, program string
	env           []string
}{
	{"naive", "naive", nil},
	{"cin", "cin", nil},
	{"vqsort", "vqsort", nil},
	{"vqsort-shared", "vqsort-shared", nil},
	{"bundle", "bundle", []string{oneCore}},
	{"purego-onecore", "purego", []string{oneCore}},
	{"purego", "purego", nil},
	{"avx2", "nimsum", []string{noAVX512}},
	{"onecore", "nimsum", []string{oneCore}},
	{"nimsum", "nimsum", nil},
	{"floor", "floor", nil},
}

// addProcessJobs adds the selected rows of BenchmarkProcess, which is the main job as
// a whole process, and builds their programs.
func (s *subject) addProcessJobs(ctx context.Context) error {
	for _, w := range workload.All {
		in := &input{problem: "poj1704", generate: w.Text}
		for _, from := range []string{"file", "pipe"} {
			for _, p := range processImpls {
				name := fmt.Sprintf("Process/workload=%s/from=%s/impl=%s", w.Name, from, p.impl)
				needsRivals := isCpp(p.program) && !s.selection.rivals
				needsAMD64 := p.impl == "avx2" && runtime.GOARCH != "amd64"
				if !s.selection.has(name) || needsRivals || needsAMD64 {
					continue
				}
				if err := s.buildPrograms(ctx, p.program, "stopwatch"); err != nil {
					return err
				}
				s.jobs = append(s.jobs, &job{
					name: name, command: []string{s.program(p.program), "poj1704"}, env: slices.Concat(s.environment(), p.env),
					input: in, piped: from == "pipe", checked: p.impl == "naive" || p.impl == "floor",
				})
			}
		}
	}
	return nil
}

func (s *subject) program(name string) string { return filepath.Join(s.dir, name+".exe") }

func isCpp(program string) bool { return program == "cin" || strings.HasPrefix(program, "vqsort") }

// buildPrograms builds those that are not yet built. Only nimsum is the revision's own.
func (s *subject) buildPrograms(ctx context.Context, names ...string) error {
	for _, name := range names {
		if _, err := os.Stat(s.program(name)); err == nil {
			continue
		}
		if err := s.buildProgram(ctx, name); err != nil {
			return err
		}
	}
	return nil
}

func (s *subject) buildProgram(ctx context.Context, name string) error {
	goBuild := func(dir string, args ...string) error {
		_, err := execute(ctx, dir, nil, append([]string{"go", "build", "-o", s.program(name)}, args...)...)
		return err
	}
	switch {
	case isCpp(name):
		return s.buildCpp(ctx, name)
	case name == "nimsum":
		return goBuild(s.source, append(s.buildFlags(), "./solve/cmd/nimsum")...)
	case name == "purego":
		return goBuild(s.source, s.trimFlag(), "-tags=purego", "./solve/cmd/nimsum")
	case name == "bundle":
		source, err := s.writeBundle(ctx)
		if err != nil {
			return err
		}
		return goBuild(s.dir, source)
	case name == "stopwatch":
		return goBuild(s.root, s.trimFlag(), "./bench/internal/stopwatch")
	}
	return goBuild(s.root, s.trimFlag(), "./bench/rivals/"+name)
}

// writeBundle writes the file that a contestant would submit, and returns its path.
func (s *subject) writeBundle(ctx context.Context) (string, error) {
	program, err := execute(ctx, s.source, nil, "go", "run", "./solve/cmd/nimsum", "source", "poj1704")
	if err != nil {
		return "", err
	}
	path, bundle := filepath.Join(s.dir, "poj1704.go"), filepath.Join(s.dir, "bundle.go")
	if err := os.WriteFile(path, []byte(program), 0o600); err != nil {
		return "", err
	}
	_, err = execute(ctx, s.source, nil, "go", "run", "./fastio/cmd/onefile", "-o", bundle, path)
	return bundle, err
}

const howToInstall = `the comparison needs g++ and Highway 1.4.0 (Debian's Highway is too old to compile
the rival). Install g++, then:
  micromamba create -y -p ~/highway -c conda-forge libhwy=1.4.0
and run this again with HIGHWAY=~/highway`

// highway returns the folder that Highway is installed in.
func highway() (string, error) {
	dir, _ := filepath.Abs(os.Getenv("HIGHWAY"))
	if _, err := os.Stat(filepath.Join(dir, "include/hwy/contrib/sort/vqsort.h")); err != nil {
		return "", errors.New(howToInstall)
	}
	return dir, nil
}

// buildCpp links statically, as judges do, which more than halves a program's start-up.
// Highway's shared library is built too, because on some processors it sorts faster.
func (s *subject) buildCpp(ctx context.Context, name string) error {
	dir, err := highway()
	if err != nil {
		return err
	}
	source, shared := strings.CutSuffix(name, "-shared")
	args := []string{cmp.Or(os.Getenv("CXX"), "g++"), "-std=c++17", "-O3", "-march=native", "-I" + dir + "/include",
		"-o", s.program(name), "bench/rivals/" + source + ".cpp"}
	if shared {
		args = append(args, "-L"+dir+"/lib", "-Wl,-rpath,"+dir+"/lib", "-Wl,--allow-shlib-undefined", "-lhwy_contrib", "-lhwy")
	} else {
		args = append(args, "-static", "-DVQSORT_ONLY_STATIC")
		// Without this, Highway uses a store that AMD runs in microcode, and is five times slower.
		if cpus, _ := os.ReadFile("/proc/cpuinfo"); strings.Contains(string(cpus), "AuthenticAMD") {
			args = append(args, "-DHWY_WANT_AVX3_ZEN4")
		}
	}
	if _, err := execute(ctx, s.root, nil, args...); err != nil {
		return fmt.Errorf("%w\n%s", err, howToInstall)
	}
	return nil
}
