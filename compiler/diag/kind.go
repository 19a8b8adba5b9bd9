// Package diag holds the table of diagnostics, decides which are shown, and renders them.
//
// A diagnostic is one declaration in a table_*.go file. Its text takes arguments:
//
//	%0               argument 0
//	%select{a|b}0    the choice numbered by argument 0, an integer or a bool
//	%s0              "s" unless argument 0 is 1
//	%ordinal0        1st, 2nd and so on
//	%%               a percent sign
//
// A string prints as it is and a Name in quotes. Engine.Describe prints types
// and declarations. A source.Range among the arguments is not numbered: it is
// underlined.
package diag

// A Level is how serious a diagnostic is, once flags and pragmas have had their say.
type Level uint8

// The levels, from least to most serious.
const (
	LevelIgnored Level = iota
	LevelNote
	LevelRemark
	LevelWarning
	LevelError
	LevelFatal
)

func (l Level) String() string {
	return [...]string{"ignored", "note", "remark", "warning", "error", "fatal error"}[l]
}

// A Kind is a row of the table: an Error, a Fatal, a Note or a Warning.
type Kind interface{ text() string }

// An Error makes the compilation fail.
type Error string

// A Fatal error also ends the compilation.
type Fatal string

// A Note belongs to the diagnostic before it, and is dropped with it.
type Note string

// A Warning is a diagnostic whose level flags can change.
type Warning struct {
	Group   string // the name after -W; may be empty
	Text    string
	Default Default
}

// A Default is how a warning behaves when no flag names it.
type Default uint8

// The behaviours of a warning.
const (
	On         Default = iota
	Off                // shown only when its group is asked for
	AsError            // an error unless its group is turned off
	Pedantic           // an extension, shown with -pedantic
	PedanticOn         // an extension that is always shown; an error with -pedantic-errors
)

func (k Error) text() string   { return string(k) }
func (k Fatal) text() string   { return string(k) }
func (k Note) text() string    { return string(k) }
func (k Warning) text() string { return k.Text }

// A Name is an argument that prints in single quotes.
type Name string
