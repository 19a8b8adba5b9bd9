package script

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"golit/lit/internal/pyre"
)

// maxCommandLength stops substitutions that multiply each other.
const maxCommandLength = 16 << 20

// A Substitution rewrites the text of RUN lines.
type Substitution struct {
	pattern *pyre.Pattern
	path    func(*Context) string // computes the Value of a built-in substitution

	Value string
	// Captures makes \1 and \g<name> in Value stand for the pattern's groups.
	Captures bool
	// Unavailable, when set, is why a test that uses the substitution cannot run.
	Unavailable string
}

// Regex returns a substitution whose key is a Python regular expression.
func Regex(pattern, value string) Substitution {
	return Substitution{pattern: pyre.Lazy(pattern), Value: value}
}

// Text returns a substitution whose key is plain text.
func Text(key, value string) Substitution {
	return Substitution{pattern: pyre.Literal(key), Value: value}
}

// Key returns the pattern or text that the substitution replaces.
func (s *Substitution) Key() string { return s.pattern.String() }

// An UnavailableError says that a test uses a substitution that has no value here.
type UnavailableError struct{ Reason string }

func (e *UnavailableError) Error() string { return e.Reason }

// A Context is what a test's commands depend on besides its text.
type Context struct {
	Source        string // the test file
	TempBase      string // %t, without ".tmp"
	Substitutions []Substitution
	Features      Features
	// RecursionLimit is how many rounds a line may take to stop changing; nil means one round.
	RecursionLimit *int
	Bash           bool     // the commands are for bash, not for lit's shell
	Preamble       []string // commands that come before the RUN lines
}

// A Command is a RUN line after substitution.
type Command struct {
	Line, EndLine int // 0 for a preamble command
	Text          string
}

// Origin says where the command comes from, as a test's log puts it.
func (c Command) Origin() string {
	if c.Line == 0 {
		return "preamble command line"
	}
	return fmt.Sprint("RUN: at line ", c.Line)
}

// Commands applies the substitutions to the preamble and to each RUN line.
func (s *Script) Commands(c *Context) ([]Command, error) {
	e := expander{c, c.Substitutions, pathSubstitutions()}
	directives := make([]Directive, 0, len(c.Preamble)+len(s.Directives))
	for _, text := range c.Preamble {
		directives = append(directives, Directive{Keyword: Run, Text: text})
	}
	var commands []Command
	for _, d := range append(directives, s.Directives...) {
		var err error
		if d.Keyword == Run {
			d.Text, err = e.expand(d)
			commands = append(commands, Command{d.Line, d.EndLine, d.Text})
		} else {
			err = e.define(d)
		}
		if _, unavailable := errors.AsType[*UnavailableError](err); unavailable {
			return nil, err
		} else if err != nil {
			return nil, &Error{d.Line, err.Error()}
		}
	}
	return commands, nil
}

// An expander holds the substitutions in force. Both lists are shared between
// tests until a definition merges them into a copy.
type expander struct {
	*Context
	first, last []Substitution
}

func (e *expander) define(d Directive) error {
	name, value, err := d.assignment()
	if err != nil {
		return err
	}
	if e.last != nil {
		e.first, e.last = slices.Concat(e.first, e.last), nil
	}
	index, existing := -1, ""
	for i := range e.first {
		if key := e.first[i].Key(); strings.Contains(key, name) {
			index, existing = i, existing+"\nExisting pattern: "+key
		}
	}
	where := fmt.Sprintf("'%s' directive %s", d.Keyword, d.location())
	switch {
	case d.Keyword == Define && index >= 0:
		return message("Substitution whose pattern contains '%s' is already defined before %s%s", name, where, existing)
	case d.Keyword == Define:
		e.first = slices.Insert(e.first, 0, Text(name, value))
	case index < 0:
		return message("No substitution for '%s' is defined before %s", name, where)
	case strings.Count(existing, "\n") > 1:
		return message("Multiple substitutions whose patterns contain '%s' are defined before %s%s", name, where, existing)
	case e.first[index].Key() != name:
		return message("Existing substitution whose pattern contains '%s' does not have the pattern specified by %s\n"+
			"Expected pattern: %[1]s%[3]s", name, where, existing)
	default:
		e.first[index] = Text(name, value)
	}
	return nil
}

func (e *expander) expand(d Directive) (string, error) {
	line, err := e.round(d.Text)
	for rounds := 0; e.RecursionLimit != nil && err == nil; rounds++ {
		previous := line
		if line, err = e.round(line); line == previous {
			break
		}
		if rounds+1 >= *e.RecursionLimit {
			return "", message("Recursive substitution of '%s' did not complete in the provided recursion limit (%d)",
				strings.TrimSpace(d.Text), *e.RecursionLimit)
		}
	}
	return reveal(strings.TrimSpace(line), e.Bash), err
}

// round applies each substitution once, in order.
func (e *expander) round(line string) (string, error) {
	line, err := expandConditionals(hidePercents(line), e.Features)
	for _, list := range [...][]Substitution{e.first, e.last} {
		for i := 0; i < len(list) && err == nil; i++ {
			line, err = e.apply(&list[i], line)
		}
	}
	return line, err
}

func (e *expander) apply(s *Substitution, line string) (string, error) {
	found, err := s.pattern.Search(line)
	if !found {
		return line, err
	}
	value := s.Value
	if s.path != nil {
		value = s.path(e.Context)
	}
	switch {
	case s.Unavailable != "":
		return "", &UnavailableError{s.Unavailable}
	case len(line)+strings.Count(line, s.Key())*len(value) > maxCommandLength:
		return "", message("The command is longer than %d MiB after substitution", maxCommandLength>>20)
	case s.Captures:
		line, err = s.pattern.Expand(line, value)
	default:
		line, err = s.pattern.Replace(line, value)
	}
	return hidePercents(line), err
}
