// Package lit finds and runs lit tests.
//
// [Run] does it in one call. [Open] returns the tests without running them.
// Package littest runs a suite as Go subtests.
package lit

import (
	"cmp"
	"context"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"golit/internal/tool"
	"golit/lit/config"
	"golit/lit/config/python"
	"golit/lit/discover"
	"golit/lit/format"
	"golit/lit/internal/proc"
	"golit/lit/result"
	"golit/lit/schedule"
	"golit/lit/shell"
)

type (
	// A Tool is a program that tests run in-process.
	Tool = tool.Tool
	// A Process is a Tool's working directory, environment and streams.
	Process = tool.Process
	// A Test is one thing that gets a verdict.
	Test = discover.Test
)

// HelperName is the name by which an Options.Executable is called to act as Helper.
const HelperName = proc.HelperName

// Helper is the tool that starts children under umask and ulimit, and that
// kills the tests' processes if the runner is killed.
func Helper(ctx context.Context, p *Process, args []string) int { return proc.Helper(ctx, p, args) }

// Options say which tests to run, and how. Only Paths is required.
type Options struct {
	Paths []string // files, folders and globs
	Env   []string // nil means the process's own

	// Tools are what tests can call by name without a process, such as FileCheck.
	Tools map[string]Tool
	// Executable acts as each of Tools, and as Helper, when called by that name.
	// Without it, bash and other child processes cannot call the tools.
	Executable string
	// CoreFeatures are the features of the tool "golit-cc".
	CoreFeatures []string

	Params       map[string]string // -D
	Path         []string          // comes before PATH
	ConfigPrefix string            // "" means "lit"
	RunMarker    string            // makes a file a test where no suffixes are set; "" means "RUN:"
	Preset       string
	BuiltinTools bool   // Python configs get Tools first, too
	Python       string // "" means python3
	Debug        bool

	schedule.Selection
	format.Options
	Workers     int // 0 means one for each core
	MaxFailures int
	MaxTime     time.Duration
	SkipTimes   bool // do not record how long tests took

	Update Updater // may be nil

	Log          func(config.Message) // gets notes and warnings; may be nil
	ConfigOutput io.Writer            // gets what Python configs print; may be nil
	ConfigErrors io.Writer
}

// An Updater is offered each test that fails, and may repair its files. It
// returns what to tell the user, or "". Tests call it concurrently.
type Updater func(ctx context.Context, s *Session, t *Test, failed *result.Result) (report string)

// A Session is the tests that some Options name, ready to run.
type Session struct {
	Tests []*Test

	options Options
	tools   *shell.Toolbox
	warden  proc.Warden
	loader  *config.Loader
	python  *python.Interpreter
	runner  *format.Runner
	times   schedule.Times
	scope   result.Scope
	// KeepFiles makes Close leave the files that the tests of native suites have written.
	KeepFiles bool
}

// Run runs the tests that o names.
func Run(ctx context.Context, o Options) (*result.Run, error) {
	s, err := Open(ctx, o)
	if err != nil {
		return nil, err
	}
	defer s.Close()
	plan, err := s.Plan()
	if err != nil {
		return nil, err
	}
	return s.Run(ctx, plan, func(*result.Result) {}), ctx.Err()
}

// Open loads the configs and finds the tests. The caller must Close the session.
func Open(ctx context.Context, o Options) (*Session, error) {
	dir, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	s := newSession(o, dir)
	finder := discover.Finder{Configs: s.loader, Dir: dir, List: s.runner.List, RunMarker: o.RunMarker}
	if s.Tests, err = finder.Find(ctx, o.Paths); err != nil {
		s.Close()
		return nil, err
	}
	s.scope = finder.Scope
	s.scope.Filter, s.scope.FilterOut = o.Filter, o.FilterOut
	return s, nil
}

