package diag

import (
	"context"
	"slices"
	"strings"

	"golit/compiler/source"
)

// A Diagnostic is one message about the source.
type Diagnostic struct {
	Kind   Kind
	Level  Level
	Pos    source.Pos
	Text   string
	Flag   string // what is shown in brackets, such as "-Wunused-value"
	Ranges []source.Range
}

// An Engine collects the diagnostics of one compilation.
type Engine struct {
	Files *source.Set

	// Describe prints the arguments that this package does not know, such as types.
	Describe func(arg any) (text string, ok bool)
	// Context is called after each error and warning that is kept, and may add
	// notes, such as the templates being instantiated.
	Context func()

	ctx       context.Context
	polls     int
	policy    policy
	list      []Diagnostic
	errors    int
	said      map[utterance]bool // what Once has kept from being repeated
	dropNotes bool
	capturing bool
}

// NewEngine returns an engine for a compilation that ends when ctx does.
func NewEngine(ctx context.Context, files *source.Set, opts Options) *Engine {
	return &Engine{Files: files, ctx: ctx, policy: newPolicy(opts)}
}

// Report records a diagnostic. After a Fatal one it does not return.
func (e *Engine) Report(pos source.Pos, kind Kind, args ...any) {
	d := Diagnostic{Kind: kind, Pos: pos}
	d.Level, d.Flag = e.level(pos, kind)
	if d.Level != LevelNote {
		e.dropNotes = d.Level == LevelIgnored || e.said != nil && e.said[utterance{pos, kind}]
	}
	if e.dropNotes {
		return
	}
	var values []any
	for _, arg := range args {
		if r, ok := arg.(source.Range); ok {
			d.Ranges = append(d.Ranges, r)
		} else {
			values = append(values, arg)
		}
	}
	var text strings.Builder
	e.expand(&text, kind.text(), values)
	d.Text = text.String()
	e.keep(d)
	if d.Level != LevelNote && e.Context != nil {
		e.Context()
	}
	if d.Level == LevelFatal {
		panic(&Stop{Cause: Fatality})
	}
}

func (e *Engine) keep(d Diagnostic) {
	if d.Level >= LevelError {
		if limit := e.policy.ErrorLimit; limit > 0 && e.errors >= limit && !e.capturing {
			e.list = append(e.list, Diagnostic{Kind: tooManyErrors, Level: LevelFatal, Text: tooManyErrors.text(), Flag: "-ferror-limit="})
			e.errors++
			panic(&Stop{Cause: Fatality})
		}
		e.errors++
	}
	e.list = append(e.list, d)
}

const tooManyErrors Fatal = "too many errors emitted, stopping now"

// Enabled reports whether a warning at pos would be shown.
func (e *Engine) Enabled(pos source.Pos, w Warning) bool {
	level, _ := e.level(pos, w)
	return level != LevelIgnored
}

// Errors returns the number of errors so far.
func (e *Engine) Errors() int { return e.errors }

// All returns the diagnostics so far, in order.
func (e *Engine) All() []Diagnostic { return e.list }

// Capture runs f and returns its diagnostics in place of recording them. It
// serves trials, such as template deduction, and diagnostics that are deferred.
func (e *Engine) Capture(f func()) (captured []Diagnostic, failed bool) {
	start, errors, capturing := len(e.list), e.errors, e.capturing
	e.capturing = true
	f()
	captured, failed = append(captured, e.list[start:]...), e.errors > errors
	e.list, e.errors, e.capturing = e.list[:start], errors, capturing
	return captured, failed
}

// Replay records diagnostics that Capture returned.
func (e *Engine) Replay(captured []Diagnostic) {
	for _, d := range captured {
		e.dropNotes = false
		e.keep(d)
	}
}

type utterance struct {
	pos  source.Pos
	kind Kind
}

// Once runs f, and from then on drops any repeat of its diagnostics, as the
// instantiations of a template would make.
func (e *Engine) Once(f func()) {
	start := len(e.list)
	f()
	for _, d := range e.list[start:] {
		if e.said == nil {
			e.said = map[utterance]bool{}
		}
		e.said[utterance{d.Pos, d.Kind}] = true
	}
}

// BeforeFirstError runs f, and records its diagnostics as if they had come just before the first error so far.
func (e *Engine) BeforeFirstError(f func()) {
	first, end := slices.IndexFunc(e.list, func(d Diagnostic) bool { return d.Level >= LevelError }), len(e.list)
	f()
	e.list = slices.Concat(e.list[:first], e.list[end:], e.list[first:end])
}
