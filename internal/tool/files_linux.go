package tool

import (
	"io/fs"
	"math"
	"os"
	"syscall"
)

// worthMapping is the size from which mapping a file is quicker than reading it.
const worthMapping = 64 << 10

// open is os.Open without the offer of the file to the network poller, which
// costs a small check more system calls than all else that it does.
func open(path string) (*os.File, error) {
	for {
		fd, err := syscall.Open(path, syscall.O_RDONLY|syscall.O_CLOEXEC, 0)
		if err == nil {
			return os.NewFile(uintptr(fd), path), nil
		}
		if err != syscall.EINTR {
			return nil, &fs.PathError{Op: "open", Path: path, Err: err}
		}
	}
}

// view returns a file's contents in memory that is never given back and must not be written.
func view(file *os.File) ([]byte, error) {
	if info, err := file.Stat(); err == nil && info.Size() >= worthMapping {
		if data, err := syscall.Mmap(int(file.Fd()), 0, int(info.Size()), syscall.PROT_READ, syscall.MAP_PRIVATE|syscall.MAP_POPULATE); err == nil {
			return data, nil
		}
	}
	return readAll(file, math.MaxInt64)
}
