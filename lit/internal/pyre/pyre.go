// Package pyre runs Python regular expressions, the dialect of lit's
// substitutions, filters and feature patterns.
//
// Most patterns are plain text or contain some, so the engine is started only
// for input that holds that text.
package pyre

import (
	"fmt"
	"strings"
	"sync"
	"time"
	"unicode/utf8"

	"github.com/dlclark/regexp2/v2"

	"golit/lit/internal/pytext"
)

// matchTimeout ends a match that backtracks without bound.
const matchTimeout = 10 * time.Second

// A Pattern is a regular expression that is compiled when first needed.
// It is safe for concurrent use.
type Pattern struct {
	source   string
	required string // text that every match contains
	literal  bool   // required is the whole pattern
	engine   func() (*regexp2.Regexp, error)
}

// Lazy returns a pattern whose syntax errors are reported when it is used.
func Lazy(source string) *Pattern {
	p := &Pattern{source: source}
	p.required, p.literal = requiredText(source)
	p.engine = sync.OnceValues(p.compile)
	return p
}

// Filter is Lazy for the patterns that select tests, which ignore case.
func Filter(source string) *Pattern { return Lazy("(?i)" + source) }

// Literal returns a pattern that matches text and nothing else.
func Literal(text string) *Pattern {
	if text == "" {
		return Lazy("")
	}
	p := &Pattern{source: text, required: text, literal: true}
	p.engine = Lazy(Escape(text)).engine
	return p
}

// Compile returns a pattern, or its syntax error.
func Compile(source string) (*Pattern, error) {
	p := Lazy(source)
	if p.literal {
		return p, nil
	}
	_, err := p.engine()
	return p, err
}

// Escape returns a pattern that matches text.
func Escape(text string) string { return regexp2.Escape(text) }

func (p *Pattern) compile() (*regexp2.Regexp, error) {
	re, err := regexp2.Compile(translate(p.source), regexp2.OptionMaintainCaptureOrder())
	if err != nil {
		return nil, fmt.Errorf("invalid regular expression: %s, %w", pytext.Repr(p.source), err)
	}
	re.MatchTimeout = matchTimeout
	return re, nil
}

// String returns the pattern as it was written.
func (p *Pattern) String() string { return p.source }

// Search reports whether the pattern matches anywhere in s.
func (p *Pattern) Search(s string) (bool, error) {
	if found := strings.Contains(s, p.required); !found || p.literal {
		return found, nil
	}
	re, err := p.engine()
	if err != nil {
		return false, err
	}
	return re.MatchString(s)
}

// Replace replaces every match in s with text, taken literally.
func (p *Pattern) Replace(s, text string) (string, error) {
	if p.literal {
		return strings.ReplaceAll(s, p.required, text), nil
	}
	return p.replace(s, strings.ReplaceAll(text, "$", "$$"))
}

// Expand replaces every match in s with a template, in which \1 and \g<name> stand for groups.
func (p *Pattern) Expand(s, template string) (string, error) {
	return p.replace(s, translateTemplate(template))
}

func (p *Pattern) replace(s, replacement string) (string, error) {
	re, err := p.engine()
	if err != nil {
		return "", err
	}
	if !utf8.ValidString(s) { // the engine would replace the stray bytes
		return "", fmt.Errorf("the pattern %s matches text that is not UTF-8", pytext.Repr(p.source))
	}
	return re.Replace(s, replacement, -1, -1)
}
