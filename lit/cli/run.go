package cli

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"golit/lit"
	"golit/lit/config"
	"golit/lit/discover"
	"golit/lit/internal/pytext"
	"golit/lit/report"
	"golit/lit/result"
	"golit/lit/schedule"
)

// ErrInterrupted is the cause with which to end Main's context on a signal.
var ErrInterrupted = errors.New("interrupted by user")

// test is the main command: it runs tests.
func (app *App) test(ctx context.Context, p *lit.Process, args []string) (exit int) {
	s, exit := app.parse(p, args)
	if s == nil {
		return exit
	}
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	c := newConsole(p, Name(args), s.level, stop)
	if !s.logsChosen {
		s.terminal.Rerun = s.rerunCommand(args[0])
	}
	exit = s.run(ctx, c)
	switch err := c.flush(); {
	case errors.Is(context.Cause(ctx), ErrInterrupted):
		return ExitInterrupted
	case err != nil && !errors.Is(err, syscall.EPIPE):
		return c.fail(err)
	case err != nil:
		return ExitError
	}
	return exit
}

// rerunCommand returns the part of the command line that a test's verdict depends on.
func (s *settings) rerunCommand(program string) string {
	args := []string{program, "-v"}
	for _, name := range slices.Sorted(maps.Keys(s.Params)) {
		args = append(args, "-D", name+"="+s.Params[name])
	}
	for _, dir := range s.Path {
		args = append(args, "--path="+dir)
	}
	for _, flag := range []string{"--preset=" + s.Preset, "--config-prefix=" + s.ConfigPrefix} {
		if !strings.HasSuffix(flag, "=") {
			args = append(args, flag)
		}
	}
	if s.Timeout > 0 {
		args = append(args, fmt.Sprint("--timeout=", s.Timeout.Seconds()))
	}
	return pytext.Join(args)
}

func (s *settings) run(ctx context.Context, c *console) int {
	for _, line := range s.deprecations {
		fmt.Fprintln(c, line)
	}
	if err := s.open(c); err != nil {
		return c.fail(err)
	}
	s.Env, s.Log, s.ConfigOutput, s.ConfigErrors = c.process.Env, c.log, c, c.process.Stderr
	session, err := lit.Open(ctx, s.Options)
	switch {
	case errors.Is(err, discover.ErrNoTests):
		c.printError("error: %s\n", strings.ReplaceAll(err.Error(), "\n", "\nerror: "))
		return ExitError
	case err != nil:
		return c.fail(err)
	}
	defer session.Close()
	switch {
	case c.errors > 0:
		c.printError("%d errors, exiting.\n", c.errors)
		return ExitError
	case s.showSuites || s.showTests || s.showUsedFeatures:
		s.show(session.Tests)
		return 0
	}
	plan, err := session.Plan()
	if err != nil {
		return c.fail(err)
	}
	if exit, proceed := s.checkPlan(plan, len(session.Tests)); !proceed {
		return exit
	}
	return s.execute(ctx, session, plan)
}

func (s *settings) checkPlan(plan *schedule.Plan, discovered int) (exit int, proceed bool) {
	c := s.console
	if plan.Matched == 0 {
		c.printError("error: filter did not match any tests (of %d discovered).  ", discovered)
		if !s.allowEmpty {
			c.printError("Use '--allow-empty-runs' to suppress this error.\n")
			return ExitError, false
		}
		c.printError("Suppressing error because '--allow-empty-runs' was specified.\n")
	} else if s.Shards > 0 {
		c.log(config.Message{Level: config.Note, Text: s.describeShard(plan.Matched)})
	}
	return 0, true
}

func (s *settings) describeShard(total int) string {
	var first []string
	for n := s.Shard; n <= total && len(first) < 4; n += s.Shards {
		first = append(first, strconv.Itoa(n))
	}
	if len(first) == 4 {
		first[3] = "..."
	}
	return fmt.Sprintf("Selecting shard %d/%d = size %d/%d = tests #(%[2]d*k)+%[1]d = [%[5]s]",
		s.Shard, s.Shards, (total-s.Shard+s.Shards)/s.Shards, total, strings.Join(first, ", "))
}

func (s *settings) execute(ctx context.Context, session *lit.Session, plan *schedule.Plan) int {
	c := s.console
	if len(plan.Tests) == 0 {
		return s.concludeEmpty(session.Run(ctx, plan, nil), plan)
	}
	defer runtime.KeepAlive(ballastFor(plan))
	s.noteTimeout(session.ConfiguredTimeout())
	if s.github != nil {
		s.github.Suspend(c)
	}
	s.terminal.Progress = s.newProgress(session, plan)
	s.terminal.Start(len(plan.Tests), len(session.Tests), session.Workers(plan))
	run := session.Run(ctx, plan, func(r *result.Result) {
		if s.terminal.Result(r); !s.needsOutput(r) {
			r.Output = ""
		}
	})
	s.terminal.ClearProgress()
	if run.Stopped != "" {
		c.printError("warning: %s, skipping remaining tests\n", run.Stopped)
	}
	session.KeepFiles = run.Failed()
	return s.conclude(run)
}

// ballastFor returns memory that is never touched and only spaces out garbage
// collections, which on a tiny heap would cost as much as small tests do.
func ballastFor(plan *schedule.Plan) []byte {
	if len(plan.Tests) < 32 {
		return nil
	}
	return make([]byte, 16<<20)
}

// concludeEmpty still writes the reports, which a merge or a CI job waits for.
func (s *settings) concludeEmpty(run *result.Run, plan *schedule.Plan) int {
	if plan.Matched > 0 {
		s.console.printError("warning: shard does not contain any tests.  Consider decreasing the number of shards.\n")
	}
	if s.save(run); s.console.errors > 0 {
		return ExitError
	}
	return 0
}

func (s *settings) noteTimeout(configured time.Duration) {
	if forced := max(0, s.Timeout); s.Timeout != 0 && configured != 0 && forced != configured {
		s.console.log(config.Message{Level: config.Note, Text: fmt.Sprintf(
			"The test suite configuration requested an individual test timeout of %g seconds but a timeout of %g seconds "+
				"was requested on the command line. Forcing timeout to be %[2]g seconds.", configured.Seconds(), forced.Seconds())})
	}
}

func (s *settings) newProgress(session *lit.Session, plan *schedule.Plan) report.Progress {
	width := columns(s.console.process, s.console.process.Stdout)
	if s.progress == nil && (width == 0 || s.terminal.Terse) || s.progress != nil && !*s.progress {
		return nil
	}
	times := make(map[string]time.Duration, len(plan.Tests))
	for _, t := range plan.Tests {
		times[t.Name()] = session.LastTime(t)
	}
	if width == 0 {
		return &report.Ticks{Estimate: report.NewEstimate(times)}
	}
	return &report.Bar{Estimate: report.NewEstimate(times), Columns: width}
}
