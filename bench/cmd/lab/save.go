package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/nimsum/nimsum/internal/cmdline"
)

// destination is where -o says, or else the named file in results/.
func (l *lab) destination(name string) (string, error) {
	path := cmp.Or(l.output, filepath.Join(l.root, "results", name))
	return path, checkSavable(path)
}

// checkSavable finds out, before a long run, if save is bound to fail.
func checkSavable(path string) error {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return fmt.Errorf("%s is a folder, and a file is wanted", path)
	} else if path == "" || isSpecial(path) {
		return nil
	}
	trial, err := os.CreateTemp(filepath.Dir(path), "")
	if err != nil {
		return fmt.Errorf("cannot save %s: %w", path, errors.Unwrap(err))
	}
	return errors.Join(trial.Close(), os.Remove(trial.Name()))
}

// isSpecial reports whether path is a link, a FIFO or a device.
func isSpecial(path string) bool {
	info, err := os.Lstat(path)
	return err == nil && !info.Mode().IsRegular()
}

func save(files map[string][]byte) error {
	for path, content := range files {
		if err := cmdline.Save(path, content); err != nil {
			return err
		}
	}
	return nil
}
