// Package pattern parses and matches the text of one FileCheck directive:
// literal text, {{regular expressions}}, [[variables]] and [[#numbers]].
package pattern

import (
	"strconv"
	"strings"

	"golit/filecheck/internal/regex"
)

// A Pattern is immutable once parsed.
type Pattern struct {
	Text  string
	parts *parts // nil if the pattern is plain text
}

type parts struct {
	regex       regex.Pattern
	variables   []reference
	mode        Mode
	hasUses     bool
	hasCaptures bool
}

// A reference is a use or a definition of a variable.
type reference struct {
	variable   *variable   // nil if expression is set
	expression *expression // a numeric use
	start, end int32       // of a use, in the pattern's text
	group      int32       // of a definition; 0 for a use
}

// A Mode says how a pattern's text is read.
type Mode uint8

// The modes.
const (
	Anywhere    Mode = iota
	Literal          // brackets have no meaning
	TrimmedLine      // the pattern covers a line, but for spaces at its ends
	WholeLine        // the pattern covers a line
	EmptyLine        // there is no text: the pattern matches an empty line
)

// edges gives the regular expressions that a mode puts around the text.
var edges = [...]struct{ before, after string }{
	TrimmedLine: {"^ *", " *$"},
	WholeLine:   {"^", "$"},
	EmptyLine:   {"(\n$)", ""},
}

// An Error is a mistake at an offset in a pattern's text.
type Error struct {
	Offset  int
	Message string
	Next    *Error // a further mistake in the same pattern

	// Oddities of LLVM's reports, which users' tests pin.
	Spaced bool // a blank line follows the message
	Bare   bool // the message is shown without its place
	Abort  bool // the exit status is 1, not 2
}

// join returns the mistakes of a and then b; either may be nil.
func join(a, b *Error) *Error {
	if a == nil {
		return b
	}
	last := a
	for last.Next != nil {
		last = last.Next
	}
	last.Next = b
	return a
}

// HasVariables reports whether the pattern substitutes anything or defines a string variable.
func (p *Pattern) HasVariables() bool {
	if p.parts == nil {
		return false
	}
	for _, ref := range p.parts.variables {
		if ref.group == 0 || !ref.variable.numeric {
			return true
		}
	}
	return false
}

// Example returns what near misses are compared with: plain text as it is, and
// any other pattern as the regular expression that LLVM would build, less its substitutions.
func (p *Pattern) Example() string {
	if p.parts == nil {
		return p.Text
	}
	return p.spell(nil)
}

// spell writes the pattern as one regular expression, with the values of its uses if given.
func (p *Pattern) spell(values []string) string {
	s := speller{references: p.parts.variables, values: values, groups: map[string]int32{}}
	s.WriteString(edges[p.parts.mode].before)
	for start := 0; start < len(p.Text); {
		chunk, _ := NextChunk(p.Text, start)
		switch {
		case chunk.Kind == Text:
			s.escape(chunk.Body)
		case chunk.Kind == Block:
			s.block(chunk.Body)
		case needsGroup(p.Text, chunk):
			s.WriteString("(" + chunk.Body + ")")
		default:
			s.WriteString(chunk.Body)
		}
		start = chunk.End
	}
	s.WriteString(edges[p.parts.mode].after)
	return s.String()
}

// needsGroup reports whether LLVM puts a regex in parentheses, which shifts what \1 means.
func needsGroup(text string, chunk Chunk) bool {
	return strings.IndexByte(text[chunk.Start:], '|') >= 0
}

type speller struct {
	strings.Builder
	references []reference // those not yet written
	values     []string
	groups     map[string]int32
}

func (s *speller) escape(text string) {
	for i := range len(text) {
		if strings.IndexByte(`()^$|*+?.[]\{}`, text[i]) >= 0 {
			s.WriteByte('\\')
		}
		s.WriteByte(text[i])
	}
}

func (s *speller) block(body string) {
	name, inside, defines := strings.Cut(body, ":")
	if defines {
		s.groups[name] = s.references[0].group
		s.references = s.references[1:]
		s.WriteByte('(')
		defer s.WriteByte(')')
	}
	numeric := body[0] == '#' || body[0] == '@'
	switch {
	case numeric:
		if format, bare := bareFormat(body); bare {
			s.WriteString(format.wildcard())
		} else {
			s.use()
		}
	case defines:
		s.WriteString(inside)
	case s.groups[name] != 0:
		s.WriteString(`\` + strconv.Itoa(int(s.groups[name])))
	default:
		s.use()
	}
}

func (s *speller) use() {
	s.references = s.references[1:]
	if len(s.values) > 0 {
		s.escape(s.values[0])
		s.values = s.values[1:]
	}
}
