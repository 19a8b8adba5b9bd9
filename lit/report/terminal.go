// Package report shows and stores results. Nothing in it runs a test.
package report

import (
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fatih/color"

	"golit/lit/result"
)

// A Verbosity says for which tests something is shown.
type Verbosity int

// The verbosities, from least to most.
const (
	Off Verbosity = iota
	Failed
	All
)

func (v Verbosity) covers(code result.Code) bool { return v == All || v == Failed && code.Failure }

const stars = "********************"

// A Terminal prints a run in lit's words. Set its exported fields before use.
type Terminal struct {
	Out      io.Writer
	Verdicts Verbosity // which tests get a line
	Logs     Verbosity // which tests get their output shown
	// Rerun, if set, is the command that reruns a test when given its path.
	// It turns on the short explanation of failures in native suites.
	Rerun    string
	Progress Progress // may be nil
	Color    bool

	Dir           string          // the working directory
	RelativePaths bool            // the summary lists files, not names
	Listed        map[string]bool // the codes besides failures whose tests the summary lists
	Terse         bool
	Histogram     bool

	total, done int
}

// Start announces a run.
func (t *Terminal) Start(selected, discovered, workers int) {
	if t.total = selected; t.Verdicts == Off && t.Progress == nil {
		return
	}
	of := ""
	if selected != discovered {
		of = fmt.Sprint(" of ", discovered)
	}
	fmt.Fprintf(t.Out, "-- Testing: %d%s tests, %d workers --\n", selected, of, workers)
	if t.Progress != nil {
		t.Progress.Draw(t.Out, nil)
	}
}

// Result shows one test's result.
func (t *Terminal) Result(r *result.Result) {
	t.done++
	if t.Verdicts.covers(r.Code) {
		t.ClearProgress()
		io.WriteString(t.Out, t.verdict(r)+t.details(r)+r.Update+metrics(r))
	}
	if t.Progress != nil {
		t.Progress.Draw(t.Out, r)
	}
}

// ClearProgress makes way for other output.
func (t *Terminal) ClearProgress() {
	if t.Progress != nil {
		t.Progress.Clear(t.Out)
	}
}

func (t *Terminal) paint(text string, attributes ...color.Attribute) string {
	if !t.Color {
		return text
	}
	c := color.New(attributes...)
	c.EnableColor()
	return c.Sprint(text)
}

func (t *Terminal) paintAs(code result.Code, text string) string {
	switch {
	case code.Failure:
		return t.paint(text, color.FgRed, color.Bold)
	case code == result.Pass:
		return t.paint(text, color.FgGreen)
	}
	return t.paint(text, color.FgYellow)
}

func (t *Terminal) verdict(r *result.Result) string {
	attempts := ""
	if len(r.FailedAttempts) > 0 {
		attempts = fmt.Sprintf(", %d of %d attempts", len(r.FailedAttempts)+1, r.MaxAttempts)
	}
	return fmt.Sprintf("%s: %s (%d of %d%s)\n", t.paintAs(r.Code, r.Code.Name), r.Name(), t.done, t.total, attempts)
}

func (t *Terminal) details(r *result.Result) string {
	switch shown := t.Logs.covers(r.Code); {
	case shown && r.Code.Failure:
		return fmt.Sprintf("%s TEST '%s' FAILED %[1]s\n%[3]s\n%[1]s\n", stars, r.Name(), r.Output)
	case shown:
		return r.Output + "\n" + stars + "\n"
	case r.Code.Failure && r.Native && t.Rerun != "" && !strings.HasPrefix(r.Update, result.Updated):
		return t.explain(r)
	}
	return ""
}

func metrics(r *result.Result) string {
	var b strings.Builder
	if len(r.Metrics) > 0 {
		fmt.Fprintf(&b, "%s TEST '%s' RESULTS %[1]s\n", stars[:10], r.Name())
		for _, m := range r.Metrics {
			fmt.Fprintf(&b, "%s: %s \n", m.Name, m.Text)
		}
		b.WriteString(stars[:10] + "\n")
	}
	for _, micro := range result.ByName(r.Micro) {
		fmt.Fprintf(&b, "*** MICRO-TEST: %s\n", micro.Path)
		for _, m := range micro.Metrics {
			fmt.Fprintf(&b, "    %s:  %s \n", m.Name, m.Text)
		}
	}
	return b.String()
}

// Summary lists the failures and counts the verdicts.
func (t *Terminal) Summary(run *result.Run) {
	if t.Histogram {
		histogram(t.Out, run.Results)
	}
	codes, groups := groupByCode(run.Results)
	for _, code := range codes {
		if code.Failure || t.Listed[code.Name] {
			t.list(code, groups[code])
		}
	}
	if t.Terse {
		codes = slices.DeleteFunc(codes, func(c result.Code) bool { return !c.Failure })
	} else {
		fmt.Fprintf(t.Out, "\nTesting Time: %.2fs\n", run.Elapsed.Seconds())
	}
	fmt.Fprintf(t.Out, "\nTotal Discovered Tests: %d\n", len(run.Results))
	labelWidth, countWidth := 0, 0
	for _, code := range codes {
		labelWidth, countWidth = max(labelWidth, len(code.Label)), max(countWidth, len(fmt.Sprint(len(groups[code]))))
	}
	for _, code := range codes {
		label, count := t.paintAs(code, fmt.Sprintf("%-*s", labelWidth, code.Label)), len(groups[code])
		fmt.Fprintf(t.Out, "  %s: %*d (%.2f%%)\n", label, countWidth, count, 100*float64(count)/float64(len(run.Results)))
	}
}

// groupByCode returns the codes in use: failures last, and a suite's own codes after the standard ones.
func groupByCode(results []*result.Result) (codes []result.Code, groups map[result.Code][]*result.Result) {
	groups = map[result.Code][]*result.Result{}
	for _, r := range results {
		groups[r.Code] = append(groups[r.Code], r)
	}
	standard := result.Codes()
	own := slices.SortedFunc(maps.Keys(groups), func(a, b result.Code) int { return strings.Compare(a.Name, b.Name) })
	own = slices.DeleteFunc(own, func(c result.Code) bool { return slices.Contains(standard, c) })
	for _, failure := range []bool{false, true} {
		for _, code := range slices.Concat(standard, own) {
			if code.Failure == failure && groups[code] != nil {
				codes = append(codes, code)
			}
		}
	}
	return codes, groups
}

func (t *Terminal) list(code result.Code, results []*result.Result) {
	fmt.Fprintf(t.Out, "%s\n%s Tests (%d):\n", stars, code.Label, len(results))
	for _, r := range result.ByName(results) {
		name := r.Name()
		if relative, err := filepath.Rel(t.Dir, r.Source); t.RelativePaths && err == nil {
			name = relative
		}
		fmt.Fprintf(t.Out, "  %s\n", name)
	}
	fmt.Fprintln(t.Out)
}

// shortPath returns path relative to dir, if it lies within it.
func shortPath(dir, path string) string {
	if relative, err := filepath.Rel(dir, path); err == nil && filepath.IsLocal(relative) {
		return relative
	}
	return path
}
