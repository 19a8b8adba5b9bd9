package proc

import (
	"errors"
	"os"
	"os/exec"
	"strconv"
	"syscall"
	"time"
)

func ownGroup() *syscall.SysProcAttr { return detached() }

func detached() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
}

func groupExists(int) bool        { return false }
func killTree(leader *os.Process) { killGroup(leader.Pid) }
func killGroup(pid int)           { exec.Command("taskkill", "/f", "/t", "/pid", strconv.Itoa(pid)).Run() }

func (r *relay) run() {
	defer r.from.Close()
	Copy(r.to, r.from)
	close(r.flushed)
}

// flush cannot interrupt a read here, so it gives a background process a moment.
func (r *relay) flush() {
	select {
	case <-r.flushed:
	case <-time.After(time.Second):
	}
}

func execLimited([]string, string, []string) error {
	return errors.New("umask and ulimit are not supported on this system")
}
