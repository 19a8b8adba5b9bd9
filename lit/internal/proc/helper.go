package proc

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"strconv"
	"strings"
	"sync"

	"golit/internal/tool"
)

// HelperName is the name by which golit calls its own executable for the jobs
// that need another process.
const HelperName = "golit-helper"

// Unlimited lifts a limit as far as the system allows.
const Unlimited = math.MaxUint64

const umaskSetting = "umask"

// Helper is what the executable does when it is called as HelperName.
func Helper(_ context.Context, p *tool.Process, args []string) int {
	if len(args) < 4 {
		killWhenOrphaned(p.Stdin)
		return 0
	}
	err := execLimited(strings.Fields(args[1]), args[2], args[3:])
	fmt.Fprintf(p.Stderr, "Could not create process (%s) due to %v\n", args[2], err)
	return 127
}

// Limited returns c, started through golit's executable so that it gets a
// umask and limits. These are keyed by ulimit's option letters.
func Limited(c Command, executable string, umask *fs.FileMode, limits map[string]uint64) Command {
	settings := ""
	if umask != nil {
		settings = fmt.Sprintf("%s=%d", umaskSetting, uint32(*umask))
	}
	for name, value := range limits {
		settings += fmt.Sprintf(" %s=%d", name, value)
	}
	c.Path, c.Args = executable, append([]string{HelperName, settings, c.Path}, c.Args...)
	return c
}

// A Warden is a process that kills the tests' processes if the runner itself is killed.
type Warden struct {
	start   sync.Once
	process *os.Process
	orders  *os.File
}

// Watch returns a function for Group.Watch. The warden starts with the first process.
func (w *Warden) Watch(executable string) func(pid int, started bool) {
	return func(pid int, started bool) {
		w.start.Do(func() { w.launch(executable) })
		if !started {
			pid = -pid
		}
		w.orders.WriteString(strconv.Itoa(pid) + "\n")
	}
}

// launch leaves orders nil on failure: tests run as well without a warden.
func (w *Warden) launch(executable string) {
	read, write, err := os.Pipe()
	if err != nil {
		return
	}
	defer read.Close()
	attr := &os.ProcAttr{Files: []*os.File{read, nil, nil}, Sys: detached()}
	if w.process, err = os.StartProcess(executable, []string{HelperName}, attr); err != nil {
		write.Close()
		return
	}
	w.orders = write
}

// Close dismisses the warden.
func (w *Warden) Close() {
	w.start.Do(func() {})
	if w.process != nil {
		w.process.Kill()
		w.process.Wait()
		w.orders.Close()
	}
}

// killWhenOrphaned follows a Warden's orders, and kills the groups that are left when they end.
func killWhenOrphaned(orders io.Reader) {
	running := map[int]bool{}
	for lines := bufio.NewScanner(orders); lines.Scan(); {
		if pid, _ := strconv.Atoi(lines.Text()); pid > 1 {
			running[pid] = true
		} else {
			delete(running, -pid)
		}
	}
	for pid := range running {
		killGroup(pid)
	}
}
