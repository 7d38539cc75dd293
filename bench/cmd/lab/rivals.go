package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

const howToInstall = `the comparison needs g++ and Highway 1.4.0 (Debian's Highway is far slower on
small arrays). Install g++, then:
  micromamba create -y -p ~/highway -c conda-forge libhwy=1.4.0
and run this again with HIGHWAY=~/highway`

// buildPrograms builds, into dir, all that BenchmarkProcess runs.
func (l *lab) buildPrograms(ctx context.Context, dir string) error {
	highway, _ := filepath.Abs(os.Getenv("HIGHWAY"))
	if _, err := os.Stat(filepath.Join(highway, "include/hwy/contrib/sort/vqsort.h")); err != nil {
		return errors.New(howToInstall)
	}
	fmt.Fprintln(l.stderr, "building the programs")
	compiler, lib := cmp.Or(os.Getenv("CXX"), "g++"), filepath.Join(highway, "lib")
	for name, flags := range map[string][]string{
		"cin":    nil,
		"vqsort": {"-I" + highway + "/include", "-L" + lib, "-Wl,-rpath," + lib, "-Wl,--allow-shlib-undefined", "-lhwy_contrib", "-lhwy"},
	} {
		args := []string{compiler, "-std=c++17", "-O3", "-march=native", "-o", filepath.Join(dir, name), "bench/rivals/" + name + ".cpp"}
		if _, err := execute(ctx, l.root, nil, append(args, flags...)...); err != nil {
			return fmt.Errorf("%w\n%s", err, howToInstall)
		}
	}
	for name, args := range map[string][]string{
		"nimsum": {"./solve/cmd/nimsum"},
		"purego": {"-tags=purego", "./solve/cmd/nimsum"},
		"naive":  {"./bench/rivals/naive"},
		"floor":  {"./bench/rivals/floor"},
	} {
		if _, err := execute(ctx, l.root, nil, append([]string{"go", "build", "-o", filepath.Join(dir, name)}, args...)...); err != nil {
			return err
		}
	}
	return nil
}
