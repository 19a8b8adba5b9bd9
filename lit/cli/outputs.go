package cli

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"golit/internal/atomicfile"
	"golit/lit"
	"golit/lit/config"
	"golit/lit/gate"
	"golit/lit/report"
	"golit/lit/result"
	"golit/lit/schedule"
)

// reports are the files that a run can write.
var reports = [...]struct {
	flag, letter, usage string
	write               func(io.Writer, *result.Run) error
}{
	{"output", "o", "write the results as JSON to `PATH`", report.JSON},
	{"xunit-xml-output", "", "write the results as JUnit XML to `PATH`", report.JUnit},
	{"resultdb-output", "", "write the results for ResultDB to `PATH`", report.ResultDB},
	{"time-trace-output", "", "write a timeline for Chrome's trace viewer to `PATH`", report.Trace},
}

// outputs is what becomes of a finished run, whether it was just made or merged from files.
type outputs struct {
	terminal                  report.Terminal
	files                     [len(reports)]string
	bazelXML                  string
	failuresOnly, ignoreFail  bool
	uniqueNames               bool
	baselineFile, newBaseline string

	console  *console
	baseline *gate.Baseline
	github   *report.GitHub
}

func (o *outputs) define(fs *FlagSet) {
	t := &o.terminal
	fs.heading("Summary")
	t.Listed = map[string]bool{}
	for _, code := range result.Codes() {
		if !code.Failure || code == result.XPass {
			fs.action("show-"+strings.ToLower(code.Name), "", "list the "+code.Name+" tests in the summary", func() { t.Listed[code.Name] = true })
		}
	}
	fs.action("terse-summary", "", "count only failures in the summary", func() { t.Terse = true })
	fs.action("no-terse-summary", "", "count all verdicts in the summary (default)", func() { t.Terse = false })
	fs.BoolVarP(&t.RelativePaths, "relative-paths", "r", false, "list tests by their paths from here")
	fs.BoolVar(&t.Histogram, "time-tests", false, "show the slowest tests and a histogram of times")
	fs.heading("Reports and baselines")
	for i, r := range reports {
		fs.StringVarP(&o.files[i], r.flag, r.letter, "", r.usage)
	}
	fs.BoolVar(&o.failuresOnly, "report-failures-only", false, "leave all but failures out of those files")
	fs.BoolVar(&o.uniqueNames, "use-unique-output-file-name", false, "put a random part before those files' extensions")
	fs.StringVar(&o.baselineFile, "baseline", "", "forgive the failures in `FILE`, and fail on any regression from it")
	fs.StringVar(&o.newBaseline, "write-baseline", "", "record the verdicts in `FILE`")
	fs.BoolVar(&o.ignoreFail, "ignore-fail", false, "exit with 0 even if tests fail")
}

// needsOutput reports whether a test's output is of use once the terminal has had it.
func (o *outputs) needsOutput(r *result.Result) bool {
	if r.Code.Failure {
		return cmp.Or(o.files[:]...) != "" || o.bazelXML != "" || o.github != nil && r.Failure == nil
	}
	return cmp.Or(o.files[:]...) != "" && !o.failuresOnly
}

// open does what can fail before the run and not after it.
func (o *outputs) open(c *console) (err error) {
	p := c.process
	o.console, o.terminal.Out = c, c
	o.terminal.Color = columns(p, p.Stdout) > 0 && p.Getenv("NO_COLOR") == ""
	if dir, err := os.Getwd(); err == nil {
		o.terminal.Dir = config.RealPath(dir)
	}
	if p.Getenv("GITHUB_ACTIONS") == "true" {
		o.github = &report.GitHub{Workspace: config.RealPath(cmp.Or(p.Getenv("GITHUB_WORKSPACE"), o.terminal.Dir))}
	}
	if o.baselineFile != "" {
		o.baseline, err = gate.ReadBaseline(o.baselineFile)
	}
	if o.newBaseline != "" && err == nil {
		_, err = baselineToUpdate(o.newBaseline)
	}
	return err
}

// baselineToUpdate refuses a file that is no baseline, since writing would lose it.
func baselineToUpdate(path string) (*gate.Baseline, error) {
	if info, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) || err == nil && info.Size() == 0 {
		return gate.NewBaseline(), nil
	}
	return gate.ReadBaseline(path)
}

