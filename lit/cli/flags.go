package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"golit/lit"
	"golit/lit/config"
	"golit/lit/report"
	"golit/lit/schedule"
	"golit/lit/shell"
)

const usage = `Examples:
  golit suites/                          run every test in a folder
  golit -v suites/opencl/one.cl          run one test, and show its commands if it fails
  golit 'suites/**/*.cl' -D clang=clang  run some tests with a real clang
  golit build/test --builtin-tools       run an existing lit suite with the bundled FileCheck
  golit suites/ --baseline known.txt     fail on regressions only
  golit suites/ --update-tests           repair stale checks, and show the diff

usage: golit [-h] [OPTION...] TEST_PATH...
%s
Through a link named lit or llvm-lit, it has no subcommands:
usage: lit [-h] [OPTION...] TEST_PATH...

@FILE stands for the file's lines, and LIT_OPTS holds options that come last.
The exit status is 1 if a test fails, and 2 if the run itself goes wrong.
`

// settings is the command line of a run.
type settings struct {
	lit.Options
	outputs
	version, allowEmpty                     bool
	showSuites, showTests, showUsedFeatures bool
	progress                                *bool // nil means on a terminal
	level                                   config.Level
	logsChosen                              bool // some flag has said whose output to show
	deprecations                            []string

	valgrind, valgrindLeaks bool
	valgrindArgs            []string
}

// environmentFlags are the variables that give a flag its default.
var environmentFlags = [][2]string{
	{"LIT_MAX_WORKERS", "workers"}, {"TESTBRIDGE_TEST_ONLY", "filter"}, {"LIT_FILTER", "filter"}, {"LIT_FILTER_OUT", "filter-out"},
	{"LIT_XFAIL", "xfail"}, {"LIT_XFAIL_NOT", "xfail-not"}, {"LIT_NUM_SHARDS", "num-shards"}, {"LIT_RUN_SHARD", "run-shard"},
}

func (app *App) parse(p *lit.Process, args []string) (s *settings, exit int) {
	s = &settings{Options: app.Base, level: config.Note}
	s.terminal.Verdicts = report.All
	subcommands := ""
	for _, sub := range app.subcommands(args) {
		subcommands += fmt.Sprintf("       golit %-8s %s\n", sub.Name, sub.Summary)
	}
	fs := NewFlagSet(Name(args), fmt.Sprintf(usage, subcommands))
	s.define(fs, app)
	var defaults []string
	for _, pair := range environmentFlags {
		if value := p.Getenv(pair[0]); value != "" {
			defaults = append(defaults, "--"+pair[1]+"="+value)
		}
	}
	extra, err := shell.Fields(p.Getenv("LIT_OPTS"))
	if err != nil {
		return nil, fs.Reject(p, fmt.Errorf("LIT_OPTS: %w", err))
	}
	if exit, proceed := fs.Read(p, slices.Concat(defaults, args[1:], extra)); !proceed {
		return nil, exit
	}
	if s.Paths = fs.Args(); s.version {
		fmt.Fprintln(p.Stdout, app.version(args))
		return nil, 0
	}
	if err := s.finish(p); err != nil {
		return nil, fs.Reject(p, err)
	}
	return s, 0
}

// version leads with lit's under lit's names, since build systems check it.
func (app *App) version(args []string) string {
	if v := report.LitVersion(); calledAsLit(args) {
		return fmt.Sprintf("lit %d.%d.%d (golit %s)", v[0], v[1], v[2], app.Version)
	}
	return "golit " + app.Version
}

func (s *settings) define(fs *FlagSet, app *App) {
	fs.BoolVar(&s.version, "version", false, "show the version")
	fs.number("workers", "j", "run `N` tests at once (default: one for each core)", 1, into(&s.Workers))
	fs.aliases["threads"] = "workers"
	fs.action("update-tests", "", "rewrite the stale checks of tests that fail", func() { s.Update = app.Update })
	fs.heading("Configuration")
	fs.SuiteFlags(&s.Options)
	s.defineDisplay(fs)
	s.outputs.define(fs)
	s.defineExecution(fs)
	s.defineSelection(fs)
	fs.heading("Inspection")
	fs.BoolVar(&s.Debug, "debug", false, "say how configs and tests are found")
	fs.BoolVar(&s.showSuites, "show-suites", false, "list the suites, and run nothing")
	fs.BoolVar(&s.showTests, "show-tests", false, "list the tests, and run nothing")
	fs.BoolVar(&s.showUsedFeatures, "show-used-features", false, "list the features that tests mention, and run nothing")
}

func (s *settings) showLogs(v report.Verbosity) {
	s.terminal.Logs, s.terminal.Verdicts, s.logsChosen = v, max(s.terminal.Verdicts, v), true
}

func (s *settings) showVerdicts(v report.Verbosity) {
	s.terminal.Verdicts, s.terminal.Logs = v, min(s.terminal.Logs, v)
}

func (s *settings) defineDisplay(fs *FlagSet) {
	fs.heading("Display")
	t, verbosities := &s.terminal, []string{"off", "failed", "all"}
	fs.action("verbose", "v", "show the commands and output of each test that fails", func() { s.showLogs(max(t.Logs, report.Failed)) })
	fs.aliases["echo-all-commands"] = "verbose"
	fs.action("show-all", "a", "show the commands and output of every test", func() { s.showLogs(report.All) })
	fs.action("quiet", "q", "show only failures, without their output", func() {
		s.showLogs(report.Off)
		s.showVerdicts(report.Failed)
		s.level, t.Terse = config.Error, true
	})
	fs.action("succinct", "s", "show only failures, and a progress bar", func() {
		s.showVerdicts(report.Failed)
		s.progress = new(true)
	})
	fs.choice("test-output", "show the output of `WHICH` tests", verbosities, func(i int) { s.showLogs(report.Verbosity(i)) })
	fs.choice("print-result-after", "show the verdict of `WHICH` tests", verbosities, func(i int) { s.showVerdicts(report.Verbosity(i)) })
	fs.choice("diagnostic-level", "show messages of at least `LEVEL`", []string{"error", "warning", "note"}, func(i int) {
		s.level = config.Error - config.Level(i)
	})
	fs.action("progress-bar", "", "show a progress bar (default on a terminal)", func() { s.progress = new(true) })
	fs.action("no-progress-bar", "", "show no progress bar", func() { s.progress = new(false) })
}

