package lint

import (
	"slices"
	"strings"

	"golit/filecheck"
)

// lintImplicitNots reports each DAG group that --implicit-check-not does not
// reach. FileCheck applies that before a group, but neither between its matches nor after them.
func (f *file) lintImplicitNots() {
	if !strings.Contains(f.text, "-DAG") {
		return
	}
	reported := map[int]bool{}
	for _, opts := range f.calls {
		if opts.ImplicitNots == nil {
			continue
		}
		opts.AllowUnusedPrefixes = true
		parsed, err := filecheck.Parse(f.path, []byte(f.text), opts)
		if err != nil {
			continue // FileCheck says so itself
		}
		for rest := parsed.Directives; len(rest) > 0; {
			group := runOf(filecheck.DAG, rest)
			rest = rest[max(len(group), 1):]
			if len(group) > 0 && !reported[group[0].Line] && (len(group) > 1 || !forbidsAll(runOf(filecheck.Not, rest), opts.ImplicitNots)) {
				reported[group[0].Line] = true
				f.report(group[0].Line, "--implicit-check-not does not guard the text %s", unguarded(group))
			}
		}
	}
}

// runOf returns the directives of one kind that a list starts with.
func runOf(kind filecheck.Kind, list []*filecheck.Directive) []*filecheck.Directive {
	if n := slices.IndexFunc(list, func(d *filecheck.Directive) bool { return d.Kind != kind }); n >= 0 {
		return list[:n]
	}
	return list
}

func forbidsAll(nots []*filecheck.Directive, patterns []string) bool {
	return !slices.ContainsFunc(patterns, func(pattern string) bool {
		return !slices.ContainsFunc(nots, func(d *filecheck.Directive) bool { return d.Pattern() == strings.TrimSpace(pattern) })
	})
}

func unguarded(group []*filecheck.Directive) string {
	if len(group) == 1 {
		return "after this DAG directive's match"
	}
	return "between and after this DAG group's matches"
}
