package atomicfile

import (
	"cmp"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"

	"golang.org/x/sys/unix"
)

// create names a new file only once it is whole, where the file system can,
// so that not even SIGKILL leaves a part behind.
func create(path string, fill func(io.Writer) error) error {
	const descriptors = "/proc/self/fd/"
	if _, err := os.Stat(descriptors); err != nil {
		return createNamed(path, fill)
	}
	file, err := os.OpenFile(filepath.Dir(path), os.O_WRONLY|unix.O_TMPFILE, 0o666)
	if err != nil {
		return createNamed(path, fill)
	}
	if err = fillFile(file, fill); err != nil {
		return cmp.Or(err, file.Close())
	}
	if err = unix.Linkat(unix.AT_FDCWD, descriptors+strconv.Itoa(int(file.Fd())), unix.AT_FDCWD, path, unix.AT_SYMLINK_FOLLOW); err != nil {
		err = &fs.PathError{Op: "link", Path: path, Err: err}
	}
	return cmp.Or(err, file.Close())
}
