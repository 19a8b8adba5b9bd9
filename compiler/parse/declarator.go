package parse

import (
	"slices"

	"golit/compiler/diag"
	"golit/compiler/lex"
	"golit/compiler/source"
	"golit/compiler/syntax"
)

// A naming says whether a declarator has a name, and what else it may hold.
type naming uint8

const (
	named        naming = iota
	member              // named, but never followed by a parenthesised initialiser
	optional            // a parameter
	abstract            // a type name
	pointersOnly        // the type of a conversion function
	newType             // pointers, then bounds
)

// declarator reads a declarator and the attributes after it.
func (p *parser) declarator(naming naming) *syntax.Declarator {
	defer p.restore(p.scope)
	return p.ownedDeclarator(naming)
}

// ownedDeclarator is declarator, but leaves the scope that qualifies the name in view.
func (p *parser) ownedDeclarator(naming naming) *syntax.Declarator {
	start := p.at
	d := &syntax.Declarator{Range: source.Range{Begin: p.tok.Pos, End: p.tok.Pos}}
	p.declaratorLevel(d, naming, naming == named && p.cxx)
	if p.at > start {
		d.End = p.prev.Pos
	}
	if naming < abstract {
		d.Attrs = append(d.Attrs, p.attributes()...)
	}
	return d
}

// declarator = {pointer-operator} (name | "(" declarator ")") {"[" … "]" | "(" parameters ")"}
func (p *parser) declaratorLevel(d *syntax.Declarator, naming naming, mayInitialize bool) {
	defer p.leave(p.descend())
	for p.isPointerOperator(p.at) {
		p.descend()
		d.Chunks = append(d.Chunks, p.pointerChunk())
	}
	pointers := len(d.Chunks)
	if d.Pos = p.tok.Pos; naming == pointersOnly {
		return
	}
	if naming != newType {
		p.declaratorCore(d, naming)
	}
	var suffixes []*syntax.Chunk
	for !d.Invalid {
		p.descend()
		if p.startsBracketAttribute(p.at) {
			p.attribute(&d.Attrs)
		} else if p.is("[") {
			suffixes = append(suffixes, p.arrayChunk())
		} else if p.is("(") && naming != newType && (!mayInitialize || p.opensParameters(d)) {
			suffixes = append(suffixes, p.functionChunk(&d.Attrs))
		} else {
			break
		}
	}
	slices.Reverse(suffixes)
	d.Chunks = slices.Insert(d.Chunks, pointers, suffixes...)
}

// opensParameters tells a function's parameters from a variable's initialiser.
func (p *parser) opensParameters(d *syntax.Declarator) bool {
	if p.skimParameters(p.at) || d.Name != nil && d.Name.Kind != syntax.PlainName {
		return true
	}
	if p.peek(1).Kind != lex.Ident || p.resolve(p.at+1).found {
		return false
	}
	return p.text(p.skipGroup(p.at)) == "{" || p.peek(2).Text == "*" || p.peek(2).Text == "&"
}

func (p *parser) declaratorCore(d *syntax.Declarator, naming naming) {
	if p.cxx && naming == optional && p.is("...") && (p.peek(1).Text != ")" || p.inTemplate()) {
		p.next()
		d.Pack, d.Pos = true, p.tok.Pos
	}
	switch {
	case naming == abstract && !p.is("("):
	case p.startsName(p.at) || p.cxx && p.isAny("operator", "~"):
		name, r := p.name(declaratorName)
		if d.Name, d.Invalid = name, name == nil; !d.Invalid {
			d.Pos = name.Pos
		}
		if r.qualified {
			p.enterOwner(r.owner)
		}
	case p.is("(") && (naming < optional || p.opensGroup()):
		b := p.open()
		p.qualifyGroup(d)
		p.declaratorLevel(d, naming, false)
		p.doomed = p.doomed || d.Invalid
		p.close(b)
	case p.lang.CPlusPlus >= 2011 && p.is("[") && p.peek(1).Kind == lex.Ident && naming == named:
		p.bindings(d)
	case naming < optional:
		p.missingName(naming)
		d.Invalid = true
	}
}

