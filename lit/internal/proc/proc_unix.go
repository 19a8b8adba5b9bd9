//go:build unix

package proc

import (
	"errors"
	"io"
	"os"
	"syscall"
	"time"
)

func groupExists(pid int) bool { return syscall.Kill(-pid, 0) == nil }

func killTree(leader *os.Process) { killGroup(leader.Pid) }

// killGroup kills a process group, and those of its leader's descendants that have left it.
func killGroup(pid int) {
	descendants := children(pid)
	for i := 0; i < len(descendants); i++ {
		descendants = append(descendants, children(descendants[i])...)
	}
	syscall.Kill(-pid, syscall.SIGKILL)
	for _, descendant := range descendants {
		syscall.Kill(descendant, syscall.SIGKILL)
	}
}

// run copies until the pipe ends. Once flushed, it discards what a background
// process still writes, so that the process is neither blocked nor broken.
func (r *relay) run() {
	defer r.from.Close()
	if err := Copy(r.to, r.from); !errors.Is(err, os.ErrDeadlineExceeded) {
		close(r.flushed)
		return
	}
	const largestPipe = 1 << 20
	if raw, err := r.from.SyscallConn(); err == nil {
		raw.Control(func(fd uintptr) { Copy(r.to, io.LimitReader(readyBytes(fd), largestPipe)) })
	}
	close(r.flushed)
	r.from.SetReadDeadline(time.Time{})
	Copy(io.Discard, r.from)
}

// flush waits for what is in the pipe now.
func (r *relay) flush() {
	r.from.SetReadDeadline(time.Unix(1, 0))
	<-r.flushed
}

// readyBytes reads a non-blocking descriptor until it would have to wait.
type readyBytes uintptr

func (fd readyBytes) Read(p []byte) (int, error) {
	n, _ := syscall.Read(int(fd), p)
	if n <= 0 {
		return 0, io.EOF
	}
	return n, nil
}

// detached keeps a process clear of the signals that this one's group gets.
func detached() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }
