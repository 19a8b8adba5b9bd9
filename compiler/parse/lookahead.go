package parse

import (
	"slices"

	"golit/compiler/diag"
	"golit/compiler/lex"
)

// The functions here skim tokens by index to choose between readings. They
// report nothing, build nothing, and leave the parser where it is.

// skipGroup returns the index after a token or, if it opens a bracket, after its match.
func (p *parser) skipGroup(i int) int {
	var open []string
	for ; p.token(i).Kind != lex.EOF; i++ {
		p.diags.Poll()
		text := p.text(i)
		if closer := closerOf(text); closer != "" {
			open = append(open, closer)
		} else if n := len(open); n > 0 && text == open[n-1] {
			open = open[:n-1]
		} else if n > 0 && text == "}" {
			// A brace also closes the parentheses left open within it.
			for len(open) > 0 && open[len(open)-1] != "}" {
				open = open[:len(open)-1]
			}
			if len(open) == 0 {
				return i
			}
			open = open[:len(open)-1]
		}
		if len(open) == 0 {
			return i + 1
		}
	}
	return max(i, p.at+1)
}

// skipAngles returns the index after the ">" that matches the "<" at i. shared
// is set if that token, such as ">>", also closes an enclosing list.
func (p *parser) skipAngles(i int) (end int, shared, ok bool) {
	depth := 1
	for i++; ; i = p.skipGroup(i) {
		switch t := p.token(i); t.Text {
		case "<":
			if before := p.token(i - 1); before.Kind == lex.Keyword && before.role != typeWord || p.templateNames[before.Text] || p.text(i-2) == "template" {
				if depth++; depth > maxBrackets {
					p.report(t.Pos, diag.BracketsTooDeep, maxBrackets)
				}
			}
		case ">", ">>", ">>>":
			if depth -= len(t.Text); depth <= 0 {
				return i + 1, depth < 0, true
			}
		case ";", ")", "]", "}", "":
			return i, false, false
		}
	}
}

// A resolution is what a possibly qualified name turns out to be.
type resolution struct {
	meaning
	found     bool
	qualified bool
	owner     *scope // what the qualifier names, if that is known
	// special is set for a constructor, a destructor, an operator or "C::*",
	// and end is then the index of the last part.
	special bool
	end     int
	shared  bool // see skipAngles
}

// step looks up the next part of a name.
func (p *parser) step(r *resolution, name string, scopesOnly bool) {
	if r.qualified {
		r.meaning, r.found = p.newSearch(name, scopesOnly).in(r.owner)
	} else {
		r.meaning, r.found = p.lookup(name, scopesOnly)
	}
}

// qualify makes what has been resolved so far the qualifier of what follows.
func (r *resolution) qualify() { *r = resolution{qualified: true, owner: r.members} }

// opensArguments reports whether a "<" at i, after the name that r resolves, starts template arguments.
func (p *parser) opensArguments(r *resolution, i int) bool {
	switch {
	case !p.cxx || p.text(i) != "<":
		return false
	case r.isTemplate || i >= 2 && p.text(i-2) == "template":
		return true
	case r.found:
		return false
	}
	// Members of objects, and of classes that the table does not follow, are judged by their looks.
	end, _, closed := p.skipAngles(i)
	if p.templateNames[p.text(i-1)] {
		return closed && (p.text(end) == "(" || p.text(end) == "::" || p.text(end) == "<<<" || r.owner == nil && p.token(end).Kind == lex.Punct)
	}
	return closed && p.token(i+1).role >= qualifierWord && p.text(i+2) != "("
}

func (p *parser) startsName(i int) bool {
	t := p.token(i)
	return t.Kind == lex.Ident || p.cxx && t.Text == "::" && p.text(i+1) != "new" && p.text(i+1) != "delete" ||
		t.Text == "decltype" && p.text(p.skipGroup(i+1)) == "::"
}

// resolve skims the name at i.
func (p *parser) resolve(i int) (r resolution) {
	if p.text(i) == "::" {
		r.qualified, r.owner = true, p.global
		i++
	} else if p.text(i) == "decltype" {
		r.qualified, i = true, p.skipGroup(i+1)+1
	}
	for previous := ""; ; i++ {
		if p.text(i) == "template" {
			i++
		}
		name := p.text(i)
		if p.token(i).Kind != lex.Ident || name == previous && p.text(i+1) == "(" {
			r.special, r.end = true, i
			return r
		}
		i++
		p.step(&r, name, p.cxx && p.text(i) == "::")
		if p.opensArguments(&r, i) {
			i, r.shared, _ = p.skipAngles(i)
		}
		if r.end = i; !p.cxx || p.text(i) != "::" || r.shared {
			return r
		}
		r.qualify()
		previous = name
	}
}

// A verdict says whether tokens start the specifiers of a declaration.
type verdict uint8

