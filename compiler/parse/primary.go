package parse

import (
	"strings"

	"golit/compiler/diag"
	"golit/compiler/lex"
	"golit/compiler/source"
	"golit/compiler/syntax"
)

func (t token) span() source.Range { return source.Range{Begin: t.Pos, End: t.Pos} }

// primary-expr = literal | name | lambda | block-literal | type arguments | keyword-expr
func (p *parser) primaryExpr() syntax.Expr {
	switch {
	case p.tok.Kind == lex.Number:
		e := &syntax.Number{Text: p.tok.Text}
		e.Range = p.next().span()
		return e
	case p.tok.Kind == lex.Char:
		e := &syntax.CharLit{Prefix: p.tok.Prefix()}
		e.Value, e.Multi = lex.DecodeChar(p.tok.Token, p.diags)
		e.Range = p.next().span()
		return e
	case p.tok.Kind == lex.String:
		return p.stringLit()
	case p.is("^"):
		return p.blockLiteral()
	case p.is("[") && p.lang.CPlusPlus >= 2011:
		return p.lambda()
	case p.startsName(p.at) || p.cxx && p.is("operator"):
		return p.nameOrConstruct()
	case p.cxx && (p.tok.role == typeWord || p.isAny("typename", "decltype", "typeof")):
		return p.construct()
	case p.tok.role == typeTrait:
		return p.special("t...")
	case p.tok.role == uncovered && p.is("typeid") && p.lang.IsOpenCL():
		p.report(p.next().Pos, diag.OpenCLTypeid)
		p.seek(p.skipGroup(p.at))
		return p.badExpr()
	case p.tok.role == uncovered:
		p.notImplemented(p.tok.Text)
	case p.tok.role == plainWord:
		if e := p.keywordExpr(); e != nil {
			return e
		}
	}
	p.expected("expression")
	return p.badExpr()
}

func (p *parser) keywordExpr() syntax.Expr {
	switch p.tok.Text {
	case "true", "false", "nullptr", "__null", "this", "__func__", "__FUNCTION__", "__PRETTY_FUNCTION__":
		e := &syntax.KeywordExpr{Word: p.tok.Text}
		e.Range = p.next().span()
		return e
	case "static_cast", "const_cast", "reinterpret_cast", "dynamic_cast", "addrspace_cast":
		return p.namedCast()
	case "__builtin_astype", "__builtin_convertvector", "__builtin_va_arg":
		return p.special("et")
	case "__builtin_bit_cast":
		return p.special("te")
	case "__builtin_offsetof":
		return p.special("td")
	case "__builtin_choose_expr":
		return p.special("eee")
	case "_Generic":
		return p.generic()
	}
	return nil
}

// stringLit joins adjacent string literals.
func (p *parser) stringLit() *syntax.StringLit {
	begin, e := p.tok.Pos, &syntax.StringLit{}
	for i := p.at; p.token(i).Kind == lex.String; i++ {
		if prefix := p.token(i).Prefix(); e.Prefix == "" {
			e.Prefix = prefix
		} else if prefix != "" && prefix != e.Prefix {
			p.report(p.token(i).Pos, diag.MixedStringPrefixes)
		}
	}
	var value strings.Builder
	for p.tok.Kind == lex.String {
		value.WriteString(lex.DecodeString(p.next().Token, e.Prefix, p.diags))
	}
	if p.lang.CPlusPlus >= 2011 && p.isIdent() && p.tok.Text[0] == '_' && !p.tok.Has(lex.SpaceBefore|lex.StartOfLine) {
		p.notImplemented("user-defined literals")
	}
	e.Value, e.Range = value.String(), p.since(begin)
	return e
}

func nameExpr(name *syntax.Name) syntax.Expr {
	e := &syntax.NameExpr{Name: name}
	e.Range = name.Range
	return e
}

// nameOrConstruct reads a name or, if it is a type's, the construction that it starts.
func (p *parser) nameOrConstruct() syntax.Expr {
	if p.cxx {
		if r := p.resolve(p.at); r.isType && !r.special {
			return p.construct()
		}
	}
	name, r := p.name(anyName)
	switch {
	case name == nil:
		return p.badExpr()
	case r.isType && !p.cxx:
		p.report(name.Pos, diag.UnexpectedTypeName, diag.Name(name.Name))
		return p.badExpr()
	case !r.found && name.IsSimple() && !p.is("("):
		p.doomed = true
	}
	return nameExpr(name)
}