// bindings = "[" identifier {"," identifier} "]"
func (p *parser) bindings(d *syntax.Declarator) {
	b := p.open()
	for more := true; more && p.isIdent(); more = p.accept(",") {
		name := p.next()
		d.Bindings = append(d.Bindings, syntax.Ident{Pos: name.Pos, Name: name.Text})
		p.declare(name.Text, meaning{})
	}
	d.Invalid = !p.close(b)
}

func (p *parser) inTemplate() bool {
	for s := p.scope; s != nil; s = s.parent {
		if s.kind == templateScope && len(s.names) > 0 {
			return true
		}
	}
	return false
}

// opensGroup tells "(*p)" from the parameters of a declarator that may have no name.
func (p *parser) opensGroup() bool {
	i := p.at + 1
	for p.text(i) == "__attribute__" {
		i = p.skipGroup(i + 1)
	}
	v, _ := p.specifiersAt(i, storageWord)
	return v == no && p.text(i) != ")" && p.text(i) != "..." && !p.startsBracketAttribute(i)
}

func (p *parser) qualifyGroup(d *syntax.Declarator) {
	for p.is("__attribute__") {
		p.attribute(&d.Attrs)
	}
}

func (p *parser) missingName(naming naming) {
	switch {
	case p.tok.role == uncovered:
		p.notImplemented(p.tok.Text)
	case naming == member:
		p.expected("member name or ';' after declaration specifiers")
	case p.cxx && p.tok.Has(lex.StartOfLine) && p.prev.role >= storageWord:
		p.report(p.afterPrev(), diag.Expected, "unqualified-id")
	default:
		p.expected(choose(p.cxx, "unqualified-id", "identifier or '('"))
	}
}

// pointer-operator = ("*" | "^" | "&" | "&&" | name "::" "*") qualifiers
func (p *parser) pointerChunk() *syntax.Chunk {
	c := &syntax.Chunk{Pos: p.tok.Pos}
	switch p.tok.Text {
	case "*":
		c.Kind = syntax.PointerChunk
	case "^":
		c.Kind = syntax.BlockChunk
	case "&":
		c.Kind = syntax.LValueRefChunk
	case "&&":
		c.Kind = syntax.RValueRefChunk
		p.since2011("rvalue references are")
	default:
		c.Kind = syntax.MemberPointerChunk
		if c.Class, _ = p.name(anyName); c.Class == nil {
			c.Kind = syntax.PointerChunk
		}
	}
	p.next()
	p.qualifiers(&c.Qualifiers)
	return c
}

func (p *parser) since2011(what string) {
	if p.lang.CPlusPlus < 2011 {
		p.report(p.tok.Pos, diag.CXX11Extension, what)
	}
}

// array = "[" ["static"] qualifiers ["static"] ["*" | expr] "]"
func (p *parser) arrayChunk() *syntax.Chunk {
	b := p.open()
	c := &syntax.Chunk{Kind: syntax.ArrayChunk, Pos: b.pos}
	var static source.Pos
	for p.qualifiers(&c.Qualifiers); p.is("static"); p.qualifiers(&c.Qualifiers) {
		static = p.next().Pos
	}
	switch {
	case p.is("*") && p.peek(1).Text == "]":
		c.Star = p.accept("*")
	case !p.is("]"):
		c.Size, c.Static = p.assignmentExpr(), static != source.NoPos
	case static != source.NoPos:
		p.report(static, diag.ArrayStaticNoSize)
	}
	p.close(b)
	return c
}

// function = "(" parameters ")" qualifiers [ref-qualifier] [exception-spec] ["->" type-name]
//
// Attributes after the parameters are the declarator's, and are added to attrs.
func (p *parser) functionChunk(attrs *[]*syntax.Attr) *syntax.Chunk {
	defer p.restore(p.scope)
	p.push(blockScope)
	c := p.parameters()
	if p.cxx {
		p.functionSuffix(c, attrs)
	}
	return c
}

