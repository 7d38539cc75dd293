package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// newFileMode is the mode of an output file that did not exist.
const newFileMode fs.FileMode = 0o644

// writeBundle writes source to the file at path, or to stdout if path is empty.
func writeBundle(source []byte, path string, stdout io.Writer) error {
	if path == "" {
		_, err := stdout.Write(source)
		return err
	}
	if err := replaceFile(path, source); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}

// replaceFile gives a file new contents by a rename, so a failed write leaves the old ones.
// It keeps the file's mode, and follows symbolic links.
func replaceFile(path string, text []byte) error {
	mode := newFileMode
	if old, err := os.Stat(path); err == nil {
		if !old.Mode().IsRegular() { // a device or a pipe must stay what it is
			return os.WriteFile(path, text, mode)
		}
		mode = old.Mode().Perm()
		path, err = filepath.EvalSymlinks(path)
		if err != nil {
			return err
		}
	}
	temp, err := os.CreateTemp(filepath.Dir(path), ".onefile")
	if err != nil {
		return err
	}
	defer os.Remove(temp.Name())
	_, writeErr := temp.Write(text)
	modeErr := temp.Chmod(mode)
	closeErr := temp.Close()
	if err := errors.Join(writeErr, modeErr, closeErr); err != nil {
		return err
	}
	return os.Rename(temp.Name(), path)
}
