package parse

import (
	"golit/compiler/diag"
	"golit/compiler/lex"
	"golit/compiler/source"
	"golit/compiler/syntax"
)

// record = ("struct" | "union" | "class") attributes [name] ["final"] [":" bases] ["{" members "}" attributes]
func (p *parser) recordSpecifier(s *specifiers, where place) {
	r := &syntax.RecordSpec{Keyword: p.ident(), Attrs: p.attributes()}
	var named resolution
	if p.startsName(p.at) {
		r.Name, named = p.name(typeOnlyName)
	}
	if after := p.peek(1).Text; p.cxx && (after == "{" || after == ":") {
		r.Final = p.accept("final")
	}
	r.Defines = where != inTrailingType && (p.is("{") || p.cxx && p.is(":") && where == inDeclaration)
	r.Alone = p.is(";") && where == inDeclaration
	if r.Name == nil && !r.Defines {
		p.report(r.Keyword.Pos, diag.AnonymousNeedsBody, r.Keyword.Name)
		p.skipTo(",", ";")
		s.Invalid = true
		return
	}
	members := p.declareTag(r.Name, named, r.Defines || r.Alone, s.Friend != source.NoPos)
	if r.Defines {
		p.recordBody(r, members)
	}
	r.Range = p.since(r.Keyword.Pos)
	s.Record, s.named = r, meaning{members: members}
}

func (p *parser) recordBody(r *syntax.RecordSpec, members *scope) {
	defer p.restore(p.scope)
	if p.accept(":") {
		r.Bases = p.bases(members)
	}
	if !p.is("{") {
		p.report(p.afterPrev(), diag.ExpectedAfter, "'{'", "base class list")
		return
	}
	p.enterClass(members, r.Name)
	p.classDepth++
	r.Members = p.declarationList(p.member)
	for p.is("__attribute__") {
		p.attribute(&r.Attrs)
	}
	if p.classDepth--; p.classDepth == 0 {
		p.readDeferredBodies()
	}
}

// enterClass opens the scope of a class that is being defined. Its parent is the
// present scope, which holds this definition's own template parameters.
func (p *parser) enterClass(members *scope, name *syntax.Name) {
	if name != nil && !name.IsSimple() {
		p.enterOwner(members.parent)
	}
	for s := p.scope; s != nil; s = s.parent {
		if s == members {
			// A class that is redefined within itself.
			members = &scope{kind: classScope, name: members.name}
		}
	}
	members.parent, p.scope = p.scope, members
	if name != nil && p.cxx {
		m, _ := p.lookup(name.Name, true)
		p.bind(&members.tags, name.Name, meaning{isType: true, isTemplate: m.isTemplate, members: members})
	}
}

func (p *parser) isAccess() bool {
	return p.cxx && (p.isAny("public", "protected") || p.tok.written == "private")
}

// bases = base {"," base};  base = {"virtual" | access} name ["..."]
func (p *parser) bases(derived *scope) (bases []syntax.BaseSpec) {
	for more := true; more; more = p.accept(",") {
		var base syntax.BaseSpec
		for p.is("virtual") || p.isAccess() {
			if word := p.next().written; word == "virtual" {
				base.Virtual = true
			} else {
				base.Access = word
			}
		}
		if !p.startsName(p.at) && !p.is("decltype") {
			p.expected("class name")
		} else if name, r := p.name(typeOnlyName); name != nil {
			base.Name, base.Expand = name, p.accept("...")
			bases = append(bases, base)
			derived.use(r.members)
			continue
		}
		p.skipTo(",", "{", ";")
	}
	return bases
}

// member = access ":" | declaration
func (p *parser) member() syntax.Decl {
	switch {
	case p.is(";"):
		afterBody := p.cxx && p.prev.Text == "}"
		if pos := p.next().Pos; !afterBody {
			p.report(pos, diag.ExtraSemicolon, "inside a struct")
		}
		return nil
	case p.isAccess() && (p.tok.role != spaceWord || p.peek(1).Text == ":"):
		t := p.next()
		p.expect(":")
		d := &syntax.AccessSpec{Access: t.written}
		d.Range = p.since(t.Pos)
		return d
	case !p.cxx && p.tok.role == noRole && !p.isIdent() && p.tok.Kind != lex.Pragma && !p.is("["):
		p.report(p.tok.Pos, diag.TypeNameNeedsSpecifier)
	}
	return p.declaration()
}

func (p *parser) endMember() {
	if !p.cxx && p.is("}") {
		p.expectWith(";", diag.MemberNeedsSemi)
	} else if !p.semicolon(diag.ExpectedSemiAtEnd, "declaration list") {
		p.skipStatement()
	}
}

