package parse

import (
	"strings"

	"golit/compiler/diag"
	"golit/compiler/lex"
	"golit/compiler/source"
	"golit/compiler/syntax"
)

// externalDecl reads a declaration at namespace scope. Like every reader of
// declarations, it returns nil when there is nothing for the checker.
func (p *parser) externalDecl() syntax.Decl {
	switch {
	case p.is(";"):
		if pos := p.next().Pos; p.lang.CPlusPlus < 2011 {
			p.report(pos, diag.ExtraSemicolon, "outside of a function")
		}
		return nil
	case p.is("asm") && p.tok.Kind == lex.Keyword:
		return p.fileAsm()
	case p.cxx && p.is("extern") && p.peek(1).Kind == lex.String:
		return p.linkage()
	}
	return p.declaration()
}

// declaration reads what may stand at any scope.
func (p *parser) declaration() syntax.Decl {
	defer p.leave(p.descend())
	for p.accept("__extension__") {
	}
	switch {
	case p.tok.Kind == lex.Pragma:
		return p.pragma()
	case p.tok.Kind != lex.Keyword:
	case p.is("static_assert"):
		return p.staticAssert()
	case p.is("namespace") || p.cxx && p.is("inline") && p.peek(1).Text == "namespace":
		return p.namespace()
	case p.is("using"):
		return p.using()
	case p.is("template") || p.cxx && p.is("extern") && p.peek(1).Text == "template":
		return p.template()
	}
	return p.simpleDeclOrFunction()
}

// simple-decl = specifiers [init-declarator {"," init-declarator}] ";"
// function-def = specifiers declarator function-body
func (p *parser) simpleDeclOrFunction() syntax.Decl {
	d, function := p.declarators(false)
	home, _ := p.home()
	switch {
	case function != nil:
		return function
	case d == nil:
		return nil
	case p.accept(";"):
	case home.kind == classScope:
		p.endMember()
	case !p.semicolon(p.missingSemicolon(home, d)) && !p.startsSpecifiers():
		p.skipDeclaration()
	}
	d.End = p.prev.Pos
	return d
}

func (p *parser) missingSemicolon(home *scope, d *syntax.SimpleDecl) (diag.Error, any, any) {
	switch {
	case len(d.Declarators) == 0 && d.Spec.Record != nil:
		return diag.ExpectedAfter, "';'", d.Spec.Record.Keyword.Name
	case len(d.Declarators) == 0:
		return diag.ExpectedAfter, "';'", "enum"
	case home.kind == namespaceScope:
		return diag.ExpectedAfter, "';'", "top level declarator"
	}
	return diag.ExpectedSemiAtEnd, "declaration", nil
}

// declarators reads a declaration up to its semicolon, or a whole function
// definition. In the head of a statement it stops at a colon. After an error
// with nothing to show, both results are nil and the declaration has been passed.
func (p *parser) declarators(inHead bool) (*syntax.SimpleDecl, *syntax.FuncDef) {
	s := p.specifiers(inDeclaration)
	if !p.cxx && p.scope.kind == classScope {
		p.dropStorage(s)
	}
	decl := &syntax.SimpleDecl{Spec: &s.DeclSpec}
	decl.Range = s.Range
	if p.is(";") && (!s.hasType() || s.Invalid) && s.Storage.Name != "typedef" && s.Friend == source.NoPos && s.Begin != p.tok.Pos {
		p.report(s.Begin, diag.DeclaresNothing, s.Range)
	}
	if p.is(";") || p.endsTagDefinition(s) {
		return decl, nil
	}
	for more := true; more; more = p.accept(",") {
		d, function := p.initDeclarator(s, len(decl.Declarators) == 0 && !inHead)
		if function != nil {
			return nil, function
		}
		if d == nil && len(decl.Declarators) == 0 {
			return nil, nil
		}
		if d == nil {
			break
		}
		decl.Declarators = append(decl.Declarators, d)
	}
	decl.End = p.prev.Pos
	return decl, nil
}

// endsTagDefinition reports whether the semicolon after a definition of a tag is missing.
func (p *parser) endsTagDefinition(s *specifiers) bool {
	defines := s.Record != nil && s.Record.Defines || s.Enum != nil && s.Enum.Defines
	return defines && p.prev.Text == "}" && p.semicolonMissing()
}

