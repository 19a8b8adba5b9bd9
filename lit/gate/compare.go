package gate

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"golit/lit/internal/pyre"
	"golit/lit/report"
	"golit/lit/result"
)

// A Comparison is how a run differs from a baseline.
type Comparison struct {
	Regressions []report.Problem
	Fixed       []*result.Result
	Forgiven    int
}

// Compare sets a run against the baseline.
func (b *Baseline) Compare(run *result.Run) *Comparison {
	c := &Comparison{}
	for _, r := range result.ByName(run.Results) {
		switch before := b.verdicts[r.Name()]; {
		case r.Code.Failure && before.Failure:
			c.Forgiven++
		case r.Code.Failure:
			c.Regressions = append(c.Regressions, report.Problem{Result: r})
		case r.Code == result.Unsupported && before.Passed():
			c.Regressions = append(c.Regressions, report.Problem{Result: r, Why: "used to pass"})
		case before.Failure && recorded(r.Code) == result.Pass:
			c.Fixed = append(c.Fixed, r)
		}
	}
	for _, name := range b.gone(run) {
		if suite, path, _ := result.SplitName(name); b.verdicts[name].Passed() {
			gone := &result.Result{Suite: suite, Path: path, Code: result.Code{Name: "GONE", Label: "Gone", Failure: true}}
			c.Regressions = append(c.Regressions, report.Problem{Result: gone, Why: "used to pass"})
		}
	}
	return c
}

// gone returns the tests that the run would have found if they were still there.
func (b *Baseline) gone(run *result.Run) []string {
	found := make(map[string]bool, len(run.Results))
	for _, r := range run.Results {
		found[r.Name()] = true
		if program, isShard := shardedProgram(r); isShard {
			found[program] = true
		}
	}
	s := newScope(run.Scope, b.nested)
	return slices.DeleteFunc(slices.Sorted(maps.Keys(b.verdicts)), func(name string) bool {
		return anyAncestor(name, func(place string) bool { return found[place] }) || !s.covers(name)
	})
}

// shardedProgram recognises "PROGRAM/1/4": a GoogleTest shard that gave no verdicts on the tests in it.
func shardedProgram(r *result.Result) (name string, isShard bool) {
	program := path.Dir(path.Dir(r.Path))
	isShard = program != "." && strings.Trim(path.Base(r.Path)+path.Base(path.Dir(r.Path)), "0123456789") == ""
	return r.Suite + result.NameSeparator + program, isShard
}

// anyAncestor tries a full name, and then that of each folder above it, up to the suite's ".".
func anyAncestor(name string, test func(place string) bool) bool {
	suite, at, _ := result.SplitName(name)
	for !test(suite + result.NameSeparator + at) {
		if at == path.Dir(at) {
			return false
		}
		at = path.Dir(at)
	}
	return true
}

// A scope is a result.Scope, ready for questions.
type scope struct {
	searched          map[string]bool
	globs             []string
	nested            map[string]string
	filter, filterOut *pyre.Pattern
}

func newScope(s result.Scope, nested map[string]string) *scope {
	ready := &scope{searched: map[string]bool{}, nested: nested, filter: pyre.Filter(s.Filter)}
	if s.FilterOut != "" {
		ready.filterOut = pyre.Filter(s.FilterOut)
	}
	for _, place := range s.Searched {
		if ready.searched[place] = true; strings.ContainsAny(place, "*?[{") {
			ready.globs = append(ready.globs, place)
		}
	}
	return ready
}

func (s *scope) covers(name string) bool {
	if selected, _ := s.filter.Search(name); !selected {
		return false
	}
	if s.filterOut != nil {
		if rejected, _ := s.filterOut.Search(name); rejected {
			return false
		}
	}
	for range len(s.nested) + 1 {
		if anyAncestor(name, s.wasSearched) {
			return true
		}
		suite, _, _ := result.SplitName(name)
		name = s.nested[suite]
	}
	return false
}

func (s *scope) wasSearched(place string) bool {
	suite, at, _ := result.SplitName(place)
	return s.searched[place] || at != "." && slices.ContainsFunc(s.globs, func(glob string) bool {
		globSuite, pattern, _ := result.SplitName(glob)
		return globSuite == suite && doublestar.MatchUnvalidated(pattern, at)
	})
}

// Print lists the differences.
func (c *Comparison) Print(w io.Writer) {
	if len(c.Fixed) > 0 {
		fmt.Fprintf(w, "\nFixed Tests (%d):\n", len(c.Fixed))
	}
	for _, r := range c.Fixed {
		fmt.Fprintf(w, "  %s\n", r.Name())
	}
	if len(c.Regressions) > 0 {
		fmt.Fprintf(w, "\nRegressions (%d):\n", len(c.Regressions))
	}
	for _, p := range c.Regressions {
		fmt.Fprintf(w, "  %s: %s (%s)\n", p.Code.Name, p.Name(), cmp.Or(p.Why, "new failure"))
	}
	fmt.Fprintf(w, "\nAgainst the baseline: %d regressed, %d fixed, %d known to fail\n", len(c.Regressions), len(c.Fixed), c.Forgiven)
}