func (p *parser) functionSuffix(c *syntax.Chunk, attrs *[]*syntax.Attr) {
	for {
		switch {
		case p.tok.role == qualifierWord || p.tok.role == spaceWord && (!p.is("private") || p.peek(1).Text != ":"):
			p.qualifier(&c.Qualifiers)
		case p.isAny("&", "&&") && c.RefQual == "":
			c.RefQual = p.next().Text
		case p.accept("noexcept"):
			if c.NoExcept = !p.is("("); !c.NoExcept {
				c.NoExceptIf = p.parenthesised("noexcept", p.constantExpr)
			}
		case p.is("throw") && p.peek(1).Text == "(":
			if p.next(); p.peek(1).Text != ")" {
				p.notImplemented("dynamic exception specifications")
			}
			c.NoExcept = p.close(p.open())
		case p.lang.CPlusPlus >= 2011 && p.accept("->"):
			s := p.typeSpecifiers(inTrailingType)
			d := p.declarator(abstract)
			c.Trailing = &syntax.TypeName{Range: p.since(s.Begin), Spec: &s.DeclSpec, Declarator: d}
			return
		case p.tok.role == uncovered:
			p.notImplemented(p.tok.Text)
		case !p.attribute(attrs):
			return
		}
	}
}

// parameters = "(" [parameter {"," parameter}] [[","] "..."] ")"
func (p *parser) parameters() *syntax.Chunk {
	b := p.open()
	c := &syntax.Chunk{Kind: syntax.FuncChunk, Pos: b.pos}
	if after := p.peek(1).Text; !p.cxx && p.isIdent() && !p.startsSpecifiers() && (after == "," || after == ")") {
		p.identifiers = c
	}
	for more := !p.is(")"); more && !p.is("..."); more = p.accept(",") {
		if param := p.parameter(); param != nil {
			c.Params = append(c.Params, param)
		}
	}
	if p.is("...") {
		if !p.cxx && p.prev.Text != "," && p.prev.Text != "(" {
			p.report(p.tok.Pos, diag.EllipsisNeedsComma)
		}
		c.Variadic = p.next().Pos
	}
	p.close(b)
	return c
}

// parameter = specifiers declarator ["=" initializer]
func (p *parser) parameter() *syntax.Param {
	start := p.at
	s := p.specifiers(inParameter)
	d := p.declarator(optional)
	if p.at == start {
		p.expected("parameter declarator")
		return nil
	}
	param := &syntax.Param{TypeName: syntax.TypeName{Range: p.since(s.Begin), Spec: &s.DeclSpec, Declarator: d}}
	p.declareDeclarator(s, d)
	if p.is("=") {
		equal := p.next().Pos
		if param.Default = p.initializerClause(); !p.cxx {
			p.report(equal, diag.DefaultArgumentInC)
			param.Default = nil
		}
	}
	return param
}

// parameterDeclarations reads the declarations that give the types of an old-style definition's
// parameters. The checker sees a prototype, so types that a call would promote are not covered.
func (p *parser) parameterDeclarations(function *syntax.InitDeclarator) {
	params := function.Func().Params
	if !p.is("{") && !p.startsSpecifiers() {
		p.report(params[0].Begin, diag.IdentifierListInDeclaration)
		function.Func().Params = nil
		return
	}
	defer p.restore(p.scope)
	p.push(blockScope)
	for p.startsSpecifiers() {
		s := p.specifiers(inDeclaration)
		for more := true; more; more = p.accept(",") {
			d := p.declarator(named)
			i := slices.IndexFunc(params, func(param *syntax.Param) bool {
				return d.Name != nil && param.Declarator.Name != nil && param.Declarator.Name.Name == d.Name.Name
			})
			isPromoted := s.Name != nil || s.Width.Name == "short" || slices.Contains([]string{"bool", "char", "half", "float"}, s.Keyword.Name)
			if i < 0 || isPromoted && len(d.Chunks) == 0 && s.Pipe == source.NoPos {
				p.notImplemented("this parameter of a function without a prototype")
			}
			params[i].Spec, params[i].Declarator = &s.DeclSpec, d
		}
		p.semicolon(diag.ExpectedSemiAtEnd, "declaration")
	}
	p.report(function.Pos, diag.DefinitionWithoutPrototype)
}
