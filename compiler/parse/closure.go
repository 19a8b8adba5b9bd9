package parse

import (
	"slices"

	"golit/compiler/diag"
	"golit/compiler/syntax"
)

// block-literal = "^" [specifiers] [abstract-declarator] block
func (p *parser) blockLiteral() syntax.Expr {
	defer p.restore(p.scope)
	begin, e := p.next().Pos, &syntax.BlockLit{}
	if !p.isAny("(", "{") {
		e.Spec = &p.typeSpecifiers(inTrailingType).DeclSpec
	}
	e.Declarator = p.declarator(abstract)
	e.Declarator.Attrs = append(e.Declarator.Attrs, p.attributes()...)
	if e.Declarator.Func() == nil {
		e.Declarator.Chunks = append(e.Declarator.Chunks, &syntax.Chunk{Kind: syntax.FuncChunk, Pos: begin})
	}
	if !p.is("{") {
		p.expected("expression")
		return p.badExpr()
	}
	p.push(blockScope)
	p.declareParams(e.Declarator.Func())
	e.Body = p.body()
	e.Range = p.since(begin)
	return e
}

// lambda = "[" captures "]" [template-params] [parameters] specifiers ["->" type-name] block
func (p *parser) lambda() syntax.Expr {
	defer p.restore(p.scope)
	begin, e := p.tok.Pos, &syntax.Lambda{}
	p.push(blockScope)
	if !p.captures(e) {
		return p.badExpr()
	}
	if e.Attrs = p.attributes(); p.is("<") {
		e.TemplateParams = p.templateParams()
		p.push(blockScope)
	}
	for p.attribute(&e.Attrs) {
	}
	if e.Signature = (&syntax.Chunk{Kind: syntax.FuncChunk, Pos: p.tok.Pos}); p.is("(") {
		e.Signature = p.parameters()
	}
	leading := len(e.Attrs)
	for p.functionSuffix(e.Signature, &e.Attrs); p.isAny("mutable", "constexpr"); p.functionSuffix(e.Signature, &e.Attrs) {
		e.Mutable, e.Constexpr = e.Mutable || p.is("mutable"), e.Constexpr || p.is("constexpr")
		p.next()
	}
	for _, a := range slices.Concat(e.Attrs[leading:], e.Signature.Attrs) {
		if p.lang.CUDA && a.Syntax == syntax.GNUAttr && (a.Name == "host" || a.Name == "device" || a.Name == "global") {
			p.diags.Report(a.Pos, diag.SideAfterLambdaParams, a.Name)
		}
	}
	if p.isAny("static", "consteval") {
		p.notImplemented(p.tok.Text + " lambdas")
	}
	if !p.is("{") {
		p.expected("body of lambda expression")
		return p.badExpr()
	}
	e.Body = p.body()
	e.Range = p.since(begin)
	return e
}

// captures = ["=" | "&"] {"," capture}
func (p *parser) captures(e *syntax.Lambda) bool {
	b := p.open()
	more := !p.is("]")
	if after := p.peek(1).Text; p.isAny("=", "&") && (after == "," || after == "]") {
		e.Default = p.next().Text
		more = p.accept(",")
	}
	for ; more; more = p.accept(",") {
		if !p.capture(e) {
			p.doomed = true
			p.close(b)
			return false
		}
	}
	return p.close(b)
}

// capture = ["*"] "this" | ["&"] identifier ["..."] [initializer]
func (p *parser) capture(e *syntax.Lambda) bool {
	copied := p.peek(1).Text == "this" && p.accept("*")
	c := syntax.Capture{ByRef: p.accept("&") || p.is("this") && !copied}
	if !p.isIdent() && !p.is("this") {
		p.report(p.tok.Pos, diag.Expected, "variable name or 'this' in lambda capture list")
		return false
	}
	c.Ident, c.Expand = p.ident(), p.accept("...")
	var d syntax.InitDeclarator
	if p.initializer(&d, false); d.Init.Style != syntax.NoInit {
		c.Init = d.Init
		p.declare(c.Name, meaning{})
	}
	e.Captures = append(e.Captures, c)
	return true
}