// A deferredBody is a member function's body, which is read once its class is complete.
type deferredBody struct {
	function *syntax.FuncDef
	start    cursor
	scope    *scope
}

func (p *parser) deferBody(f *syntax.FuncDef) {
	p.deferred = append(p.deferred, deferredBody{f, p.cursor, p.scope})
	for p.tok.Kind != lex.EOF && !p.isAny(";", "}") {
		// A braced initialiser follows a name; the body does not.
		isBody := p.is("{") && (p.at == p.deferred[len(p.deferred)-1].start.at || isCloser(p.prev.Text) || p.prev.Text == "...")
		p.seek(p.skipGroup(p.at) - 1)
		if p.next(); isBody {
			return
		}
	}
}

func (p *parser) readDeferredBodies() {
	defer p.restore(p.scope)
	end, bodies := p.cursor, p.deferred
	p.deferred = nil
	for _, b := range bodies {
		p.cursor, p.scope = b.start, b.scope
		p.functionBody(b.function)
	}
	p.cursor = end
}

// member-inits = name ("(" expr-list ")" | braced-list) ["..."] {"," …}
func (p *parser) memberInits() (inits []*syntax.MemberInit) {
	for more := true; more; more = p.accept(",") {
		if !p.startsName(p.at) && !p.is("decltype") {
			p.expected("class member or base class name")
			break
		}
		name, _ := p.name(typeOnlyName)
		init := &syntax.MemberInit{Name: name, Init: p.directInitializer(), Expand: p.accept("...")}
		if name == nil || init.Init.Style == syntax.NoInit {
			p.expected("'(' or '{'")
			break
		}
		if inits = append(inits, init); !p.isAny(",", "{") {
			p.expected("'{' or ','")
		}
	}
	p.skipTo("{", ";")
	return inits
}

// enum = "enum" ["class"] attributes [name] [":" type] ["{" enumerators "}" attributes]
func (p *parser) enumSpecifier(s *specifiers, where place) {
	begin := p.next().Pos
	e := &syntax.EnumSpec{Scoped: p.cxx && (p.accept("class") || p.accept("struct")), Attrs: p.attributes()}
	var named resolution
	if p.startsName(p.at) {
		e.Name, named = p.name(typeOnlyName)
	}
	if p.is(":") && (p.peek(1).role >= qualifierWord || p.resolve(p.at+1).isType) {
		p.next()
		e.Underlying = p.bareType(p.typeSpecifiers(inTrailingType))
	}
	e.Defines, e.Alone = p.is("{") && where != inTrailingType, p.is(";") && where == inDeclaration
	if e.Name == nil && e.Defines && e.Scoped {
		p.report(p.tok.Pos, diag.ScopedEnumNeedsName)
		e.Scoped = false
	}
	if e.Name == nil && !e.Defines {
		p.expected("identifier or '{'")
		p.skipTo(",", ";")
		s.Invalid = true
		return
	}
	members := p.declareTag(e.Name, named, e.Defines || e.Alone, s.Friend != source.NoPos)
	if e.Defines {
		p.enumerators(e, members)
	}
	e.Range = p.since(begin)
	s.Enum, s.named = e, meaning{members: members}
}

// enumerators = "{" {identifier attributes ["=" constant-expr] ","} "}"
func (p *parser) enumerators(e *syntax.EnumSpec, members *scope) {
	defer p.restore(p.scope)
	home, _ := p.home()
	for !p.cxx && home.kind == classScope {
		home = home.parent
	}
	if e.Scoped {
		home = p.push(blockScope)
	}
	b := p.open()
	for !p.is("}") && p.tok.Kind != lex.EOF {
		if p.isIdent() {
			item := syntax.Enumerator{Ident: p.ident(), Attrs: p.attributes()}
			if p.accept("=") {
				item.Value = p.constantExpr()
			}
			e.Enumerators = append(e.Enumerators, item)
			p.bind(&home.names, item.Name, meaning{})
			p.bind(&members.names, item.Name, meaning{})
		} else {
			p.expected("identifier")
			p.doomed = true
		}
		if !p.enumeratorSeparator() {
			break
		}
	}
	p.close(b)
	for p.is("__attribute__") {
		p.attribute(&e.Attrs)
	}
}

// enumeratorSeparator passes the comma after an enumerator, and reports whether more may follow.
func (p *parser) enumeratorSeparator() bool {
	switch {
	case p.isAny(",", "}"):
	case p.isIdent() && !p.doomed:
		p.report(p.afterPrev(), diag.MissingEnumComma)
		return true
	default:
		if !p.doomed {
			p.expected("'= constant-expression' or end of enumerator definition")
		}
		p.skipTo(",", "}", ";")
	}
	p.doomed = false
	return p.accept(",")
}
