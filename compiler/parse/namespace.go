package parse

import (
	"golit/compiler/diag"
	"golit/compiler/lex"
	"golit/compiler/source"
	"golit/compiler/syntax"
)

// declarationList = "{" {declaration} "}"
func (p *parser) declarationList(read func() syntax.Decl) (decls []syntax.Decl) {
	defer p.leave(p.descend())
	b := p.open()
	for !p.is("}") && p.tok.Kind != lex.EOF {
		if d := p.progressing(read); d != nil {
			decls = append(decls, d)
		}
	}
	p.doomed = false
	p.close(b)
	return decls
}

// linkage = "extern" string (declaration | declaration-list)
func (p *parser) linkage() syntax.Decl {
	defer p.leave(p.descend())
	begin := p.next().Pos
	d := &syntax.Linkage{Language: p.stringLit().Value}
	if d.Language != "C" && d.Language != "C++" {
		p.report(p.prev.Pos, diag.UnknownLinkage)
	}
	if d.Braced = p.is("{"); d.Braced {
		d.Decls = p.declarationList(p.externalDecl)
	} else if inner := p.externalDecl(); inner != nil {
		d.Decls = []syntax.Decl{inner}
	}
	d.Range = p.since(begin)
	return d
}

// namespace = ["inline"] "namespace" [identifier {"::" identifier}] declaration-list
func (p *parser) namespace() syntax.Decl {
	begin, inline := p.tok.Pos, p.accept("inline")
	p.next()
	if p.isIdent() && p.peek(1).Text == "=" {
		return p.namespaceAlias()
	}
	if p.scope.kind != namespaceScope {
		p.report(p.prev.Pos, diag.NamespaceOutOfPlace)
		p.skipDeclaration()
		return nil
	}
	d := p.namespaceBody(inline)
	d.Begin = begin
	return d
}

func (p *parser) namespaceBody(inline bool) *syntax.Namespace {
	defer p.leave(p.descend())
	defer p.restore(p.scope)
	d := &syntax.Namespace{Inline: inline, Attrs: p.attributes(), Name: syntax.Ident{Pos: p.tok.Pos}}
	if p.isIdent() {
		d.Name = p.ident()
	}
	d.Attrs = append(d.Attrs, p.attributes()...)
	p.enterNamespace(d.Name.Name, inline)
	switch {
	case p.accept("::"):
		d.Decls = []syntax.Decl{p.namespaceBody(p.accept("inline"))}
	case p.is("{"):
		d.Decls = p.declarationList(p.externalDecl)
	default:
		p.expected(choose(d.Name.Name == "", "identifier or '{'", "'{'"))
	}
	d.Range = p.since(d.Name.Pos)
	return d
}

// enterNamespace opens a namespace's scope. An anonymous one shares its parent's.
func (p *parser) enterNamespace(name string, inline bool) {
	outer := p.scope
	if old := outer.names[name]; old.isNamespace && old.members != nil {
		p.scope = old.members
	} else if name != "" {
		p.bind(&outer.names, name, meaning{isNamespace: true, members: p.push(namespaceScope)})
	}
	if inline {
		outer.use(p.scope)
	}
}

// namespace-alias = "namespace" identifier "=" name ";"
func (p *parser) namespaceAlias() syntax.Decl {
	begin := p.prev.Pos
	d := &syntax.NamespaceAlias{Name: p.ident()}
	p.next()
	target, r := p.name(typeOnlyName)
	if target == nil {
		p.skipStatement()
		return nil
	}
	p.declare(d.Name.Name, meaning{isNamespace: true, members: r.members})
	d.Target, d.Range = target, p.since(begin)
	p.semicolonAfter("namespace name")
	return d
}

