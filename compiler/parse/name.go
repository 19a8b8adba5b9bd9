package parse

import (
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/lex"
	"golit/compiler/source"
	"golit/compiler/syntax"
)

// A nameUse is the place of a name, where that changes how it is read.
type nameUse uint8

const (
	anyName      nameUse = iota
	typeOnlyName         // after struct or typename, or as a base
	memberName           // after . or ->
	declaratorName
)

// name = ["::"] {part "::"} part
//
// It returns nil after an error. In "C::*" it stops at the star, and the name is C.
func (p *parser) name(use nameUse) (*syntax.Name, resolution) {
	n, begin := &syntax.Name{}, p.tok.Pos
	var r resolution
	if p.cxx && p.accept("::") {
		n.Global, r.qualified, r.owner = true, true, p.global
	}
	for {
		if !p.namePart(n, &r, use) {
			return nil, r
		}
		if n.Range = p.since(begin); !p.cxx || n.Kind != syntax.PlainName && n.Kind != syntax.DecltypeName || !p.accept("::") || p.is("*") {
			return n, r
		}
		n.Qualifier, n.NamePart = append(n.Qualifier, n.NamePart), syntax.NamePart{}
		r.qualify()
	}
}

// part = ["template"] (identifier | "~" identifier | operator-name) [template-args] | decltype
func (p *parser) namePart(n *syntax.Name, r *resolution, use nameUse) bool {
	forced := p.cxx && p.accept("template")
	switch {
	case p.isIdent():
		n.Ident = p.ident()
		if use != memberName || r.qualified || p.is("::") {
			p.step(r, n.Name, use == typeOnlyName || p.cxx && p.is("::"))
		}
		if use == declaratorName && p.is("(") && p.namesOwnClass(n) {
			n.Kind = syntax.ConstructorName
		}
	case p.is("operator"):
		if !p.operatorName(n, r) {
			return false
		}
		forced = n.Kind == syntax.OperatorName && (use == declaratorName || p.startsTypeName(p.at+1) || forced)
	case p.cxx && p.is("~"):
		pos := p.next().Pos
		if !p.isIdent() {
			p.expected("a class name after '~' to name a destructor")
			return false
		}
		n.Ident, n.Kind = syntax.Ident{Pos: pos, Name: p.next().Text}, syntax.DestructorName
	case p.is("decltype"):
		n.Ident, n.Kind = syntax.Ident{Pos: p.tok.Pos, Name: p.tok.Text}, syntax.DecltypeName
		spec := p.newSpecifiers()
		p.typeofSpecifier(spec)
		n.Type = p.bareType(spec)
	default:
		p.expected(choose(p.cxx, "unqualified-id", "identifier"))
		return false
	}
	if p.is("<") && (forced || use == typeOnlyName && p.cxx || p.opensArguments(r, p.at)) {
		n.HasArgs, n.Args = true, p.templateArgs()
	}
	return true
}

func choose(first bool, a, b string) string {
	if first {
		return a
	}
	return b
}

// namesOwnClass reports whether a declarator's name is that of the class that it is a member of.
func (p *parser) namesOwnClass(n *syntax.Name) bool {
	if len(n.Qualifier) > 0 {
		return n.Qualifier[len(n.Qualifier)-1].Name == n.Name
	}
	class, _ := p.home()
	return class.name == n.Name
}

// operator-name = "operator" (operator | type-specifiers {pointer-operator})
func (p *parser) operatorName(n *syntax.Name, r *resolution) bool {
	n.Ident, n.Kind = p.ident(), syntax.OperatorName
	op := p.tok.Text
	switch {
	case p.tok.Kind == lex.String:
		p.notImplemented("user-defined literals")
	case p.accept("new") || p.accept("delete"):
		if n.Name += " "; p.is("[") && p.peek(1).Text == "]" {
			p.close(p.open())
			op += "[]"
		}
	case p.isAny("(", "["):
		op += closerOf(op)
		p.close(p.open())
	case p.isAny("<<<", ">>>"):
		op = op[1:]
		p.split(2)
	case p.tok.Kind == lex.Punct && (lex.Precedence(op) > 0 && op != "?" && op != ".*" || p.isAny("++", "--", "->", "~", "!")):
		p.next()
	case p.tok.role >= qualifierWord || p.startsName(p.at):
		defer p.restore(p.scope)
		p.enterOwner(r.owner)
		n.Kind, n.Type = syntax.ConversionName, p.typeNameWith(pointersOnly)
		return true
	default:
		p.expected("a type")
		return false
	}
	n.Name, n.Op = n.Name+op, lang.Op(op)
	return true
}

// split passes the first n bytes of the current token.
func (p *parser) split(n int) {
	if n == len(p.tok.Text) {
		p.next()
		return
	}
	p.prev = p.tok
	p.prev.written, p.tok.Text, p.tok.written = p.tok.Text[:n], p.tok.Text[n:], p.tok.Text[n:]
	if !p.tok.Pos.FromMacro() {
		p.tok.Pos += source.Pos(n)
	}
}

func (p *parser) atClosingAngle() bool { return p.tok.Kind == lex.Punct && p.tok.Text[0] == '>' }

// angled reads "<" item {"," item} ">".
func (p *parser) angled(item func()) {
	defer p.leave(p.descend())
	b := p.open()
	p.inTemplateArgs = true
	for more := !p.atClosingAngle(); more; more = p.accept(",") {
		item()
	}
	if p.inTemplateArgs = b.inTemplateArgs; !p.atClosingAngle() {
		if !p.doomed {
			p.report(p.afterPrev(), diag.Expected, "'>'")
			p.report(b.pos, diag.ToMatchThis, "<")
		}
		p.withhold(">")
		p.doomed = true
		if p.skipTo(">", ">>", ">>>", ";", ")", "{"); !p.atClosingAngle() {
			return
		}
	}
	if p.lang.CPlusPlus < 2011 && p.isAny(">>", ">>>") {
		p.report(p.tok.Pos, diag.AdjacentAngles)
	}
	p.split(1)
}

// template-args = "<" [template-arg {"," template-arg}] ">"
func (p *parser) templateArgs() (args []syntax.TemplateArg) {
	p.angled(func() { args = append(args, p.templateArg()) })
	return args
}

// template-arg = (type-name | conditional-expr) ["..."]
func (p *parser) templateArg() (arg syntax.TemplateArg) {
	if p.startsTypeName(p.at, ",", ">", ">>", ">>>", "...") {
		arg.Type = p.typeName()
	} else {
		arg.Expr = p.constantExpr()
	}
	arg.Expand = p.accept("...")
	return arg
}

func simpleName(id syntax.Ident) *syntax.Name {
	return &syntax.Name{Range: source.Range{Begin: id.Pos, End: id.Pos}, NamePart: syntax.NamePart{Ident: id}}
}
