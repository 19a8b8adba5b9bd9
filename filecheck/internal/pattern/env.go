package pattern

import (
	"cmp"
	"math/big"
	"slices"

	"golit/filecheck/internal/bytescan"
	"golit/filecheck/internal/regex"
)

const overflow = "overflow error"

// A value is what a variable holds.
type value struct {
	text   string
	number *big.Int // read from text on first use
	span   regex.Span
	scope  int // in which it was set; 0 if it never was
}

// An Env matches patterns against one input and holds their variables.
type Env struct {
	matcher    *regex.Matcher
	ignoreCase bool
	values     []value
	scope      int
	line       int // for @LINE: that of the last pattern in the check file that substituted anything
	scratch    []string
}

// NewEnv returns an Env that holds only the command line's definitions.
// It leaves the Parser unchanged, so many may be made at once.
func (p *Parser) NewEnv(matcher *regex.Matcher) *Env {
	e := &Env{matcher: matcher, ignoreCase: p.builder.IgnoreCase, values: make([]value, len(p.variables)), scope: 1}
	for i, v := range p.variables {
		if v.constant != nil {
			e.values[i] = *v.constant
			e.values[i].scope = e.scope
		}
	}
	return e
}

// Grow makes room for the variables that the Parser has met since the Env was made.
func (e *Env) Grow(p *Parser) {
	e.values = append(e.values, make([]value, len(p.variables)-len(e.values))...)
}

// Save returns a function that undoes what a match of the pattern does to the variables.
func (e *Env) Save(p *Pattern) (restore func()) {
	if p.parts == nil || !p.parts.hasCaptures {
		return func() {}
	}
	saved := map[int]value{}
	for _, ref := range p.parts.variables {
		if ref.group != 0 {
			saved[ref.variable.id] = e.values[ref.variable.id]
		}
	}
	return func() {
		for id, held := range saved {
			e.values[id] = held
		}
	}
}

// ForgetLocals undefines the variables whose names do not start with "$".
func (e *Env) ForgetLocals() {
	e.scope++
	e.line = 0
}

// A Match is the outcome of a search.
type Match struct {
	regex.Span
	Found   bool
	Invalid *Error // why there could be no search
}

// Find returns the first match of a pattern within a span, and sets the
// variables that it defines. The line is as for Parse. An error means that the search was given up.
func (e *Env) Find(p *Pattern, line int, within regex.Span) (Match, error) {
	if p.parts == nil {
		text := p.Text
		if e.ignoreCase {
			text = bytescan.Fold(text)
		}
		span, found := e.matcher.FindText(text, within)
		return Match{Span: span, Found: found}, nil
	}
	if p.parts.hasUses && line != 0 {
		e.line = line
	}
	values, invalid := e.substitute(p)
	if invalid != nil {
		return Match{Invalid: invalid}, nil
	}
	span, found, err := e.matcher.Find(&p.parts.regex, values, within)
	if found {
		e.capture(p)
	}
	if p.parts.mode == EmptyLine {
		span.Start++ // the newline belongs to the line before
	}
	return Match{Span: span, Found: found}, err
}

func (e *Env) capture(p *Pattern) {
	for _, ref := range p.parts.variables {
		if ref.group != 0 {
			span := e.matcher.Group(int(ref.group))
			e.values[ref.variable.id] = value{text: e.matcher.Text(span), span: span, scope: e.scope}
		}
	}
}

// substitute returns the text of each use. The result lasts until the next call.
func (e *Env) substitute(p *Pattern) (values []string, invalid *Error) {
	e.scratch = e.scratch[:0]
	for i := range p.parts.variables {
		if ref := &p.parts.variables[i]; ref.group == 0 {
			text, err := e.textOf(ref)
			e.scratch, invalid = append(e.scratch, text), join(invalid, err)
		}
	}
	return e.scratch, invalid
}