// construct = simple-type ("(" [expr-list] ")" | braced-list)
func (p *parser) construct() syntax.Expr {
	s := p.newSpecifiers()
	if p.startsName(p.at) {
		p.readNamedType(s, anyName)
	} else {
		p.specifier(s, inTypeName)
	}
	e := &syntax.Construct{Type: p.bareType(s), Init: p.directInitializer()}
	switch {
	case e.Init.Style != syntax.NoInit:
		e.Range = p.since(s.Begin)
		return e
	case s.Name != nil && (p.isAny(";", ")", ",") || !s.Name.IsSimple()):
		// The checker knows better what the name is.
		return nameExpr(s.Name)
	}
	p.expected("'(' for function-style cast or type construction")
	return p.badExpr()
}

// named-cast = keyword "<" type-name ">" "(" expr ")"
func (p *parser) namedCast() syntax.Expr {
	keyword := p.next()
	e := &syntax.Cast{Keyword: keyword.Text}
	if !p.is("<") {
		p.expectAfter("<", quote(keyword.Text))
		return p.badExpr()
	}
	if p.angled(func() { e.Type = p.typeName() }); e.Type == nil {
		p.report(p.prev.Pos, diag.Expected, "a type")
		return p.badExpr()
	}
	e.X = p.parenthesised(keyword.Text, p.expr)
	e.Range = p.since(keyword.Pos)
	return e
}

// special reads a builtin whose operands are given by a shape: e is an
// expression, t a type, d a member designator, and "..." any more types.
func (p *parser) special(shape string) syntax.Expr {
	keyword := p.next()
	b, ok := p.openAfter(keyword.Text)
	if !ok {
		return p.badExpr()
	}
	e := &syntax.Special{Keyword: keyword.Text}
	shape, variadic := strings.CutSuffix(shape, "...")
	for i, operand := range shape {
		if i > 0 && !p.expect(",") || !p.specialOperand(e, operand) {
			bad := p.badExpr()
			p.close(b)
			return bad
		}
	}
	for variadic && p.accept(",") {
		p.specialOperand(e, 't')
	}
	p.close(b)
	e.Range = p.since(keyword.Pos)
	return e
}

func (p *parser) specialOperand(e *syntax.Special, operand rune) bool {
	switch {
	case operand == 'e':
		e.Args = append(e.Args, p.assignmentExpr())
	case operand == 't':
		if e.Types = append(e.Types, p.typeName()); p.is("...") {
			p.notImplemented("a pack among the operands of " + e.Keyword)
		}
	case p.isIdent():
		first := syntax.Designator{Field: p.ident()}
		rest, ok := p.designators()
		e.Designators = append([]syntax.Designator{first}, rest...)
		return ok
	default:
		p.expected("identifier")
		return false
	}
	return true
}

// generic = "_Generic" "(" assignment-expr {"," (type-name | "default") ":" assignment-expr} ")"
func (p *parser) generic() syntax.Expr {
	begin, e := p.c11Keyword().Pos, &syntax.Generic{}
	e.X = p.parenthesised("_Generic", func() syntax.Expr {
		x := p.assignmentExpr()
		for p.accept(",") {
			var c syntax.Association
			if !p.accept("default") {
				c.Type = p.typeName()
			}
			p.expect(":")
			c.Expr = p.assignmentExpr()
			e.Cases = append(e.Cases, c)
		}
		return x
	})
	e.Range = p.since(begin)
	return e
}

// new = ["::"] "new" [arguments] (new-type | "(" type-name ")") [initializer]
// delete = ["::"] "delete" ["[" "]"] unary-expr
func (p *parser) allocation() syntax.Expr {
	begin, global := p.tok.Pos, p.accept("::")
	if p.next().Text == "delete" {
		e := &syntax.Delete{Global: global, Array: p.is("[") && p.peek(1).Text == "]" && p.close(p.open())}
		e.X = p.unaryExpr()
		e.Range = p.since(begin)
		return e
	}
	e := &syntax.New{Global: global}
	if p.is("(") && !p.startsTypeName(p.at+1, ")") {
		e.Placement = p.arguments()
	}
	if p.is("(") {
		b := p.open()
		e.Type = p.typeName()
		p.close(b)
	} else {
		s := p.typeSpecifiers(inTrailingType)
		d := p.declarator(newType)
		e.Type = &syntax.TypeName{Range: p.since(s.Begin), Spec: &s.DeclSpec, Declarator: d}
	}
	e.Init = p.directInitializer()
	e.Range = p.since(begin)
	return e
}

// throw = "throw" [assignment-expr]
func (p *parser) throwExpr() syntax.Expr {
	begin, e := p.next().Pos, &syntax.Throw{}
	if !p.isAny(";", ",", ":") && !isCloser(p.tok.Text) {
		e.X = p.assignmentExpr()
	}
	e.Range = p.since(begin)
	return e
}
