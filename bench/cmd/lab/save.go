package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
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

// save replaces plain files, each of them whole, and none until all have been
// written. It writes through any other kind.
func save(files map[string][]byte) error {
	partials := map[string]string{}
	for path, content := range files {
		target := path
		if !isSpecial(path) {
			target = path + ".partial"
			partials[target] = path
			defer os.Remove(target)
		}
		if err := os.WriteFile(target, content, 0o644); err != nil {
			return err
		}
	}
	for partial, path := range partials {
		if err := os.Rename(partial, path); err != nil {
			return err
		}
	}
	return nil
}