func seconds(target *time.Duration) func(int) {
	return func(n int) { *target = time.Duration(n) * time.Second }
}

func (s *settings) defineExecution(fs *FlagSet) {
	fs.heading("Execution")
	fs.number("timeout", "", "stop a test after `SECONDS`; 0 means never", 0, func(n int) {
		if seconds(&s.Timeout)(n); n == 0 {
			s.Timeout = -1
		}
	})
	fs.number("max-retries-per-test", "", "retry a failing test `N` times, unless it or its suite says how often", 1, into(&s.Retries))
	fs.number("max-failures", "", "stop after `N` failures", 1, into(&s.MaxFailures))
	fs.number("max-time", "", "stop after `SECONDS`", 1, seconds(&s.MaxTime))
	fs.BoolVar(&s.NoExecute, "no-execute", false, "run no commands, and count each test as passed")
	fs.BoolVar(&s.PerTestCoverage, "per-test-coverage", false, "give each RUN line its own LLVM_PROFILE_FILE")
	fs.BoolVar(&s.SkipTimes, "skip-test-time-recording", false, "do not record how long tests take")
	fs.action("gtest-sharding", "", "cut GoogleTest programs into shards (default)", func() { s.NoGTestSharding = false })
	fs.action("no-gtest-sharding", "", "run each GoogleTest program whole", func() { s.NoGTestSharding = true })
	fs.BoolVar(&s.valgrind, "vg", false, "run bash scripts and GoogleTest programs under valgrind")
	fs.BoolVar(&s.valgrindLeaks, "vg-leak", false, "have valgrind look for leaks")
	fs.StringArrayVar(&s.valgrindArgs, "vg-arg", nil, "pass `ARG` to valgrind")
}

func (s *settings) defineSelection(fs *FlagSet) {
	filter := func(target *string) func(string) error {
		return func(pattern string) error {
			*target = pattern
			return schedule.CheckFilter(pattern)
		}
	}
	list := func(target *[]string) func(string) error {
		return func(names string) error {
			*target = strings.Split(names, ";")
			return nil
		}
	}
	fs.heading("Selection")
	fs.Func("filter", "run only the tests whose names match `REGEX`", filter(&s.Filter))
	fs.Func("filter-out", "leave out the tests whose names match `REGEX`", filter(&s.FilterOut))
	fs.BoolVar(&s.FailedOnly, "filter-failed", false, "run only the tests that failed last time")
	fs.number("max-tests", "", "run at most `N` tests", 1, into(&s.MaxTests))
	fs.BoolVar(&s.allowEmpty, "allow-empty-runs", false, "succeed even if the filters leave no test")
	fs.Func("xfail", "expect the tests in `LIST`, separated by semicolons, to fail", list(&s.XFail))
	fs.Func("xfail-not", "expect the tests in `LIST` to pass", list(&s.XFailNot))
	fs.BoolVar(&s.ExcludeXFail, "exclude-xfail", false, "leave out the tests that are expected to fail")
	fs.number("num-shards", "", "cut the tests into `M` shards", 1, into(&s.Shards))
	fs.number("run-shard", "", "run shard `N`, counting from 1", 1, into(&s.Shard))
	orders := []string{string(schedule.Lexical), string(schedule.Random), string(schedule.Smart)}
	fs.choice("order", "start tests in `ORDER` (default smart: failures, then the slowest)", orders, func(i int) { s.Order = schedule.Order(orders[i]) })
	fs.action("shuffle", "", "the same as --order=random", func() { s.Order = schedule.Random })
	fs.action("incremental", "i", "deprecated; does nothing", func() {
		s.deprecations = append(s.deprecations, "WARNING: --incremental is deprecated. Failing tests now always run first.")
	})
}

// finish checks the flags against each other, and derives the options that several of them make.
func (s *settings) finish(p *lit.Process) error {
	switch {
	case len(s.Paths) == 0:
		return errors.New("the following arguments are required: TEST_PATH")
	case (s.Shard == 0) != (s.Shards == 0):
		return errors.New("--num-shards and --run-shard must be used together")
	case s.Shard > s.Shards:
		return errors.New("--run-shard must be between 1 and --num-shards (inclusive)")
	case s.NoExecute && s.newBaseline != "":
		return errors.New("argument --write-baseline: not allowed with argument --no-execute")
	case s.SkipTimes && s.terminal.Histogram:
		return errors.New("argument --time-tests: not allowed with argument --skip-test-time-recording")
	}
	if s.valgrind {
		leaks := "--leak-check=no"
		if s.valgrindLeaks {
			leaks = "--leak-check=full"
		}
		s.Valgrind = append([]string{"valgrind", "-q", "--run-libc-freeres=no", "--tool=memcheck", "--trace-children=yes",
			"--error-exitcode=123", leaks}, s.valgrindArgs...)
	}
	if s.Debug {
		s.level = config.Debug
	}
	return s.followBazel(p)
}