// semicolonMissing reports whether the current token cannot follow a tag's closing brace.
func (p *parser) semicolonMissing() bool {
	switch {
	case p.isIdent():
		return p.peek(1).Kind == lex.Ident && p.startsSpecifiers()
	case p.tok.role >= spaceWord:
		return true
	}
	return p.tok.Kind == lex.EOF || p.is("}") || p.tok.role == plainWord && !p.is("operator")
}

// init-declarator = declarator [":" width] [asm-label] [attributes] [initializer]
func (p *parser) initDeclarator(s *specifiers, first bool) (*syntax.InitDeclarator, *syntax.FuncDef) {
	defer p.restore(p.scope)
	outer := p.scope
	home, _ := p.home()
	d := &syntax.InitDeclarator{Declarator: p.declaratorIn(home)}
	if d.Invalid {
		if p.doomed = true; first {
			p.restore(outer)
			p.skipDeclaration()
		}
		return nil, nil
	}
	inner := p.scope
	p.restore(outer)
	if s.isGuide {
		d.Name.Kind = syntax.GuideName
	} else {
		p.declareDeclarator(s, d.Declarator)
	}
	p.restore(inner)
	p.declaratorSuffix(d, home.kind == classScope)
	p.applyAttributeRegions(s, d, home)
	if signature := d.Func(); signature != nil && p.identifiers == signature {
		p.parameterDeclarations(d)
	}
	if first && d.Func() != nil && p.startsFunctionBody() {
		return nil, p.functionDefinition(s, d, home)
	}
	if first && d.Func() != nil && home.kind == namespaceScope && !p.isAny(";", ",", "=", "(") {
		p.expectedBody()
		return nil, nil
	}
	p.initializer(d, home.kind == classScope)
	return d, nil
}

func (p *parser) expectedBody() {
	if p.startsSpecifiers() {
		p.report(p.afterPrev(), diag.ExpectedAfter, "';'", "top level declarator")
		return
	}
	p.expected("function body after function declarator")
	p.skipTo(";")
	p.accept(";")
}

func (p *parser) declaratorIn(home *scope) *syntax.Declarator {
	if home.kind == classScope && p.is(":") {
		return &syntax.Declarator{Range: source.Range{Begin: p.tok.Pos, End: p.tok.Pos}, Pos: p.tok.Pos}
	}
	leading, naming := p.attributes(), named
	if home.kind == classScope {
		naming = member
	}
	d := p.ownedDeclarator(naming)
	d.Attrs = append(leading, d.Attrs...)
	return d
}

func (p *parser) declaratorSuffix(d *syntax.InitDeclarator, isMember bool) {
	for isMember && p.cxx && p.isAny("override", "final") {
		d.Override, d.Final = d.Override || p.is("override"), d.Final || p.is("final")
		p.next()
	}
	if isMember && d.Func() == nil && p.accept(":") {
		d.BitWidth = p.constantExpr()
	} else if p.tok.Kind == lex.Keyword && p.accept("asm") {
		d.AsmLabel = p.parenthesisedString()
	}
	d.Attrs = append(d.Attrs, p.attributes()...)
}

// initializer = "=" initializer-clause | "(" expr-list ")" | braced-list
func (p *parser) initializer(d *syntax.InitDeclarator, isMember bool) {
	begin := p.tok.Pos
	switch {
	case isMember && !p.cxx:
	case isMember && d.Func() != nil && p.is("=") && p.peek(1).Text == "0":
		p.seek(p.at + 1)
		d.Pure = p.accept("0")
	case isMember && d.Func() != nil && p.is("=") && p.peek(1).Kind == lex.Number:
		p.report(d.Pos, diag.NotPureSpecifier)
		p.skipTo(",", ";")
	case p.acceptEqual():
		d.Init = syntax.Initializer{Style: syntax.EqualInit, Args: []syntax.Expr{p.initializerClause()}}
		if d.Init.Range = p.since(begin); p.doomed && !isCloser(p.tok.Text) {
			p.skipTo(",", ";", "}")
		}
	case p.cxx:
		d.Init = p.directInitializer()
	}
}

