package proc

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"
)

func becomeSubreaper() bool { return unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) == nil }

// peekAtChildren asks one system call what a search of /proc would take dozens for.
func peekAtChildren() (some, someDead bool) {
	var info unix.Siginfo
	err := unix.Waitid(unix.P_ALL, 0, &info, unix.WEXITED|unix.WNOHANG|unix.WNOWAIT, nil)
	return err != unix.ECHILD, info.Signo != 0
}

func ownChildren() []int {
	if some, _ := peekAtChildren(); !some {
		return nil
	}
	return children(os.Getpid())
}

// sweep buries the orphans that have died, and kills those whose test is over.
// A process that it kills is dead at the next sweep, which so finds that one's children.
func (r *reaper) sweep() {
	if _, someDead := peekAtChildren(); !r.newlyEnded.Swap(false) && !someDead {
		return
	}
	for _, pid := range ownChildren() {
		if !r.isOrphan(pid) {
			continue
		}
		if buried, _ := syscall.Wait4(pid, nil, syscall.WNOHANG, nil); buried == 0 && r.isCondemned(pid) {
			syscall.Kill(pid, syscall.SIGKILL)
		}
	}
}

// isOrphan spares the children in this process's own group, which os/exec waits for.
func (r *reaper) isOrphan(pid int) bool {
	if _, awaited := r.awaited.Load(pid); awaited {
		return false
	}
	r.starting.Lock()
	defer r.starting.Unlock()
	_, awaited := r.awaited.Load(pid)
	group, err := syscall.Getpgid(pid)
	return !awaited && err == nil && group != syscall.Getpgrp()
}

func (r *reaper) isCondemned(pid int) bool {
	environment, _ := os.ReadFile("/proc/" + strconv.Itoa(pid) + "/environ")
	for entry := range strings.SplitSeq(string(environment), "\x00") {
		if _, ended := r.ended.Load(entry); ended {
			return true
		}
	}
	return false
}

func (r *reaper) killAll() {
	for killed := true; killed; {
		killed = false
		for _, pid := range ownChildren() {
			if !slices.Contains(r.inherited, pid) && syscall.Kill(pid, syscall.SIGKILL) == nil {
				syscall.Wait4(pid, nil, 0, nil)
				killed = true
			}
		}
	}
}
