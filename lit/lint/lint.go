// Package lint finds the checks in tests that cannot fail. It runs no test.
package lint

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"golit/internal/tool"
	"golit/lit"
	"golit/lit/config"
)

// A Finding is one mistake.
type Finding struct {
	File    string
	Line    int
	Message string
}

// A file is a test or a check file, with what the RUN lines of all tests do with it.
type file struct {
	path string
	test *lit.Test // nil for a check file that is no test
	readers

	text     string
	findings []Finding
	repeated map[string]series // by the message
}

func (f *file) report(line int, format string, args ...any) {
	f.findings = append(f.findings, Finding{f.path, line, fmt.Sprintf(format, args...)})
}

// A series is one mistake that is made on several lines, and reported on the first.
type series struct{ first, lines int }

func (s *series) add(line int) {
	if s.lines++; s.lines == 1 {
		s.first = line
	}
}

// repeat reports a mistake, unless an earlier line has it too.
func (f *file) repeat(line int, format string, args ...any) {
	message := fmt.Sprintf(format, args...)
	s := f.repeated[message]
	s.add(line)
	f.repeated[message] = s
}

// Tests returns the mistakes in some tests and in the check files that they name, in order.
func Tests(ctx context.Context, tests []*lit.Test) ([]Finding, error) {
	tests = slices.DeleteFunc(slices.Clone(tests), func(t *lit.Test) bool { return t.Config.Format.Kind != config.ShTest })
	uses := make([]map[string]*readers, len(tests))
	if err := inParallel(ctx, len(tests), func(i int) error { uses[i] = readersIn(tests[i]); return nil }); err != nil {
		return nil, err
	}
	files := gather(tests, uses)
	if err := inParallel(ctx, len(files), func(i int) error { return files[i].lint() }); err != nil {
		return nil, err
	}
	var findings []Finding
	for _, f := range files {
		slices.SortFunc(f.findings, func(a, b Finding) int { return cmp.Or(a.Line-b.Line, cmp.Compare(a.Message, b.Message)) })
		findings = append(findings, slices.Compact(f.findings)...)
	}
	return findings, nil
}

// gather joins the uses of each file, since one test may check against another's text.
func gather(tests []*lit.Test, uses []map[string]*readers) []*file {
	files := map[string]*file{}
	for i, t := range tests {
		files[t.Source()] = &file{path: t.Source(), test: t, readers: *uses[i][t.Source()]}
	}
	for i, t := range tests {
		for path, r := range uses[i] {
			if files[path] == nil && r.calls != nil {
				files[path] = &file{path: path}
			}
			if f := files[path]; f != nil && path != t.Source() {
				f.calls, f.verified = append(f.calls, r.calls...), append(f.verified, r.verified...)
			}
		}
	}
	return slices.SortedFunc(maps.Values(files), func(a, b *file) int { return cmp.Compare(a.path, b.path) })
}

func inParallel(ctx context.Context, n int, do func(i int) error) error {
	group, ctx := errgroup.WithContext(ctx)
	workers := runtime.GOMAXPROCS(0)
	for worker := range workers {
		group.Go(func() (err error) {
			for i := worker; i < n && err == nil; i += workers {
				err = cmp.Or(context.Cause(ctx), do(i))
			}
			return err
		})
	}
	return group.Wait()
}

func (f *file) lint() error {
	data, err := tool.ReadText(f.path)
	if err == nil {
		f.lintText(string(data))
	} else if f.test == nil {
		return nil // a test may make it, and fails by itself if none does
	}
	return err
}

func (f *file) lintText(text string) {
	f.text, f.repeated = withoutInnerTests(text), map[string]series{}
	if f.broken != nil {
		f.findings = append(f.findings, *f.broken)
	}
	f.lintLines()
	if f.hasRunLine {
		f.lintFeatures()
		f.lintVerify()
	}
	f.lintImplicitNots()
	for message, s := range f.repeated {
		if s.lines > 1 {
			message += fmt.Sprintf(" (%d lines)", s.lines)
		}
		f.report(s.first, "%s", message)
	}
	f.text = "" // a suite need not fit in memory
}
