package cli

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"golit/lit"
	"golit/lit/config"
	"golit/lit/format"
	"golit/lit/result"
	"golit/lit/script"
)

// show serves the flags that describe tests and run none.
func (s *settings) show(tests []*lit.Test) {
	slices.SortStableFunc(tests, func(a, b *lit.Test) int { return result.CompareInTree(a.Suite.Name, a.Path, b.Suite.Name, b.Path) })
	if s.showSuites {
		showSuites(s.console, tests)
	}
	if s.showTests {
		io.WriteString(s.console, "-- Available Tests --\n")
		for _, t := range tests {
			fmt.Fprintf(s.console, "  %s\n", t.Name())
		}
	}
	if s.showUsedFeatures {
		fmt.Fprintln(s.console, strings.Join(usedFeatures(tests), " "))
	}
}

func showSuites(w io.Writer, tests []*lit.Test) {
	var suites []*config.Suite
	counts := map[*config.Suite]int{}
	for _, t := range tests {
		if counts[t.Suite]++; counts[t.Suite] == 1 {
			suites = append(suites, t.Suite)
		}
	}
	io.WriteString(w, "-- Test Suites --\n")
	for _, suite := range suites {
		var substitutions []string
		for _, s := range suite.Config.Substitutions {
			substitutions = append(substitutions, s.Key()+" => "+script.Plain(s.Value))
		}
		slices.Sort(substitutions)
		fmt.Fprintf(w, "  %s - %d tests\n    Source Root: %s\n    Exec Root  : %s\n", suite.Name, counts[suite], suite.SourceRoot, suite.ExecRoot)
		fmt.Fprintf(w, "    Available Features: %s\n", strings.Join(slices.Sorted(maps.Keys(suite.Config.Features)), " "))
		fmt.Fprintf(w, "    Available Substitutions: %s\n", strings.Join(substitutions, "\n"+strings.Repeat(" ", 29)))
	}
}

func usedFeatures(tests []*lit.Test) []string {
	used := map[string]bool{}
	for _, t := range tests {
		if t.Config.Format.Kind != config.ShTest {
			continue
		}
		s, err := format.ReadScript(t)
		if err != nil {
			continue
		}
		for _, condition := range slices.Concat(s.Requires, s.Unsupported, s.XFail) {
			for _, name := range script.FeatureNames(condition) {
				used[name] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(used))
}
