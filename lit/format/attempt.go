package format

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golit/internal/program"
	"golit/lit/config"
	"golit/lit/discover"
	"golit/lit/internal/proc"
	"golit/lit/internal/pytext"
	"golit/lit/result"
	"golit/lit/shell"
)

// abandonAfter is how long a test that has timed out may take to stop. An
// in-process tool that is blocked in a system call never does.
const abandonAfter = 500 * time.Millisecond

// An attempt is one execution of a test.
type attempt struct {
	shell          *shell.Shell
	stdout, stderr proc.Capture
	timeout        time.Duration
}

// An ending is how an attempt ended.
type ending struct {
	status     int
	timedOut   bool
	unresolved string // why there is no verdict
	failure    *result.Failure
}

func (r *Runner) newAttempt(t *discover.Test, dir string) *attempt {
	return &attempt{shell: r.newShell(t, dir), timeout: max(0, cmp.Or(r.Timeout, t.Config.Timeout, r.Shared.Timeout))}
}

// run calls body under the time limit, and then kills what it left running.
func (a *attempt) run(ctx context.Context, body func(context.Context) ending) (end ending) {
	if a.timeout == 0 {
		end = body(ctx)
	} else {
		end = a.runLimited(ctx, body)
	}
	end.unresolved = cmp.Or(a.shell.Close(), end.unresolved)
	return end
}

func (a *attempt) runLimited(ctx context.Context, body func(context.Context) ending) (end ending) {
	ctx, cancel := context.WithTimeout(ctx, a.timeout)
	defer cancel()
	done := make(chan ending, 1)
	go func() { done <- body(ctx) }()
	select {
	case end = <-done:
	case <-time.After(a.timeout + abandonAfter):
	}
	if ctx.Err() != nil {
		end.timedOut, end.status = true, proc.Killed
	}
	return end
}

func (e ending) code() result.Code {
	switch {
	case e.timedOut:
		return result.Timeout
	case e.unresolved != "":
		return result.Unresolved
	case e.status != 0:
		return result.Fail
	}
	return result.Pass
}

func (a *attempt) timeoutMessage() string {
	return fmt.Sprintf("Reached timeout of %g seconds", a.timeout.Seconds())
}

// exec runs one program as the whole of the attempt. merged sends its errors to the attempt's output.
func (a *attempt) exec(ctx context.Context, args []string, merged bool, env ...string) ending {
	return a.run(ctx, func(ctx context.Context) ending {
		p := processOf(a.shell)
		p.Env = append(slices.Clip(p.Env), env...)
		if p.Stdout, p.Stderr = &a.stdout, &a.stderr; merged {
			p.Stderr = p.Stdout
		}
		path := args[0]
		if found, ok := program.Find(p, path); ok {
			path = found
		}
		status, err := a.shell.Exec(ctx, p, path, args)
		if err != nil {
			return ending{status: 127, unresolved: "cannot run the test: " + pytext.OSError(err, path)}
		}
		return ending{status: status}
	})
}

func (r *Runner) runExecutable(ctx context.Context, t *discover.Test) *result.Result {
	dir := filepath.Dir(t.ExecPath())
	if err := r.Tools.Scratch.MakeDir(dir); err != nil {
		return malformed(t, err)
	}
	a := r.newAttempt(t, dir)
	if !t.Suite.Native { // lit runs these where it runs itself, and with its own environment
		own := slices.DeleteFunc(slices.Clone(r.Host.Env), func(entry string) bool {
			name, _, _ := strings.Cut(entry, "=")
			return config.IsRunVariable(name)
		})
		a.shell.Dir, a.shell.Env = r.Host.Dir, append(own, a.shell.Env...)
	}
	end := a.exec(ctx, slices.Concat(t.Config.Format.RunUnder, []string{t.Source()}), false)
	outcome := t.Result(end.code(), "")
	if outcome.Reason = end.unresolved; outcome.Code.Failure {
		outcome.Output = a.stdout.String() + a.stderr.String() + end.unresolved
	}
	return outcome
}
