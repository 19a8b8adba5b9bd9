// Package filecheck verifies text against the directives in a check file, with
// the verdicts and messages of LLVM 22's FileCheck.
//
// [Parse] reads a check file, and [File.Check] matches it against an input and
// returns records of what it found. Neither prints anything; [Result.Report]
// turns the records into FileCheck's messages. [Main] is the whole command.
package filecheck

import (
	"golit/filecheck/internal/pattern"
	"golit/filecheck/internal/regex"
)

// Options are the settings that decide what matches. The zero value is FileCheck's default.
type Options struct {
	Prefixes        []string // nil means CHECK
	CommentPrefixes []string // nil means COM and RUN
	Defines         []string // NAME=VALUE, or #NAME=EXPRESSION
	ImplicitNots    []string // patterns that must not occur between matches

	AllowUnusedPrefixes bool
	AllowDAGOverlap     bool
	IgnoreCase          bool
	MatchFullLines      bool
	ScopeVariables      bool // forget variables at each label, except those named $...
	StrictWhitespace    bool

	Detail Detail
}

// A Detail says which searches leave a record.
type Detail uint8

// The levels of detail. Each includes those before it.
const (
	Failures Detail = iota
	Matches         // as with -v
	Searches        // as with -vv: also absent NOTs and discarded DAG matches
)

// A Kind is the meaning that a directive's suffix gives it.
type Kind uint8

// The kinds of directive.
const (
	Plain Kind = iota // CHECK: and CHECK-COUNT-n:
	Next
	Same
	Not
	DAG
	Label
	Empty
	EOF // the end of the input, which closes trailing NOT and DAG directives
)

var suffixes = [...]string{Next: "NEXT", Same: "SAME", Not: "NOT", DAG: "DAG", Label: "LABEL", Empty: "EMPTY", EOF: ""}

// Suffix returns the kind as it is written after a prefix, such as "-NEXT".
func (k Kind) Suffix() string {
	if suffixes[k] == "" {
		return ""
	}
	return "-" + suffixes[k]
}

// A Directive is one line of expectation.
type Directive struct {
	Prefix   string
	Kind     Kind
	Literal  bool  // it has the {LITERAL} modifier
	Implicit bool  // it is from Options.ImplicitNots
	Count    int32 // how many times it must match
	Line     int   // in the check file; for an implicit one, its place among them, from 1

	// Offsets in the check file's text: the prefix, the pattern, and the end of the line.
	Start, PatternStart, End int

	pattern pattern.Pattern
}

// Pattern returns the directive's pattern, with runs of blanks made one space
// unless whitespace is strict.
func (d *Directive) Pattern() string { return d.pattern.Text }

// FileLine returns the directive's line in the check file, or 0.
func (d *Directive) FileLine() int {
	if d.Implicit {
		return 0
	}
	return d.Line
}

// Name returns the directive as messages call it, such as "CHECK-NEXT".
func (d *Directive) Name() string {
	name := d.Prefix + d.Kind.Suffix()
	switch {
	case d.Kind == EOF:
		return "implicit EOF"
	case d.Count > 1:
		name += "-COUNT"
	}
	if d.Literal {
		name += "{LITERAL}"
	}
	return name
}

// A Span is a range of byte offsets in [Result.Input]: Start is in it, and End is not.
type Span = regex.Span

// A Use is a substitution in a pattern (Expression) and the text that it stood for (Value).
type Use = pattern.Use

// A Capture is a variable (Name) and the Span that defined it.
type Capture = pattern.Capture

// An Outcome is how one search ended.
type Outcome uint8

// The outcomes.
const (
	Found     Outcome = iota // an expected pattern matched
	Absent                   // a NOT pattern did not match
	Discarded                // a DAG pattern matched text that another had taken
	Missing                  // an expected pattern did not match
	Forbidden                // a NOT pattern matched
	WrongLine                // a NEXT, SAME or EMPTY pattern matched on another line
	Invalid                  // a substitution had no value
)

// Failed reports whether the outcome fails the check.
func (o Outcome) Failed() bool { return o >= Missing }

// A Record is one search for one directive.
type Record struct {
	Directive *Directive
	Outcome   Outcome
	Nth       int  // which of the directive's Count matches was sought, from 1
	Span      Span // the match or, if there is none, the text searched
	Uses      []Use
	Captures  []Capture

	// Other is the text skipped since the previous match for WrongLine, and the
	// earlier match for Discarded.
	Other Span
	// Hint is the offset of a possible intended match for Missing and Invalid, or 0.
	Hint int
	// Errors says what had no value for Invalid.
	Errors Errors
}

// A Result is the verdict on one input.
type Result struct {
	Passed  bool
	Records []Record
	// Input is the text that was searched: decoded, with CRLF made LF, and with runs
	// of blanks made one space unless whitespace is strict. Line numbers are unchanged.
	Input string

	file  *File
	lines lineIndex
}

// Position returns the line and column, both from 1, of an offset in the input.
func (r *Result) Position(offset int) (line, column int) { return r.lines.position(offset) }
