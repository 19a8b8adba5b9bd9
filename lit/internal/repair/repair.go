// Package repair edits a check file so that its directives match what the
// tools now print, and changes no more of it than that takes.
//
// For each call of FileCheck it lines the directives up with the output
// (table.go), walks along that alignment with the variables' real values
// (walk.go), rewrites what does not match (rewrite.go), and writes directives for
// new lines (writer.go). What would weaken a NOT is refused (guard.go). The calls'
// changes are then merged into edits (merge.go). A call without directives gets
// new ones (fresh.go).
package repair

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"golit/filecheck"
)

// A Call is one run of FileCheck.
type Call struct {
	RunLine int
	Options filecheck.Options
	Input   []byte
}

// A File is a check file, with all the calls that read it.
type File struct {
	Name  string
	Text  string
	Calls []Call
	// Keywords would mean something to another reader of the file, so no pattern may spell them.
	Keywords []string
	// Paths differ between runs or machines, so patterns match them loosely.
	Paths []string
}

// An Error says why a check file cannot be repaired.
type Error struct {
	Line int // of the check file; 0 if no one line is the cause
	Msg  string
}

func (e *Error) Error() string { return e.Msg }

func refuse(line int, format string, args ...any) error {
	return &Error{line, fmt.Sprintf(format, args...)}
}

// A job is the repair of one File.
type job struct {
	*File
	ctx     context.Context
	hazards *regexp.Regexp
	// rewritten holds the pattern that an earlier call gave the directive at each offset.
	rewritten map[int]string
}

// A call is a Call whose directives have been tried.
type call struct {
	Call
	directives []*filecheck.Directive // nil if it has none yet
	result     *filecheck.Result
	changes    map[int]*change // by the directive's offset
}

// Edits returns the next step toward a file that all its calls pass. Stale labels
// come first, since FileCheck says nothing of the directives behind them.
func (f *File) Edits(ctx context.Context) ([]udiff.Edit, error) {
	j := &job{File: f, ctx: ctx, hazards: f.hazardPattern(), rewritten: map[int]string{}}
	var calls, empty []*call
	for _, each := range f.Calls {
		c, err := j.try(each)
		if err != nil {
			return nil, err
		}
		if calls = append(calls, c); c.directives == nil {
			empty = append(empty, c)
		}
	}
	if empty != nil {
		return j.writeFresh(calls, empty)
	}
	labelsOnly := slices.ContainsFunc(calls, (*call).lacksLabel)
	for _, c := range calls {
		if c.result.Passed || labelsOnly && !c.lacksLabel() {
			continue
		}
		if err := j.walk(c, labelsOnly); err != nil {
			return nil, err
		}
	}
	return j.merge(calls)
}

func (j *job) try(each Call) (*call, error) {
	c := &call{Call: each, changes: map[int]*change{}}
	opts := each.Options
	opts.AllowUnusedPrefixes, opts.Detail = true, filecheck.Matches
	file, err := filecheck.Parse(j.Name, []byte(j.Text), opts)
	if mistake, ok := errors.AsType[*filecheck.Error](err); ok && strings.HasPrefix(mistake.Message, "no check strings") {
		file, err = filecheck.Parse(j.Name, []byte(opts.CheckPrefixes()[0]+": {{.*}}"), opts) // only to read the input
	} else if ok {
		return nil, refuse(mistake.Line, "%s", mistake.Message)
	} else {
		c.directives = file.Directives
	}
	if err == nil {
		c.result, err = file.Check(j.ctx, each.Input)
	}
	if err != nil {
		return nil, err
	}
	for _, r := range c.result.Records {
		if r.Outcome == filecheck.Forbidden {
			return nil, refuse(r.Directive.FileLine(), "the output of RUN line %d has '%s', which %s forbids",
				c.RunLine, c.result.Input[r.Span.Start:r.Span.End], nameOf(r.Directive))
		}
	}
	if (!c.result.Passed || c.directives == nil) && strings.TrimSpace(c.result.Input) == "" {
		return nil, refuse(0, "RUN line %d gives FileCheck no output", c.RunLine)
	}
	return c, nil
}

func (c *call) lacksLabel() bool {
	return slices.ContainsFunc(c.result.Records, func(r filecheck.Record) bool {
		return r.Directive.Kind == filecheck.Label && r.Outcome.Failed()
	})
}

func nameOf(d *filecheck.Directive) string {
	if d.Implicit {
		return "--implicit-check-not"
	}
	return d.Name()
}

// source returns a directive's pattern as the file has it.
func (j *job) source(d *filecheck.Directive, opts *filecheck.Options) string {
	text := j.Text[d.PatternStart:d.End]
	if exactBlanks(opts) {
		return text
	}
	return strings.TrimRight(text, blanks)
}

const blanks = " \t"

// exactBlanks reports whether the blanks at the ends of a pattern are part of it.
func exactBlanks(opts *filecheck.Options) bool { return opts.StrictWhitespace && opts.MatchFullLines }