func newSession(o Options, dir string) *Session {
	if o.Env == nil {
		o.Env = os.Environ()
	}
	if o.Log == nil {
		o.Log = func(config.Message) {}
	}
	here := &Process{Dir: dir, Env: o.Env}
	o.GTestShuffle = o.Order == schedule.Random
	scratch := shell.NewScratch(here.Path(cmp.Or(here.Getenv("TEST_TMPDIR"), os.TempDir())))
	s := &Session{options: o, tools: &shell.Toolbox{Tools: o.Tools, Executable: o.Executable, Scratch: scratch}}
	if o.Executable != "" {
		s.tools.Watch = s.warden.Watch(o.Executable)
	}
	s.loader = &config.Loader{
		Prefix: cmp.Or(o.ConfigPrefix, "lit"), Params: o.Params, Preset: o.Preset, Env: o.Env, Log: o.Log, Tools: s.tools,
		CoreFeatures: o.CoreFeatures, Features: valgrindFeatures(o.Valgrind),
		Shared: config.Shared{ParallelismGroups: map[string]int{}},
	}
	for _, entry := range o.Path {
		s.loader.Path = append(s.loader.Path, filepath.Clean(here.Path(entry)))
	}
	s.python = &python.Interpreter{
		Loader: s.loader, Program: o.Python, BuiltinTools: o.BuiltinTools, Debug: o.Debug, Options: &s.options.Options, UpdateTests: o.Update != nil,
		Stdout: o.ConfigOutput, Stderr: o.ConfigErrors,
	}
	s.loader.Python = s.python
	s.runner = &format.Runner{Options: o.Options, Tools: s.tools, Custom: s.python, Shared: &s.loader.Shared, Log: o.Log, Host: here}
	return s
}

func valgrindFeatures(command []string) []string {
	switch {
	case slices.Contains(command, "--leak-check=full"):
		return []string{"valgrind", "vg_leak"}
	case len(command) > 0:
		return []string{"valgrind"}
	}
	return nil
}

// Plan applies the options' Selection to the tests.
func (s *Session) Plan() (*schedule.Plan, error) { return s.options.Selection.Plan(s.Tests, &s.times) }

// LastTime returns how long a test took when it last ran, or 0.
func (s *Session) LastTime(t *Test) time.Duration {
	return time.Duration(s.times.Of(t) * float64(time.Second)).Abs()
}

// Workers returns how many tests of a plan run at once.
func (s *Session) Workers(plan *schedule.Plan) int {
	return min(cmp.Or(s.options.Workers, runtime.GOMAXPROCS(0)), len(plan.Tests))
}

// ConfiguredTimeout returns the time limit that Python configs ask for, or 0.
func (s *Session) ConfiguredTimeout() time.Duration { return s.loader.Shared.Timeout }

// RunTest runs one test. It is safe for concurrent use.
func (s *Session) RunTest(ctx context.Context, t *Test) *result.Result {
	outcome := s.runner.Run(ctx, t)
	if s.options.Update != nil && outcome.Code == result.Fail {
		outcome.Update = s.options.Update(ctx, s, t, outcome)
	}
	return outcome
}

// Probe runs one test as its files are now, and lets the caller take part.
func (s *Session) Probe(ctx context.Context, t *Test, probe format.Probe) *result.Result {
	runner := *s.runner
	runner.Probe = probe
	return runner.Run(ctx, t)
}

// Run runs a plan, and calls report with each result as it is reached. When
// ctx ends it stops the tests, and returns the verdicts reached so far.
func (s *Session) Run(ctx context.Context, plan *schedule.Plan, report func(*result.Result)) *result.Run {
	pool := schedule.Pool{
		Workers: s.Workers(plan), MaxFailures: s.options.MaxFailures, MaxTime: s.options.MaxTime,
		Groups: s.loader.Shared.ParallelismGroups, Execute: s.RunTest, Report: report,
	}
	start := time.Now()
	results, stopped := pool.Run(ctx, plan.Tests)
	run := &result.Run{Elapsed: time.Since(start), Shard: plan.Shard, Scope: s.scope, Results: make([]*result.Result, 0, len(s.Tests))}
	if stopped != nil {
		run.Stopped = stopped.Error()
	}
	s.recordTimes(plan.Tests, results)
	for _, outcome := range results {
		if outcome.Cases != nil {
			run.Results = append(run.Results, outcome.Cases...)
		} else {
			run.Results = append(run.Results, outcome)
		}
	}
	for _, t := range plan.Excluded {
		run.Results = append(run.Results, t.Result(result.Excluded, ""))
	}
	return run
}

func (s *Session) recordTimes(tests []*Test, results []*result.Result) {
	if s.options.SkipTimes || s.options.NoExecute {
		return
	}
	if err := schedule.RecordTimes(tests, results); err != nil {
		s.options.Log(config.Message{Level: config.Warning, Text: "Could not save test time: " + err.Error()})
	}
}

// Close ends the session's processes and removes its temporary files.
func (s *Session) Close() {
	s.python.Close()
	s.warden.Close()
	if s.KeepFiles {
		s.tools.Scratch.Remove(config.WorkDir)
	} else {
		s.tools.Scratch.Remove("")
	}
}