// acceptEqual passes the "=" of an initialiser, or an operator that can only be a slip for it.
func (p *parser) acceptEqual() bool {
	if p.tok.Kind == lex.Punct && len(p.tok.Text) > 1 && strings.HasSuffix(p.tok.Text, "=") {
		p.report(p.tok.Pos, diag.NotEqualSign, p.tok.Text)
		p.next()
		return true
	}
	return p.accept("=")
}

// directInitializer reads (a, b) or {a, b}, if one comes next.
func (p *parser) directInitializer() (init syntax.Initializer) {
	begin := p.tok.Pos
	switch {
	case p.is("("):
		init.Style, init.Args = syntax.ParenInit, p.arguments()
	case p.is("{") && p.lang.CPlusPlus >= 2011:
		init.Style, init.Args = syntax.BraceInit, []syntax.Expr{p.initList()}
	default:
		return init
	}
	init.Range = p.since(begin)
	return init
}

func (p *parser) startsFunctionBody() bool {
	return p.is("{") || p.cxx && (p.isAny(":", "try") || p.is("=") && (p.peek(1).Text == "default" || p.peek(1).Text == "delete"))
}

// function-body = [":" member-inits] block | "=" ("default" | "delete") ";"
func (p *parser) functionDefinition(s *specifiers, d *syntax.InitDeclarator, home *scope) *syntax.FuncDef {
	f := &syntax.FuncDef{Spec: &s.DeclSpec, Declarator: d}
	if s.Storage.Name == "typedef" {
		p.report(p.tok.Pos, diag.TypedefDefinition)
		s.Storage = syntax.Ident{}
	}
	switch {
	case home.kind == blockScope:
		p.report(p.tok.Pos, diag.DefinitionNotAllowed)
		p.skipDeclaration()
		return nil
	case p.is("try"):
		p.notImplemented("function try blocks")
	case p.accept("="):
		word := p.next().Text
		f.Defaulted, f.Deleted = word == "default", word == "delete"
		if !p.expectAfter(";", word) {
			p.skipStatement()
		}
	case home.kind == classScope && p.cxx:
		p.deferBody(f)
	default:
		p.functionBody(f)
	}
	f.Range = p.since(s.Begin)
	return f
}

func (p *parser) functionBody(f *syntax.FuncDef) {
	defer p.restore(p.scope)
	p.push(blockScope)
	p.declareParams(f.Declarator.Func())
	if p.accept(":") {
		f.Inits = p.memberInits()
	}
	f.Body = p.body()
}

// body reads the block of a function, a lambda or a block literal.
func (p *parser) body() *syntax.Block {
	outer, doomed := p.inFunction, p.doomed
	p.inFunction = true
	b := p.block()
	p.inFunction, p.doomed = outer, doomed
	return b
}

// static-assert = "static_assert" "(" constant-expr ["," string] ")" ";"
func (p *parser) staticAssert() syntax.Decl {
	keyword := p.c11Keyword()
	if !p.is("(") {
		p.expected("'('")
		p.skipDeclaration()
		return nil
	}
	b := p.open()
	d := &syntax.StaticAssert{Cond: p.constantExpr()}
	if p.accept(",") {
		d.Message = p.requiredString("for diagnostic message in static_assert")
	} else if !p.cxx && p.lang.C < 2023 && p.is(")") {
		p.report(p.tok.Pos, diag.StaticAssertNoMessage)
	}
	p.close(b)
	d.Range = p.since(keyword.Pos)
	p.semicolonAfter(quote(keyword.written))
	return d
}

// file-asm = "asm" "(" string ")" ";"
func (p *parser) fileAsm() syntax.Decl {
	begin := p.next().Pos
	d := &syntax.FileAsm{Text: p.parenthesisedString()}
	d.Range = p.since(begin)
	if p.semicolonAfter("top-level asm block"); d.Text == nil {
		return nil
	}
	return d
}

// parenthesisedString reads the operand of asm, and returns nil after an error.
func (p *parser) parenthesisedString() (text *syntax.StringLit) {
	if b, ok := p.openAfter("asm"); ok {
		text = p.requiredString("in 'asm'")
		p.close(b)
	}
	return text
}

func (p *parser) requiredString(purpose string) *syntax.StringLit {
	if p.tok.Kind != lex.String {
		p.expected("string literal " + purpose)
		p.doomed = true
		return nil
	}
	return p.stringLit()
}
