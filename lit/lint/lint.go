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
}

func (f *file) report(line int, format string, args ...any) {
	f.findings = append(f.findings, Finding{f.path, line, fmt.Sprintf(format, args...)})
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
	if err != nil {
		if f.test == nil {
			return nil // a test may make it, and fails by itself if none does
		}
		return err
	}
	if f.text = string(data); f.broken != nil {
		f.findings = append(f.findings, *f.broken)
	}
	f.lintLines()
	if f.hasRunLine {
		f.lintFeatures()
		f.lintVerify()
	}
	f.lintImplicitNots()
	f.text = ""
	return nil
}
