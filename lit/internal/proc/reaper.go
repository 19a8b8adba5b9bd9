package proc

import (
	"context"
	"os"
	"sync"
	"sync/atomic"
	"time"
)

// sweepInterval bounds how long an orphan outlives its test, or stays a zombie.
const sweepInterval = 50 * time.Millisecond

// A reaper looks after the orphans that this process adopts. A nil one only starts processes.
type reaper struct {
	inherited []int // the children that the process was born with, such as a shell's ">(tee log)"
	done      chan struct{}
	sweeping  sync.Once

	starting   sync.RWMutex // held by a sweep, which must not meet a child that is not yet in awaited
	awaited    sync.Map     // the children that a Group waits for
	newlyEnded atomic.Bool
	ended      sync.Map // the marks of the groups that are closed
}

type reaperKey struct{}

func reaperOf(ctx context.Context) *reaper {
	r, _ := ctx.Value(reaperKey{}).(*reaper)
	return r
}

// AdoptOrphans makes this process the parent of every descendant that loses its
// own, daemons included. Those of a Group that runs under the returned context
// die with it, and killAll kills the rest. It changes the whole process, so it
// is for executables. It works on Linux only.
func AdoptOrphans(ctx context.Context) (adopting context.Context, killAll func()) {
	if !becomeSubreaper() {
		return ctx, func() {}
	}
	r := &reaper{inherited: ownChildren(), done: make(chan struct{})}
	return context.WithValue(ctx, reaperKey{}, r), func() {
		close(r.done)
		r.killAll()
	}
}

func (r *reaper) start(path string, args []string, attr *os.ProcAttr) (*os.Process, error) {
	if r == nil {
		return startProcess(path, args, attr)
	}
	r.sweeping.Do(func() { go r.keepSweeping() })
	r.starting.RLock()
	defer r.starting.RUnlock()
	process, err := startProcess(path, args, attr)
	if err == nil {
		r.awaited.Store(process.Pid, true)
	}
	return process, err
}

func (r *reaper) waited(pid int) {
	if r != nil {
		r.awaited.Delete(pid)
	}
}

func (r *reaper) condemn(mark string) {
	if r != nil && mark != "" {
		r.ended.Store(mark, true)
		r.newlyEnded.Store(true)
	}
}

func (r *reaper) keepSweeping() {
	for ticks := time.Tick(sweepInterval); ; {
		select {
		case <-ticks:
			r.sweep()
		case <-r.done:
			return
		}
	}
}
