// Package program finds other programs and tells how they ended.
package program

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"syscall"

	"golit/internal/tool"
)

// Find finds a program as a shell would, by the process's own PATH and directory.
func Find(p *tool.Process, name string) (path string, found bool) {
	if filepath.Base(name) != name {
		return executable(p.Path(name))
	}
	for _, dir := range filepath.SplitList(p.Getenv("PATH")) {
		if path, found = executable(p.Path(filepath.Join(dir, name))); found {
			return path, true
		}
	}
	return "", false
}

func executable(path string) (string, bool) {
	if filepath.Base(path) == path {
		path = "." + string(filepath.Separator) + path
	}
	found, err := exec.LookPath(path)
	return found, err == nil
}

// ExitStatus returns a process's exit status, which is negative if it crashed:
// on Unix, the negated number of the signal.
func ExitStatus(state *os.ProcessState) int {
	if runtime.GOOS == "windows" {
		return int(int32(state.ExitCode()))
	}
	if wait := state.Sys().(syscall.WaitStatus); wait.Signaled() {
		return -int(wait.Signal())
	}
	return state.ExitCode()
}
