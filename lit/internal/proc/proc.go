// Package proc runs child processes so that none outlives its test.
package proc

import (
	"context"
	"errors"
	"io"
	"os"
	"sync"
	"syscall"
	"time"

	"golit/internal/program"
)

// Killed is the status of a process that was stopped by force.
const Killed = -9

// A Command is a program to run.
type Command struct {
	Path           string
	Args           []string // including the name that it is called by
	Dir            string
	Env            []string
	Stdin          *os.File // nil means no input
	Stdout, Stderr io.Writer
}

// A Group is the processes that one test started, and their descendants.
// The zero value is ready to use.
type Group struct {
	// Watch, if set, hears of each process group that starts (true) or has ended.
	Watch func(pid int, started bool)
	// Mark is an environment entry that only these processes have. It tells whose an orphan is.
	Mark string

	mu      sync.Mutex
	leaders map[*os.Process]bool
	killed  bool
	reaper  *reaper
}

// Run runs a command and returns its exit status, or the negated number of the
// signal that ended it. It returns when the process has exited, even if a
// descendant still holds its output.
func (g *Group) Run(ctx context.Context, c Command) (status int, err error) {
	var streams streams
	defer streams.finish()
	files, err := streams.open(c)
	if err != nil {
		return 0, err
	}
	r := reaperOf(ctx)
	process, err := r.start(c.Path, c.Args, &os.ProcAttr{Dir: c.Dir, Env: c.Env, Files: files, Sys: ownGroup()})
	streams.closeChildEnds()
	if err != nil {
		return 0, err
	}
	pid := process.Pid
	g.add(process, r)
	defer context.AfterFunc(ctx, g.kill)()
	state, err := process.Wait()
	r.waited(pid)
	g.release(process, pid)
	if err != nil {
		return 0, err
	}
	return program.ExitStatus(state), nil
}

// startProcess tries again while the program is open for writing. A test that has just
// written it has closed it, but another test's child holds a copy until its own exec.
func startProcess(path string, args []string, attr *os.ProcAttr) (*os.Process, error) {
	for pause := time.Millisecond; ; pause *= 2 {
		process, err := os.StartProcess(path, args, attr)
		if !errors.Is(err, syscall.ETXTBSY) || pause > time.Second {
			return process, err
		}
		time.Sleep(pause)
	}
}

func (g *Group) add(leader *os.Process, r *reaper) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.leaders == nil {
		g.leaders = map[*os.Process]bool{}
	}
	g.leaders[leader], g.reaper = true, r
	if g.Watch != nil {
		g.Watch(leader.Pid, true)
	}
	if g.killed {
		killTree(leader)
	}
}

// release forgets a process group once it is empty or killed, since its number may be used again.
func (g *Group) release(leader *os.Process, pid int) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if !g.killed && groupExists(pid) {
		time.AfterFunc(sweepInterval, func() { g.release(leader, pid) })
		return
	}
	delete(g.leaders, leader)
	if g.Watch != nil {
		g.Watch(pid, false)
	}
}

func (g *Group) kill() {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.killed = true
	for leader := range g.leaders {
		killTree(leader)
	}
}

// Close kills whatever is still running.
func (g *Group) Close() {
	g.kill()
	g.mu.Lock()
	defer g.mu.Unlock()
	g.reaper.condemn(g.Mark)
}
