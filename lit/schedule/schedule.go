// Package schedule chooses the tests to run, orders them, and runs them side by side.
package schedule

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"golit/lit/discover"
	"golit/lit/result"
)

// The reasons for which a run stops early, in lit's words.
var (
	ErrMaxFailures = errors.New("reached maximum number of test failures")
	ErrMaxTime     = errors.New("reached timeout")
)

// abandonAfter is how long workers get to end their tests once the run has stopped.
const abandonAfter = time.Second

// A Pool runs tests on a number of workers.
type Pool struct {
	Workers     int
	MaxFailures int           // 0 means no limit
	MaxTime     time.Duration // 0 means no limit
	// Groups limits how many tests of each parallelism group run at once.
	Groups map[string]int
	// Execute runs a test. It returns SKIPPED if its context ends first.
	Execute func(context.Context, *discover.Test) *result.Result
	// Report gets each result as it is reached, one at a time.
	Report func(*result.Result)
}

// A run is one use of a Pool.
type run struct {
	*Pool
	tests  []*discover.Test
	next   atomic.Int64
	groups map[string]*semaphore.Weighted
	stop   context.CancelCauseFunc

	mu       sync.Mutex
	results  []*result.Result
	failures int
}

// Run returns a result for each test, in order. If it stops early it also
// returns the cause, and the tests that reached no verdict are SKIPPED.
func (p *Pool) Run(ctx context.Context, tests []*discover.Test) (results []*result.Result, stopped error) {
	r := &run{Pool: p, tests: tests, results: make([]*result.Result, len(tests)), groups: map[string]*semaphore.Weighted{}}
	ctx, r.stop = context.WithCancelCause(ctx)
	defer r.stop(nil)
	if p.MaxTime > 0 {
		defer time.AfterFunc(p.MaxTime, func() { r.stop(ErrMaxTime) }).Stop()
	}
	for name, size := range p.Groups {
		if size > 0 {
			r.groups[name] = semaphore.NewWeighted(int64(size))
		}
	}
	r.await(ctx)
	r.mu.Lock()
	defer r.mu.Unlock()
	for i, outcome := range r.results {
		if outcome == nil {
			r.results[i] = tests[i].Result(result.Skipped, "")
		}
	}
	return r.results, context.Cause(ctx)
}

// await runs the workers. It gives up on one whose test is blocked in a system call.
func (r *run) await(ctx context.Context) {
	var workers errgroup.Group
	for worker := range min(r.Workers, len(r.tests)) {
		workers.Go(func() error { return r.work(ctx, worker) })
	}
	done := make(chan error, 1)
	go func() { done <- workers.Wait() }()
	select {
	case <-done:
	case <-ctx.Done():
		select {
		case <-done:
		case <-time.After(abandonAfter):
		}
	}
}

func (r *run) work(ctx context.Context, worker int) error {
	for ctx.Err() == nil {
		i := int(r.next.Add(1) - 1)
		if i >= len(r.tests) {
			return nil
		}
		if outcome := r.execute(ctx, r.tests[i]); outcome != nil {
			outcome.Worker = worker
			r.record(ctx, i, outcome)
		}
	}
	return ctx.Err()
}

func (r *run) execute(ctx context.Context, t *discover.Test) *result.Result {
	if group := r.groups[t.Config.ParallelismGroup]; group != nil {
		if group.Acquire(ctx, 1) != nil {
			return nil
		}
		defer group.Release(1)
	}
	return r.Execute(ctx, t)
}

func (r *run) record(ctx context.Context, i int, outcome *result.Result) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.results[i] != nil || outcome.Code == result.Skipped && ctx.Err() != nil {
		return
	}
	r.results[i] = outcome
	r.Report(outcome)
	if outcome.Code.Failure {
		if r.failures++; r.failures == r.MaxFailures {
			r.stop(ErrMaxFailures)
		}
	}
}
