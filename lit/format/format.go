// Package format runs one test: a ShTest, a shard of a GoogleTest program, an
// executable, or a test of a suite's own Python format.
package format

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"golit/internal/tool"
	"golit/lit/config"
	"golit/lit/discover"
	"golit/lit/result"
	"golit/lit/script"
	"golit/lit/shell"
)

// Options are the settings of a run that reach into each test.
type Options struct {
	Timeout         time.Duration // for each attempt; it overrides the configs', and a negative one means none
	Retries         int           // for tests that set none, in suites that set none
	NoExecute       bool
	PerTestCoverage bool
	Valgrind        []string // the command that programs run under, if any
	NoGTestSharding bool
	GTestShuffle    bool
	// XFail and XFailNot hold the full names, or the paths, of tests that are, or are not, expected to fail.
	XFail, XFailNot []string
	ExcludeXFail    bool
}

// A Probe takes part in a test that runs in the internal shell. The zero value does nothing.
type Probe struct {
	// Replace holds tools that stand in for every program of their name, wherever it is.
	Replace map[string]tool.Tool
	// Observe hears of each RUN line that has run. It returns true to go on even if the line has failed.
	Observe func(command script.Command, steps []shell.Step) (forgive bool)
}

// A Runner runs tests, any number at once.
type Runner struct {
	Options
	Tools  *shell.Toolbox
	Custom Custom
	Shared *config.Shared
	Log    func(config.Message)
	Host   *tool.Process // the runner's own directory and environment
	Probe  Probe
}

// Custom is the format classes that Python configs define.
type Custom interface {
	List(ctx context.Context, place *discover.Test, isFolder bool) ([]*discover.Test, error)
	// Execute may call inherited to run the test as a standard format would.
	// It also returns the XFAIL conditions that the class has given the test.
	Execute(ctx context.Context, t *discover.Test, inherited func(*discover.Test) *result.Result) (*result.Result, []string, error)
}

// List serves discover.Finder.
func (r *Runner) List(ctx context.Context, place *discover.Test, isFolder bool) ([]*discover.Test, error) {
	if place.Config.Format.CustomDiscovery {
		return r.Custom.List(ctx, place, isFolder)
	}
	return r.listGoogleTests(ctx, place, isFolder)
}

// Run runs a test. If ctx ends first, the test is SKIPPED.
func (r *Runner) Run(ctx context.Context, t *discover.Test) *result.Result {
	start := time.Now()
	outcome, xfails := r.execute(ctx, t)
	if ctx.Err() != nil {
		return t.Result(result.Skipped, "")
	}
	if expected, err := r.expectsFailure(t, xfails); err != nil {
		outcome = broken(t, err)
	} else if expected {
		expectFailure(outcome)
	}
	outcome.Start, outcome.Elapsed = start, time.Since(start)
	for _, each := range outcome.Cases {
		each.Start = start
	}
	return outcome
}

// expectFailure applies XFAIL. A shard is expected to fail as a whole, so it stands beside its cases if it passes.
func expectFailure(outcome *result.Result) {
	switch outcome.Code {
	case result.Pass:
		if outcome.Code = result.XPass; outcome.Cases != nil {
			outcome.Cases = append(outcome.Cases, outcome)
		}
	case result.Fail:
		outcome.Code = result.XFail
		for _, each := range outcome.Cases {
			if each.Code == result.Fail {
				each.Code = result.XFail
			}
		}
	}
}

// execute returns a test's outcome before XFAIL, and its XFAIL conditions.
func (r *Runner) execute(ctx context.Context, t *discover.Test) (outcome *result.Result, xfails []string) {
	if !t.Config.Format.CustomExecution {
		return r.executeStandard(ctx, t)
	}
	outcome, own, err := r.Custom.Execute(ctx, t, func(t *discover.Test) (inherited *result.Result) {
		inherited, xfails = r.executeStandard(ctx, t)
		return inherited
	})
	if err != nil {
		return unresolved(t, err.Error()), nil
	}
	return outcome, append(own, xfails...)
}

func (r *Runner) executeStandard(ctx context.Context, t *discover.Test) (outcome *result.Result, xfails []string) {
	if t.Config.Unsupported {
		return unsupported(t, "Test is unsupported"), nil
	}
	if reason, listed := t.Config.UnsupportedTests[t.Source()]; listed {
		return unsupported(t, "Test needs a real clang (-D clang=...): "+reason), nil
	}
	if t.Config.Format.Kind == config.ShTest {
		return r.runShTest(ctx, t)
	}
	if outcome := r.checkFeatures(t, &script.Script{}); outcome != nil {
		return outcome, nil
	}
	switch {
	case r.NoExecute:
		return t.Result(result.Pass, ""), nil
	case t.Config.Format.Kind == config.GoogleTest:
		return r.runGoogleTest(ctx, t), nil
	}
	return r.runExecutable(ctx, t), nil
}

func isListed(list []string, t *discover.Test) bool {
	return len(list) > 0 && (slices.Contains(list, t.Path) || slices.Contains(list, t.Name()))
}

func (r *Runner) expectsFailure(t *discover.Test, xfails []string) (bool, error) {
	switch {
	case isListed(r.XFailNot, t):
		return false, nil
	case isListed(r.XFail, t), slices.Contains(xfails, "*"):
		return true, nil
	}
	holding, err := filterConditions("XFAIL", xfails, t.Config.Features, true)
	return len(holding) > 0, err
}

// filterConditions returns the conditions that have a given value.
func filterConditions(keyword string, conditions []string, features script.Features, want bool) (kept []string, err error) {
	for _, condition := range conditions {
		value, err := script.Evaluate(condition, features)
		if err != nil {
			return nil, fmt.Errorf("%s %s list:\n%w", "Error in", keyword, err)
		}
		if value == want {
			kept = append(kept, condition)
		}
	}
	return kept, nil
}

func unsupported(t *discover.Test, reason string) *result.Result {
	outcome := t.Result(result.Unsupported, reason)
	outcome.Reason = reason
	return outcome
}

func unresolved(t *discover.Test, reason string) *result.Result {
	outcome := t.Result(result.Unresolved, reason)
	outcome.Reason = reason
	if reason == "" {
		outcome.Reason = "the test has no verdict"
	}
	return outcome
}

// malformed is the outcome of a test whose file cannot be used.
func malformed(t *discover.Test, err error) *result.Result {
	outcome := unresolved(t, err.Error())
	if fault, ok := errors.AsType[*script.Error](err); ok && fault.Line > 0 {
		outcome.Failure = &result.Failure{Line: fault.Line}
	}
	return outcome
}

// broken is malformed for the faults that lit reports as exceptions. Scripts look for their heading.
func broken(t *discover.Test, err error) *result.Result {
	outcome := malformed(t, err)
	outcome.Output = "Exception during script execution:\nValueError: " + outcome.Reason + "\n\n"
	return outcome
}

func (r *Runner) newShell(t *discover.Test, dir string) *shell.Shell {
	env := append(slices.Clip(t.Config.Env), "LIT_CURRENT_TESTCASE="+t.Name())
	return &shell.Shell{Tools: r.Tools, Dir: dir, Env: env, Pipefail: t.Config.Pipefail, Replace: r.Probe.Replace}
}

// processOf returns what a program gets when it is started straight from a shell.
func processOf(sh *shell.Shell) *tool.Process { return &tool.Process{Dir: sh.Dir, Env: sh.Env} }

// tempBase returns %t without its ".tmp".
func tempBase(t *discover.Test) string {
	dir, name := filepath.Split(t.ExecPath())
	return dir + "Output" + string(filepath.Separator) + name
}
