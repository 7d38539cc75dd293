package cmdline

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Save gives a file new contents by a rename, so a failed write leaves the old ones.
// It keeps the file's mode, and follows symbolic links.
func Save(path string, text []byte) error {
	if err := replace(path, text); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}

func replace(path string, text []byte) error {
	mode := fs.FileMode(0o644)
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
	temp, err := os.CreateTemp(filepath.Dir(path), ".partial")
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
