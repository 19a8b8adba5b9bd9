// Package littest runs a lit suite as Go subtests.
//
//	func TestSuite(t *testing.T) {
//		littest.Run(t, "testdata", littest.Tool("mytool", mytool.Main))
//	}
package littest

import (
	"context"
	"testing"
	"time"

	"golit/filecheck"
	"golit/internal/count"
	"golit/internal/not"
	"golit/internal/splitfile"
	"golit/lit"
	"golit/lit/config"
	"golit/lit/result"
)

// An Option adjusts how a suite runs.
type Option func(*lit.Options)

// Tool lets tests call a function by name, as if it were a program.
func Tool(name string, run lit.Tool) Option {
	return func(o *lit.Options) { o.Tools[name] = run }
}

// Param sets a parameter, as -D does.
func Param(name, value string) Option {
	return func(o *lit.Options) { o.Params[name] = value }
}

// Run runs each test at or below path as a parallel subtest that is named for
// its path in the suite. FileCheck, not, count and split-file run in-process.
// An unsupported test is skipped.
func Run(t *testing.T, path string, options ...Option) {
	t.Helper()
	o := lit.Options{
		Paths:        []string{path},
		Params:       map[string]string{},
		Tools:        map[string]lit.Tool{"FileCheck": filecheck.Main, "not": not.Main, "count": count.Main, "split-file": splitfile.Main},
		BuiltinTools: true,
		Log:          func(m config.Message) { log(t, m) },
	}
	for _, option := range options {
		option(&o)
	}
	session, err := lit.Open(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		session.KeepFiles = t.Failed()
		session.Close()
	})
	for _, test := range session.Tests {
		t.Run(test.Path, func(t *testing.T) {
			t.Parallel()
			judge(t, session.RunTest(untilDeadline(t), test))
		})
	}
}

// untilDeadline ends just before "go test" would panic, which would leave the test's processes running.
func untilDeadline(t *testing.T) context.Context {
	deadline, limited := t.Deadline()
	if !limited {
		return t.Context()
	}
	ctx, cancel := context.WithDeadline(t.Context(), deadline.Add(-time.Until(deadline)/20))
	t.Cleanup(cancel)
	return ctx
}

func log(t *testing.T, m config.Message) {
	if m.Level >= config.Error {
		t.Error(m)
	} else if m.Level >= config.Note {
		t.Log(m)
	}
}

func judge(t *testing.T, r *result.Result) {
	switch {
	case r.Code.Failure:
		t.Errorf("%s: %s\n%s", r.Code.Name, r.Source, r.Output)
	case r.Code == result.Skipped:
		t.Error("the test was still running when time ran out")
	case r.Code == result.Unsupported, r.Code == result.Excluded:
		t.Skip(r.Output)
	}
}
