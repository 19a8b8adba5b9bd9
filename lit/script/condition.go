package script

import (
	"fmt"
	"strings"

	"golit/lit/internal/pyre"
	"golit/lit/internal/pytext"
)

// maxNesting bounds parentheses and negations in a condition, and %if within %if.
const maxNesting = 1000

// Features is a set of feature names.
type Features map[string]bool

// Evaluate decides a condition of REQUIRES, UNSUPPORTED, XFAIL or %if.
func Evaluate(condition string, features Features) (bool, error) {
	p := conditionParser{rest: condition, features: features}
	p.advance()
	value := p.or()
	p.expect("", "<end of expression>")
	if p.err != nil {
		return false, fmt.Errorf("%w\nin expression: %s", p.err, pytext.Repr(condition))
	}
	return value, nil
}

// FeatureNames returns the names and patterns that a condition mentions.
func FeatureNames(condition string) []string {
	var names []string
	p := conditionParser{rest: condition}
	for p.advance(); p.token != ""; p.advance() {
		if nameLength(p.token) > 0 && p.token != "true" {
			names = append(names, p.token)
		}
	}
	return names
}

type conditionParser struct {
	token    string // "" at the end, and after an error
	rest     string
	features Features
	depth    int
	err      error
}

func (p *conditionParser) fail(err error) {
	if p.err == nil {
		p.err = err
	}
	p.token, p.rest = "", ""
}

func (p *conditionParser) advance() {
	p.rest = strings.TrimSpace(p.rest)
	n := nameLength(p.rest)
	switch {
	case n > 0 || p.rest == "":
	case strings.HasPrefix(p.rest, "&&"), strings.HasPrefix(p.rest, "||"):
		n = 2
	case strings.Contains("()!", p.rest[:1]):
		n = 1
	default:
		p.fail(fmt.Errorf("couldn't parse text: %s", pytext.Repr(p.rest)))
	}
	p.token, p.rest = p.rest[:n], p.rest[n:]
}

// name = { name-character | "{{" regex "}}" }
func nameLength(s string) int {
	rest := s
	for {
		rest = strings.TrimLeft(rest, letters+digits+"-+=.")
		if len(rest) < 3 || !strings.HasPrefix(rest, "{{") || !strings.Contains(rest[3:], "}}") {
			return len(s) - len(rest)
		}
		_, rest, _ = strings.Cut(rest[3:], "}}")
	}
}

func (p *conditionParser) accept(token string) bool {
	if p.token != token {
		return false
	}
	p.advance()
	return true
}

func (p *conditionParser) expect(token, description string) {
	if !p.accept(token) {
		p.unexpected(description)
	}
}

func (p *conditionParser) unexpected(expected string) {
	have := "<end of expression>"
	if p.token != "" {
		have = pytext.Repr(p.token)
	}
	p.fail(fmt.Errorf("expected: %s\nhave: %s", expected, have))
}

// or = and { "||" and }
func (p *conditionParser) or() bool {
	value := p.and()
	for p.accept("||") {
		value = p.and() || value
	}
	return value
}

// and = operand { "&&" operand }
func (p *conditionParser) and() bool {
	value := p.operand()
	for p.accept("&&") {
		value = p.operand() && value
	}
	return value
}

// operand = "!" operand | "(" or ")" | name
func (p *conditionParser) operand() bool {
	if p.depth++; p.depth > maxNesting {
		p.fail(fmt.Errorf("the expression nests more than %d deep", maxNesting))
	}
	defer func() { p.depth-- }()
	switch name := p.token; {
	case p.accept("!"):
		return !p.operand()
	case p.accept("("):
		value := p.or()
		p.expect(")", "')'")
		return value
	case nameLength(name) > 0:
		p.advance()
		return p.has(name)
	}
	p.unexpected("'!', '(', '{{', or identifier")
	return false
}

func (p *conditionParser) has(name string) bool {
	if !strings.Contains(name, "{{") {
		return name == "true" || p.features[name]
	}
	pattern := pyre.Lazy(featurePattern(name))
	found, err := pattern.Search("true")
	for feature := range p.features {
		if found || err != nil {
			break
		}
		found, err = pattern.Search(feature)
	}
	if err != nil {
		p.fail(err)
	}
	return found
}

func featurePattern(name string) string {
	pattern := `\A`
	for name != "" {
		text, rest, isRegex := strings.Cut(name, "{{")
		pattern, name = pattern+pyre.Escape(text), ""
		if isRegex {
			closing := 1 + strings.Index(rest[1:], "}}")
			pattern, name = pattern+"(?:"+rest[:closing]+")", rest[closing+2:]
		}
	}
	return pattern + `\Z`
}