func (e *Env) textOf(use *reference) (string, *Error) {
	if use.expression == nil {
		v, err := e.lookup(use.variable, int(use.start))
		return v.text, err
	}
	number, err := e.eval(use.expression.root)
	if err == nil {
		if text, ok := use.expression.format.write(number); ok {
			return text, nil
		}
		err = &Error{Message: overflow}
	}
	for each := err; each != nil; each = each.Next {
		if each.Message == overflow {
			each.Offset, each.Message = int(use.start), "unable to substitute variable or numeric expression: "+overflow
		}
	}
	return "", err
}

func (e *Env) lookup(v *variable, offset int) (*value, *Error) {
	held := &e.values[v.id]
	if held.scope == e.scope || held.scope != 0 && v.name[0] == '$' {
		return held, nil
	}
	return held, undefined(v.name, offset)
}

func undefined(name string, offset int) *Error {
	return &Error{Offset: offset, Message: "undefined variable: " + name}
}

func (e *Env) eval(n *node) (*big.Int, *Error) {
	switch {
	case n.constant != nil:
		return n.constant, nil
	case n.variable != nil:
		return e.number(n.variable, n.source.pos)
	case n.isLine && e.line == 0:
		return nil, undefined("@LINE", n.source.pos)
	case n.isLine:
		return big.NewInt(int64(e.line)), nil
	}
	left, leftErr := e.eval(n.left)
	right, rightErr := e.eval(n.right)
	if err := join(leftErr, rightErr); err != nil {
		return nil, err
	}
	if result := n.operation(new(big.Int), left, right); result != nil && result.BitLen() <= maxBits {
		return result, nil
	}
	return nil, &Error{Message: overflow}
}

func (e *Env) number(v *variable, offset int) (*big.Int, *Error) {
	held, err := e.lookup(v, offset)
	if err == nil && held.number == nil {
		number, ok := v.format.read(held.text)
		if !ok {
			return nil, &Error{Message: overflow}
		}
		held.number = number
	}
	return held.number, err
}

// A Use is a substitution and the text that it stands for.
type Use struct {
	Expression string
	Value      string
}

// Uses returns the substitutions of a pattern that now have a value.
func (e *Env) Uses(p *Pattern) (uses []Use) {
	if p.parts == nil {
		return nil
	}
	for _, ref := range p.parts.variables {
		if ref.group != 0 {
			continue
		}
		if text, err := e.textOf(&ref); err == nil {
			uses = append(uses, Use{p.Text[ref.start:ref.end], text})
		}
	}
	return uses
}

// A Capture is a variable and the part of the input that defined it.
type Capture struct {
	Name string
	regex.Span
}

// Captures returns what a pattern that has just matched defined, in the order of the input.
func (e *Env) Captures(p *Pattern) (captures []Capture) {
	if p.parts == nil {
		return nil
	}
	for _, ref := range p.parts.variables {
		if ref.group != 0 {
			captures = append(captures, Capture{ref.variable.name, e.values[ref.variable.id].span})
		}
	}
	slices.SortFunc(captures, func(a, b Capture) int { return cmp.Or(a.Start-b.Start, cmp.Compare(a.Name, b.Name)) })
	return slices.Compact(captures)
}

// Shape returns a key that is equal for patterns that now match the same text,
// whatever they call their captures. It is "" if a match would change it.
func (e *Env) Shape(p *Pattern) string {
	if p.parts == nil {
		return "=" + p.Text
	}
	if p.parts.hasUses && p.parts.hasCaptures && p.usesOwnCapture() {
		return ""
	}
	values, _ := e.substitute(p)
	return "~" + p.spell(values)
}

func (p *Pattern) usesOwnCapture() bool {
	used := map[*variable]bool{}
	for _, ref := range p.parts.variables {
		if ref.group == 0 {
			used[ref.variable] = true // nil stands for every number
		}
	}
	return slices.ContainsFunc(p.parts.variables, func(ref reference) bool {
		return ref.group != 0 && (used[ref.variable] || ref.variable.numeric && used[nil])
	})
}
