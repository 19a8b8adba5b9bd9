package filecheck

import (
	"cmp"
	"io"
	"strconv"
	"strings"
)

// A Dump says when a report shows the annotated input.
type Dump uint8

// The occasions for a dump.
const (
	DumpOnFailure Dump = iota
	DumpAlways
	DumpNever
)

// A Filter says which lines a dump shows, besides their context.
type Filter uint8

// The filters, from narrow to wide.
const (
	DefaultLines   Filter = iota // AllLines with DumpAlways, otherwise ErrorLines
	ErrorLines                   // where an error's annotation starts
	MarkedLines                  // where any annotation starts
	AnnotatedLines               // that any annotation touches
	AllLines
)

// ReportOptions say how a result is shown.
type ReportOptions struct {
	InputName string // "" means <stdin>
	Color     bool
	Dump      Dump
	Filter    Filter
	Context   int // lines around each that the filter selects; FileCheck's default is 5
}

// Report writes what FileCheck would write to standard error.
func (r *Result) Report(w io.Writer, opts ReportOptions) error {
	if len(r.Records) == 0 && opts.Dump != DumpAlways {
		return nil
	}
	opts.InputName = cmp.Or(opts.InputName, stdinName)
	out := reporter{newPrinter(w, opts.Color), r, opts}
	for i := range r.Records {
		out.record(&r.Records[i])
	}
	if opts.Dump == DumpAlways || opts.Dump == DumpOnFailure && !r.Passed {
		out.dump()
	}
	return out.Flush()
}

type reporter struct {
	printer
	*Result
	opts ReportOptions
}

// record prints failures, and the rest only if no dump can show them.
func (p reporter) record(r *Record) {
	remarks := p.opts.Dump == DumpNever && p.file.opts.Detail >= Matches
	switch {
	case r.Outcome == WrongLine:
		if remarks {
			p.match(r, asRemark)
		}
		p.wrongLine(r)
	case r.Outcome == Forbidden:
		p.match(r, asError)
	case r.Outcome.Failed():
		p.miss(r, asError)
	case !remarks:
	case r.Outcome == Absent:
		p.miss(r, asRemark)
	default:
		p.match(r, asRemark)
		if r.Outcome == Discarded {
			p.note(r.Other, "match discarded, overlaps earlier DAG match here")
		}
	}
}

func (p reporter) note(s Span, message string) {
	p.message(p.lines.place(p.opts.InputName, s.Start), s.End-s.Start, asNote, message)
}

func (p reporter) noteAt(offset int, message string) { p.note(point(offset), message) }

func point(offset int) Span { return Span{Start: offset, End: offset} }

func (p reporter) headline(r *Record, s severity, what string) {
	d, expectation := r.Directive, ": expected string "
	if d.Kind == Not {
		expectation = ": excluded string "
	}
	if d.Count > 1 {
		what += " (" + strconv.Itoa(r.Nth) + " out of " + strconv.Itoa(int(d.Count)) + ")"
	}
	p.message(p.file.placeOf(d), 0, s, d.Name()+expectation+what)
}

func (p reporter) match(r *Record, s severity) {
	p.headline(r, s, "found in input")
	p.note(r.Span, "found here")
	p.variables(r)
}

func (p reporter) miss(r *Record, s severity) {
	if p.errors(r.Errors); r.Outcome != Invalid {
		p.headline(r, s, "not found in input")
		p.noteAt(r.Span.Start, "scanning from here")
	}
	p.variables(r)
	if r.Hint != 0 {
		p.noteAt(r.Hint, "possible intended match here")
	}
}

func (p reporter) variables(r *Record) {
	for span, message := range r.variableNotes {
		p.note(span, message)
	}
}

func (p reporter) wrongLine(r *Record) {
	d := r.Directive
	breaks, afterFirst := p.lineBreaks(r.Other)
	complaint := ": is not on the line after the previous match"
	switch {
	case d.Kind == Same:
		complaint = ": is not on the same line as the previous match"
	case breaks == 0:
		complaint = ": is on the same line as previous match"
	}
	p.message(p.file.placeOf(d), 0, asError, d.Prefix+d.Kind.Suffix()+complaint)
	p.noteAt(r.Other.End, "'next' match was here")
	p.noteAt(r.Other.Start, "previous match ended here")
	if d.Kind != Same && breaks > 1 {
		p.noteAt(afterFirst, "non-matching line after previous match is here")
	}
}

// variableNotes yields a note for each substitution and each capture.
func (r *Record) variableNotes(yield func(Span, string) bool) {
	for _, use := range r.Uses {
		value := `"` + use.Value + `"`
		if strings.ContainsFunc(use.Value, func(c rune) bool { return c < ' ' || c > '~' || c == '"' }) {
			value = quote(use.Value) + " (escaped value)"
		}
		if !yield(point(r.Span.Start), "with "+quote(use.Expression)+" equal to "+value) {
			return
		}
	}
	for _, capture := range r.Captures {
		if !yield(capture.Span, `captured var "`+capture.Name+`"`) {
			return
		}
	}
}

// quote writes a string as C would, with octal for bytes that are not printable ASCII.
func quote(text string) string {
	out := []byte{'"'}
	for _, c := range []byte(text) {
		switch i := strings.IndexByte("\\\"\t\n", c); {
		case i >= 0:
			out = append(out, '\\', `\"tn`[i])
		case c < ' ' || c > '~':
			out = append(out, '\\', '0'+c>>6, '0'+c>>3&7, '0'+c&7)
		default:
			out = append(out, c)
		}
	}
	return string(append(out, '"'))
}
