package proc

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"
)

func ownGroup() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
}

func children(pid int) []int {
	dir := "/proc/" + strconv.Itoa(pid) + "/task/"
	threads, _ := os.ReadDir(dir)
	var pids []int
	for _, thread := range threads {
		list, _ := os.ReadFile(dir + thread.Name() + "/children")
		for field := range strings.FieldsSeq(string(list)) {
			if child, err := strconv.Atoi(field); err == nil {
				pids = append(pids, child)
			}
		}
	}
	return pids
}

// AdoptOrphans makes this process the parent of every descendant that loses
// its own, daemons included, and returns a function that kills them. It changes
// the whole process, so it is for executables. The children that the process
// already has, such as a shell's ">(tee log)", are spared.
func AdoptOrphans() (killAll func()) {
	unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
	inherited := ownChildren()
	return func() {
		for killed := true; killed; {
			killed = false
			for _, pid := range ownChildren() {
				if !slices.Contains(inherited, pid) && syscall.Kill(pid, syscall.SIGKILL) == nil {
					syscall.Wait4(pid, nil, 0, nil)
					killed = true
				}
			}
		}
	}
}

func ownChildren() []int {
	if unix.Waitid(unix.P_ALL, 0, new(unix.Siginfo), unix.WEXITED|unix.WNOHANG|unix.WNOWAIT, nil) == unix.ECHILD {
		return nil
	}
	return children(os.Getpid())
}
