// Package atomicfile replaces files so that readers see the old contents or
// the new, and never a part.
package atomicfile

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
)

// WriteFile replaces the file at path with data.
func WriteFile(path string, data []byte) error {
	return Write(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// Write replaces the file at path with what fill writes. It follows symbolic
// links and keeps the file's mode. A device or a pipe is written in place.
func Write(path string, fill func(io.Writer) error) error {
	old, err := os.Stat(path)
	if err == nil && !old.Mode().IsRegular() {
		return writeTo(path, os.O_WRONLY, fill)
	}
	target := path
	if old != nil {
		if target, err = filepath.EvalSymlinks(path); err != nil {
			return err
		}
	}
	temp := filepath.Join(filepath.Dir(target), ".golit-"+strconv.FormatUint(rand.Uint64(), 36))
	err = create(temp, fill)
	if err == nil && old != nil {
		err = os.Chmod(temp, old.Mode().Perm())
	}
	if err == nil {
		err = os.Rename(temp, target)
	}
	if err != nil {
		os.Remove(temp)
	}
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		cause.Path = path
	}
	return err
}

func writeTo(path string, flags int, fill func(io.Writer) error) error {
	file, err := os.OpenFile(path, flags, 0o666)
	if err != nil {
		return err
	}
	return cmp.Or(fillFile(file, fill), file.Close())
}

func fillFile(file *os.File, fill func(io.Writer) error) error {
	buffer := bufio.NewWriterSize(file, 32<<10)
	if err := fill(buffer); err != nil {
		return err
	}
	return buffer.Flush()
}

func createNamed(path string, fill func(io.Writer) error) error {
	return writeTo(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, fill)
}
