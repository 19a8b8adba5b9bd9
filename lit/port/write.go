package port

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// A write is one file to create or replace.
type write struct {
	path string // within the destination
	data []byte
	mode fs.FileMode
}

// writeAll changes all the files or none: it first writes each beside its place, and then moves them in.
func writeAll(destination string, writes []write) (err error) {
	var created []string // folders and pending files, oldest first
	defer func() {
		if err != nil {
			for _, name := range slices.Backward(created) {
				os.Remove(name)
			}
		}
	}()
	pending := func(w write) string {
		folder, base := filepath.Split(filepath.Join(destination, w.path))
		return filepath.Join(folder, fmt.Sprintf(".%s.%d.tmp", base, os.Getpid()))
	}
	for _, w := range writes {
		name := pending(w)
		if err := makeFolder(filepath.Dir(name), &created); err != nil {
			return err
		}
		created = append(created, name)
		if err := os.WriteFile(name, w.data, w.mode); err != nil {
			return fmt.Errorf("cannot write %s: %w", filepath.Join(destination, w.path), errors.Unwrap(err))
		}
	}
	for _, w := range writes {
		if err := os.Rename(pending(w), filepath.Join(destination, w.path)); err != nil {
			return err
		}
	}
	return nil
}

// makeFolder is os.MkdirAll that lists the folders it creates.
func makeFolder(name string, created *[]string) error {
	if _, err := os.Stat(name); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := makeFolder(filepath.Dir(name), created); err != nil {
		return err
	}
	*created = append(*created, name)
	return os.Mkdir(name, 0o777)
}