// conclude writes the files, prints the summary and returns the exit status.
func (o *outputs) conclude(run *result.Run) int {
	o.terminal.Summary(run)
	problems := o.judge(run)
	o.console.flush()
	o.save(run)
	o.tellGitHub(run, problems)
	c := o.console
	if c.warnings > 0 {
		c.printError("\n%d warning(s) in tests\n", c.warnings)
	}
	switch {
	case c.errors > 0:
		c.printError("\n%d error(s) in tests\n", c.errors)
		return ExitError
	case len(problems) == 0 && !hidesFailures(run):
		return 0
	case o.ignoreFail:
		c.printError("\nExiting with status 0 instead of 1 because '--ignore-fail' was specified.\n")
		return 0
	}
	return ExitFailed
}

// hidesFailures reports whether a run stopped for any reason but the time that
// it was given. The tests that it skipped may fail, whatever a baseline forgives.
func hidesFailures(run *result.Run) bool {
	return run.Stopped != "" && !strings.HasSuffix(run.Stopped, schedule.ErrMaxTime.Error())
}

// judge returns the tests that fail the run.
func (o *outputs) judge(run *result.Run) (problems []report.Problem) {
	if o.baseline != nil {
		comparison := o.baseline.Compare(run)
		comparison.Print(o.console)
		return comparison.Regressions
	}
	for _, r := range result.ByName(run.Failures().Results) {
		problems = append(problems, report.Problem{Result: r})
	}
	return problems
}

func (o *outputs) save(run *result.Run) {
	reported := run
	if o.failuresOnly {
		reported = run.Failures()
	}
	for i, r := range reports {
		o.write(o.reportName(o.files[i]), func(w io.Writer) error { return r.write(w, reported) })
	}
	o.write(o.bazelXML, func(w io.Writer) error { return report.JUnit(w, run) })
	o.write(o.newBaseline, func(w io.Writer) error {
		baseline, err := baselineToUpdate(o.newBaseline)
		if err != nil {
			return err
		}
		baseline.Update(run)
		return baseline.Write(w)
	})
}

func (o *outputs) reportName(path string) string {
	if path == "" || !o.uniqueNames {
		return path
	}
	extension := filepath.Ext(path)
	return strings.TrimSuffix(path, extension) + "." + strings.ToLower(rand.Text()[:8]) + extension
}

func (o *outputs) write(path string, fill func(io.Writer) error) {
	var err error
	if stream := o.console.process.Stream(path); stream != nil && path != "-" {
		err = fill(stream)
	} else if path != "" {
		err = atomicfile.Write(path, fill)
	}
	if err != nil {
		o.console.fail(err)
	}
}

func (o *outputs) tellGitHub(run *result.Run, problems []report.Problem) {
	if o.github == nil {
		return
	}
	o.github.Annotate(o.console, problems)
	path := o.console.process.Getenv("GITHUB_STEP_SUMMARY")
	if path == "" {
		return
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o666)
	if err == nil {
		_, err = file.WriteString(o.github.Summary(run, problems))
		err = cmp.Or(err, file.Close())
	}
	if err != nil {
		o.console.log(config.Message{Level: config.Warning, Text: "no step summary: " + err.Error()})
	}
}

const mergeUsage = `Examples:
  golit merge shard-*.json                          one summary for a job that ran in shards
  golit merge shard-*.json --baseline known.txt --xunit-xml-output all.xml

usage: golit merge [OPTION...] RESULTS.json...

Each file is the -o of one shard. A missing, repeated or foreign shard is an error.
`

func merge(_ context.Context, _ *App, p *lit.Process, args []string) int {
	var o outputs
	fs := NewFlagSet(args[0], mergeUsage)
	o.define(fs)
	if exit, proceed := fs.Read(p, args[1:]); !proceed {
		return exit
	} else if fs.NArg() == 0 {
		return fs.Reject(p, errors.New("name the results files"))
	}
	c := newConsole(p, args[0], config.Note, func(error) {})
	defer c.flush()
	run, err := gate.Merge(fs.Args())
	if err = cmp.Or(err, o.open(c)); err != nil {
		return c.fail(err)
	}
	if run.Stopped != "" {
		c.printError("warning: %s, so tests were skipped\n", run.Stopped)
	}
	fmt.Fprintf(c, "-- Merged: %d files --\n", fs.NArg())
	return o.conclude(run)
}