const (
	no verdict = iota
	yes
	maybe // a simple type and "(", which in C++ may also start an expression
)

// specifiersAt judges the tokens at i, given the least role that counts. For
// maybe, it also returns the index of the "(".
func (p *parser) specifiersAt(i int, least role) (verdict, int) {
	t, end := p.token(i), i+1
	switch {
	case t.Text == "typename":
		r := p.resolve(i + 1)
		if end = r.end; r.shared {
			return yes, 0
		}
	case p.startsName(i):
		r := p.resolve(i)
		if r.special || !r.isType {
			return verdictOf(!r.special && !r.shared && p.looksLikeType(r)), 0
		}
		if end = r.end; r.shared {
			return yes, 0
		}
	case t.Text == "decltype" || t.Text == "typeof":
		end = p.skipGroup(end)
	case t.role != typeWord:
		return verdictOf(t.role >= least || t.Text == "__attribute__"), 0
	}
	switch {
	case p.cxx && p.text(end) == "(":
		return maybe, end
	case p.lang.CPlusPlus >= 2011 && p.text(end) == "{":
		return no, 0
	}
	return yes, 0
}

func verdictOf(isSpecifier bool) verdict {
	if isSpecifier {
		return yes
	}
	return no
}

// looksLikeType reports whether what follows an unknown name shows that a type was meant.
func (p *parser) looksLikeType(r resolution) bool {
	if r.found || !p.cxx && !p.tagNames[p.text(r.end-1)] {
		return false
	}
	switch after := p.token(r.end); after.Text {
	case "*", "&", "&&":
		switch p.text(r.end + 1) {
		case ")", ">", ",", "const":
			return true
		}
		return !p.cxx || r.qualified && p.token(r.end+1).Kind == lex.Ident && p.text(r.end+2) == "="
	default:
		return after.Kind == lex.Ident
	}
}

// startsDeclaration reports whether a statement or a condition is a declaration.
func (p *parser) startsDeclaration(inCondition bool) bool {
	v, i := p.specifiersAt(p.at, storageWord)
	if v != maybe {
		return v == yes
	}
	i, ok := p.skimDeclarator(i, named)
	switch p.text(i) {
	case "=", "{", ":", "asm", "__attribute__":
		return ok
	case ";", ",":
		return ok && !inCondition
	case "(":
		after := p.text(p.skipGroup(i))
		return ok && !inCondition && (after == ";" || after == ",")
	}
	return false
}

// startsTypeName reports whether a type name starts at i and, if that is in doubt, ends before one of closers.
func (p *parser) startsTypeName(i int, closers ...string) bool {
	v, i := p.specifiersAt(i, qualifierWord)
	if v != maybe {
		return v == yes
	}
	i, ok := p.skimDeclarator(i, abstract)
	return ok && slices.Contains(closers, p.text(i))
}

// skimDeclarator returns the end of the declarator at i, if there is one.
func (p *parser) skimDeclarator(i int, naming naming) (end int, ok bool) {
	for p.isPointerOperator(i) || p.token(i).role == qualifierWord || p.token(i).role == spaceWord {
		if p.startsName(i) {
			i = p.resolve(i).end
		}
		i++
	}
	switch {
	case naming != abstract && p.token(i).Kind == lex.Ident:
		i++
	case p.text(i) == "(" && !(naming != named && p.skimParameters(i)):
		if i, ok = p.skimDeclarator(i+1, naming); !ok || p.text(i) != ")" {
			return i, false
		}
		i++
	case naming == named:
		return i, false
	}
	for p.text(i) == "[" || p.text(i) == "(" && p.skimParameters(i) {
		for i = p.skipGroup(i); p.text(i) == "const" || p.text(i) == "noexcept"; {
			i++
		}
	}
	return i, true
}

// isPointerOperator reports whether *, &, &&, ^ or C::* stands at i.
func (p *parser) isPointerOperator(i int) bool {
	switch p.text(i) {
	case "*", "^":
		return true
	case "&", "&&":
		return p.cxx
	}
	if !p.cxx || !p.startsName(i) || p.text(i) != "::" && p.text(i+1) != "::" && p.text(i+1) != "<" {
		return false
	}
	r := p.resolve(i)
	return r.special && p.text(r.end) == "*"
}

// skimParameters reports whether the "(" at i can open a list of parameters.
func (p *parser) skimParameters(i int) bool {
	for {
		i++
		if text := p.text(i); text == ")" || text == "..." || p.startsBracketAttribute(i) {
			return true
		}
		v, end := p.specifiersAt(i, storageWord)
		if v != maybe {
			return v == yes
		}
		end, ok := p.skimDeclarator(end, optional)
		if i = end; !ok || p.text(i) != "," {
			return ok && (p.text(i) == ")" || p.text(i) == "=" || p.text(i) == "...")
		}
	}
}