// using = "using" (["namespace" | "typename"] name | identifier "=" type-name) ";"
func (p *parser) using() syntax.Decl {
	begin := p.next().Pos
	if after := p.peek(1).Text; p.isIdent() && (after == "=" || after == "__attribute__" || after == "[") {
		return p.alias(begin)
	}
	if p.is("enum") {
		p.notImplemented("using enum")
	}
	d := &syntax.Using{Directive: p.accept("namespace")}
	isType := p.accept("typename")
	name, r := p.name(anyName)
	if name == nil {
		p.skipStatement()
		return nil
	}
	switch r.isType = r.isType || isType; {
	case p.isAny(",", "..."):
		p.notImplemented("lists in a using-declaration")
	case d.Directive:
		p.scope.use(r.members)
	case name.Kind == syntax.PlainName && (r.found || isType):
		p.declare(name.Name, r.meaning)
	}
	d.Name, d.Range = name, p.since(begin)
	p.semicolonAfter(choose(d.Directive, "namespace name", "using declaration"))
	return d
}

func (p *parser) alias(begin source.Pos) syntax.Decl {
	d := &syntax.Alias{Name: p.ident(), Attrs: p.attributes()}
	p.expect("=")
	p.since2011("alias declarations are")
	var m meaning
	d.Type, m = p.typeNameAndMeaning(abstract)
	m.isVector = m.isVector || hasVectorAttribute(d.Attrs)
	p.declare(d.Name.Name, m)
	d.Range = p.since(begin)
	p.semicolonAfter("alias declaration")
	return d
}

// template = "template" template-params declaration | ["extern"] "template" simple-decl
func (p *parser) template() syntax.Decl {
	defer p.restore(p.scope)
	begin, extern := p.tok.Pos, p.accept("extern")
	if p.next(); !p.is("<") {
		decl, ok := p.simpleDeclOrFunction().(*syntax.SimpleDecl)
		if !ok {
			return nil
		}
		d := &syntax.Instantiation{Extern: extern, Decl: decl}
		d.Range = p.since(begin)
		return d
	}
	d := &syntax.Template{Params: p.templateParams()}
	if d.Decl = p.declaration(); d.Decl == nil {
		return nil
	}
	d.Range = p.since(begin)
	return d
}

// templateParams reads "<" parameters ">", and leaves their scope open.
func (p *parser) templateParams() (params []*syntax.TemplateParam) {
	s := p.push(templateScope)
	p.angled(func() {
		param, m := p.templateParam()
		if p.bind(&s.names, param.Name, m); p.accept("=") {
			arg := p.templateArg()
			param.Default = &arg
		}
		params = append(params, param)
	})
	return params
}

// template-param = ["template" template-params] ("class" | "typename") ["..."] [identifier] | parameter
func (p *parser) templateParam() (*syntax.TemplateParam, meaning) {
	defer p.restore(p.scope)
	param := &syntax.TemplateParam{}
	isTemplate := p.peek(1).Text == "<" && p.accept("template")
	if isTemplate {
		param.Params = append([]*syntax.TemplateParam{}, p.templateParams()...)
	}
	if !p.isAny("class", "typename") || p.peek(1).Text == "::" || p.peek(1).Kind == lex.Ident && (p.peek(2).Text == "::" || p.peek(2).Text == "<") {
		p.valueParam(param)
		return param, meaning{}
	}
	p.next()
	if param.Pack, param.Pos = p.accept("..."), p.tok.Pos; p.isIdent() {
		param.Ident = p.ident()
	}
	return param, meaning{isType: true, isTemplate: isTemplate}
}

func (p *parser) valueParam(param *syntax.TemplateParam) {
	if p.tok.role < storageWord && !p.startsName(p.at) {
		p.expected("template parameter")
		p.doomed = true
	}
	s := p.specifiers(inParameter)
	d := p.declarator(optional)
	param.Value = &syntax.TypeName{Range: p.since(s.Begin), Spec: &s.DeclSpec, Declarator: d}
	if param.Pack, param.Pos = d.Pack, d.Pos; d.Name != nil {
		param.Ident = d.Name.Ident
	}
}
