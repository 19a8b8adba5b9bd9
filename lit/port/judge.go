package port

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"golit/lit"
	"golit/lit/report"
	"golit/lit/result"
)

// A class says how a test fares with the core.
type class uint8

const (
	passes class = iota
	needsClang
	fails
)

func (c class) String() string { return [...]string{"passes", "needs a real clang", "fails"}[c] }

type verdict struct {
	test   string // within the destination
	class  class
	reason string
}

// recorded returns what the config says of the test, or "" if it needs no entry.
func (v verdict) recorded() string {
	if v.class == passes {
		return ""
	}
	return v.class.String() + ": " + v.reason
}

// judge runs the ported tests with the core, and those that fail with a real clang too, if there is one.
func (j job) judge(ctx context.Context, selected *selection) ([]verdict, error) {
	var tests, failing []string
	for path, f := range selected.files {
		if f.isTest {
			tests = append(tests, path)
		}
	}
	core := j.run
	core.Params = maps.Clone(core.Params)
	delete(core.Params, "clang")
	results, err := j.runTests(ctx, core, tests)
	if err != nil {
		return nil, err
	}
	var verdicts []verdict
	for _, test := range slices.Sorted(maps.Keys(results)) {
		verdicts = append(verdicts, classify(test, results[test]))
		if verdicts[len(verdicts)-1].class == fails {
			failing = append(failing, test)
		}
	}
	if j.run.Params["clang"] == "" || failing == nil {
		return verdicts, nil
	}
	results, err = j.runTests(ctx, j.run, failing)
	for i, v := range verdicts {
		if r := results[v.test]; r != nil {
			verdicts[i].reason = blame(r) + ": " + v.reason
		}
	}
	return verdicts, err
}

// runTests runs tests whatever the config has recorded of them, and returns the results by path.
func (j job) runTests(ctx context.Context, o lit.Options, tests []string) (map[string]*result.Result, error) {
	o.SkipTimes = true
	for _, test := range tests {
		o.Paths = append(o.Paths, filepath.Join(j.destination, test))
	}
	session, err := lit.Open(ctx, o)
	if err != nil {
		return nil, err
	}
	defer session.Close()
	for _, t := range session.Tests {
		t.Config.UnsupportedTests = nil
	}
	plan, err := session.Plan()
	if err != nil {
		return nil, err
	}
	results := map[string]*result.Result{}
	run := session.Run(ctx, plan, func(r *result.Result) { results[r.Path] = r })
	if run.Stopped != "" {
		return nil, errors.New("stopped before every test had run: port again to record the verdicts")
	}
	return results, nil
}

// commandNotFound is the shell's status for a program that is not on PATH.
const commandNotFound = 127

func classify(test string, r *result.Result) verdict {
	switch {
	case r.Code == result.Unsupported:
		return verdict{test, needsClang, cmp.Or(r.Reason, "it is unsupported here")}
	case !r.Code.Failure:
		return verdict{test, passes, ""}
	case strings.HasPrefix(r.Reason, "not implemented"):
		return verdict{test, needsClang, r.Reason}
	case r.Failure != nil && r.Failure.Status == commandNotFound:
		return verdict{test, needsClang, "it runs " + r.Failure.Program}
	}
	cause := report.CauseOf(r)
	summary, _, _ := strings.Cut(cause.Text, "\n")
	if cause.Line > 0 {
		summary = fmt.Sprintf("line %d: %s", cause.Line, summary)
	}
	return verdict{test, fails, summary}
}

// blame says whose fault a failure with the core is, given the result with a real clang.
func blame(withClang *result.Result) string {
	switch {
	case withClang.Code.Failure:
		return "the test is stale, since this clang fails it too"
	case withClang.Code == result.Unsupported:
		return "this clang cannot run it"
	}
	return "the core is wrong, since this clang passes it"
}
