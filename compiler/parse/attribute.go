package parse

import (
	"strings"

	"golit/compiler/lex"
	"golit/compiler/syntax"
)

func (p *parser) startsBracketAttribute(i int) bool { return p.text(i) == "[" && p.text(i+1) == "[" }

// attributes reads any attribute specifiers that are not keywords of a dialect.
func (p *parser) attributes() (attrs []*syntax.Attr) {
	for !p.isAny("__kernel", "__noinline__") && p.attribute(&attrs) {
	}
	return attrs
}

// attribute reads one attribute specifier, if one comes next.
func (p *parser) attribute(attrs *[]*syntax.Attr) bool {
	switch {
	case p.startsBracketAttribute(p.at):
		outer, inner := p.open(), p.open()
		p.attributeList(attrs, syntax.BracketAttr)
		p.close(inner)
		p.close(outer)
	case p.tok.role != attributeWord:
		return false
	case p.accept("__attribute__"):
		p.gnuAttributes(attrs)
	case p.accept("__declspec"):
		if b, ok := p.openAfter("declspec"); ok {
			p.attributeList(attrs, syntax.DeclspecAttr)
			p.close(b)
		}
	case p.is("alignas"):
		a := p.keywordAttribute()
		if b, ok := p.openAfter(a.Spelling); ok {
			p.attributeArguments(a, p.startsTypeName(p.at, ")"))
			p.close(b)
			*attrs = append(*attrs, a)
		}
	default:
		*attrs = append(*attrs, p.keywordAttribute())
	}
	return true
}

func (p *parser) keywordAttribute() *syntax.Attr {
	t := p.c11Keyword()
	return &syntax.Attr{Ident: syntax.Ident{Pos: t.Pos, Name: strings.Trim(t.Text, "_")}, Spelling: t.written, Syntax: syntax.KeywordAttr}
}

// gnu-attributes = "__attribute__" "(" "(" attribute-list ")" ")"
func (p *parser) gnuAttributes(attrs *[]*syntax.Attr) {
	outer := p.inTemplateArgs
	defer func() { p.inTemplateArgs = outer }()
	p.inTemplateArgs = false
	if !p.expectAfter("(", "'attribute'") || !p.expectAfter("(", "'('") {
		p.skipTo(")", ";")
		p.accept(")")
		return
	}
	p.attributeList(attrs, syntax.GNUAttr)
	for range 2 {
		if !p.expect(")") {
			p.skipTo(")", ";")
			p.accept(")")
		}
	}
}

func (p *parser) isWord() bool { return p.isIdent() || p.tok.Kind == lex.Keyword }

// attribute-list = [attribute] {"," [attribute]}
func (p *parser) attributeList(attrs *[]*syntax.Attr, form syntax.AttrSyntax) {
	for more := true; more; more = p.accept(",") || form == syntax.DeclspecAttr && p.isWord() {
		if p.is("using") {
			p.notImplemented("'using' in an attribute list")
		}
		if p.isWord() {
			*attrs = append(*attrs, p.namedAttribute(form))
		}
	}
}

// attribute = [word "::"] word ["(" arguments ")"]
func (p *parser) namedAttribute(form syntax.AttrSyntax) *syntax.Attr {
	word := p.next()
	a := &syntax.Attr{Ident: syntax.Ident{Pos: word.Pos}, Syntax: form}
	if form == syntax.BracketAttr && p.accept("::") {
		a.Scope, word = bareWord(word.written), p.next()
	}
	a.Name, a.Spelling = bareWord(word.written), word.written
	if p.is("(") {
		doomed, b := p.doomed, p.open()
		if !p.is(")") {
			p.attributeArguments(a, a.Name == "vec_type_hint")
		}
		p.close(b)
		p.doomed = doomed
	}
	return a
}

// bareWord removes the underscores from __word__.
func bareWord(word string) string {
	if len(word) > 4 && strings.HasPrefix(word, "__") && strings.HasSuffix(word, "__") {
		return word[2 : len(word)-2]
	}
	return word
}

func (p *parser) attributeArguments(a *syntax.Attr, takesType bool) {
	if takesType {
		a.Type = p.typeName()
		return
	}
	for more := true; more; more = p.accept(",") {
		if after := p.peek(1).Text; p.isIdent() && (after == "," || after == ")") {
			a.Args = append(a.Args, nameExpr(simpleName(p.ident())))
		} else {
			a.Args = append(a.Args, p.listElement())
		}
	}
}
