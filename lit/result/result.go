// Package result is what running tests produces, as plain data.
package result

import (
	"encoding/json"
	"slices"
	"strings"
	"time"
)

// A Code is a verdict. A Python format may bring codes of its own.
type Code struct {
	Name    string `json:"name"`
	Label   string `json:"label"` // in the summary
	Failure bool   `json:"failure"`
}

// The standard verdicts.
var (
	Excluded    = Code{"EXCLUDED", "Excluded", false}
	Skipped     = Code{"SKIPPED", "Skipped", false}
	Unsupported = Code{"UNSUPPORTED", "Unsupported", false}
	Pass        = Code{"PASS", "Passed", false}
	FlakyPass   = Code{"FLAKYPASS", "Passed With Retry", false}
	XFail       = Code{"XFAIL", "Expectedly Failed", false}
	Unresolved  = Code{"UNRESOLVED", "Unresolved", true}
	Timeout     = Code{"TIMEOUT", "Timed Out", true}
	Fail        = Code{"FAIL", "Failed", true}
	XPass       = Code{"XPASS", "Unexpectedly Passed", true}
)

// Codes returns the standard verdicts, in the order of a summary.
func Codes() []Code {
	return []Code{Excluded, Skipped, Unsupported, Pass, FlakyPass, XFail, Unresolved, Timeout, Fail, XPass}
}

// Ran reports whether the test's turn came.
func (c Code) Ran() bool { return c != Excluded && c != Skipped }

// Passed reports whether the test ran and succeeded, at once or on a retry.
func (c Code) Passed() bool { return c == Pass || c == FlakyPass }

// NameSeparator stands between the suite and the path in a test's name.
const NameSeparator = " :: "

// Updated starts the Update of a test whose files were repaired.
const Updated = "Updated "

// A Result is the outcome of one test.
type Result struct {
	Suite  string
	Path   string // within the suite, with forward slashes
	Source string // the test's file; "" if unknown

	Code   Code
	Output string // the log that -v shows
	// Reason says why a test is UNSUPPORTED, or UNRESOLVED for a cause other than its commands.
	Reason string
	// MissingFeatures holds the REQUIRES conditions that do not hold.
	MissingFeatures []string
	Failure         *Failure // set when a line of the test is to blame
	Update          string   // what --update-tests did about a failure
	// Native says that the suite has a lit.toml or no config, so nobody depends on lit's output for it.
	Native bool

	Start   time.Time
	Elapsed time.Duration
	Worker  int

	FailedAttempts []string // the log of each attempt before the last
	MaxAttempts    int

	Metrics []Metric
	Micro   []*Result // measurements within the test, each named by Path
	// Cases, if not nil, takes this result's place in summaries and reports:
	// the tests within one shard of a GoogleTest program.
	Cases []*Result
}

// Name returns the test's full name.
func (r *Result) Name() string { return r.Suite + NameSeparator + r.Path }

// A Metric is a value that a custom format measured.
type Metric struct {
	Name  string          `json:"name"`
	Text  string          `json:"text"`
	Value json.RawMessage `json:"value"`
}

// A Failure is the command that failed a test.
type Failure struct {
	Line      int    `json:"line,omitempty"` // of its RUN line; 0 for a preamble command
	Command   string `json:"command,omitempty"`
	Program   string `json:"program,omitempty"`
	Status    int    `json:"status,omitempty"`
	Output    string `json:"output,omitempty"`     // what the program printed
	InputFile string `json:"input_file,omitempty"` // where FileCheck's input is
	Check     *Check `json:"check,omitempty"`
}

// A Check is the first directive that FileCheck reported.
type Check struct {
	File     string `json:"file"`
	Line     int    `json:"line"`
	Column   int    `json:"column"`
	Message  string `json:"message"`
	Expected string `json:"expected"` // the pattern
	// Actual is the line of input nearest to the pattern, or the one that must not match it.
	Actual     string   `json:"actual,omitempty"`
	ActualLine int      `json:"actual_line,omitempty"`
	Notes      []string `json:"notes,omitempty"` // the values of its variables
}

// A Run is the outcome of one call of the runner.
type Run struct {
	Results []*Result // one for each test discovered, in the order of running
	Elapsed time.Duration
	// Stopped says why the run ended early, or is "".
	Stopped string
	Shard   Shard
	Scope   Scope
	// FailuresOnly says that the other results have been left out.
	FailuresOnly bool
}

// A Scope is what a run was asked for, which tells a test that is gone from one that was not selected.
type Scope struct {
	// Searched holds a full name for each input: a file, a folder ("." is the whole suite) or a glob.
	Searched []string `json:"searched"`
	// Nested gives for each suite within another the full name of its folder.
	Nested    map[string]string `json:"nested,omitempty"`
	Filter    string            `json:"filter,omitempty"`
	FilterOut string            `json:"filter_out,omitempty"`
}

// A Shard places a run within a job that was split. The zero value is a whole job.
type Shard struct {
	Index int `json:"index"` // from 1
	Count int `json:"count"`
	// Job identifies the tests that were split, so that shards of different jobs are told apart.
	Job string `json:"job"`
}

// Failed reports whether any test failed.
func (r *Run) Failed() bool {
	return slices.ContainsFunc(r.Results, func(r *Result) bool { return r.Code.Failure })
}

// ByName returns a copy of results in the order of their names.
func ByName(results []*Result) []*Result {
	sorted := slices.Clone(results)
	slices.SortStableFunc(sorted, func(a, b *Result) int { return CompareNames(a.Suite, a.Path, b.Suite, b.Path) })
	return sorted
}

// CompareNames orders two tests by full name.
func CompareNames(suiteA, pathA, suiteB, pathB string) int {
	if suiteA == suiteB {
		return strings.Compare(pathA, pathB)
	}
	return strings.Compare(suiteA+NameSeparator+pathA, suiteB+NameSeparator+pathB)
}

// CompareInTree orders two tests by suite, and then folder by folder.
func CompareInTree(suiteA, pathA, suiteB, pathB string) int {
	if suiteA != suiteB {
		return strings.Compare(suiteA, suiteB)
	}
	for i := range min(len(pathA), len(pathB)) {
		switch a, b := pathA[i], pathB[i]; {
		case a == b:
		case a == '/' || b != '/' && a < b:
			return -1
		default:
			return 1
		}
	}
	return len(pathA) - len(pathB)
}

// SplitName undoes Name. A suite's own name may hold the separator.
func SplitName(name string) (suite, path string, ok bool) {
	at := strings.LastIndex(name, NameSeparator)
	if at < 0 {
		return "", "", false
	}
	return name[:at], name[at+len(NameSeparator):], true
}

// Failures returns the run with its failing tests alone.
func (r *Run) Failures() *Run {
	failures := *r
	failures.FailuresOnly = true
	failures.Results = slices.DeleteFunc(slices.Clone(r.Results), func(r *Result) bool { return !r.Code.Failure })
	return &failures
}
