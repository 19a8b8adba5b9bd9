package parse

import (
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/lex"
	"golit/compiler/source"
	"golit/compiler/syntax"
)

// expr = assignment-expr {"," assignment-expr}
func (p *parser) expr() syntax.Expr { return p.binaryExpr(1) }

func (p *parser) assignmentExpr() syntax.Expr { return p.binaryExpr(lex.AssignPrecedence) }

func (p *parser) constantExpr() syntax.Expr { return p.binaryExpr(lex.ConditionalPrecedence) }

// initializer-clause = assignment-expr | braced-list
func (p *parser) initializerClause() syntax.Expr {
	if p.is("{") {
		return p.initList()
	}
	return p.assignmentExpr()
}

// badExpr stands for an expression whose error has been reported.
func (p *parser) badExpr() syntax.Expr {
	p.doomed = true
	e := &syntax.BadExpr{}
	e.Range = source.Range{Begin: p.tok.Pos, End: p.tok.Pos}
	return e
}

// parenthesised reads the "(" operand ")" that follows a keyword.
func (p *parser) parenthesised(keyword string, operand func() syntax.Expr) syntax.Expr {
	b, ok := p.openAfter(keyword)
	if !ok {
		return p.badExpr()
	}
	e := operand()
	p.close(b)
	return e
}

// precedence returns that of the current token as a binary operator here, or 0.
func (p *parser) precedence() int {
	if p.tok.Kind != lex.Punct || p.inTemplateArgs && p.isAny(">", ">>") {
		return 0
	}
	precedence := lex.Precedence(p.tok.Text)
	if precedence > 0 && p.cxx && p.peek(1).Text == "..." {
		return 0 // the operator of a fold
	}
	return precedence
}

// binaryExpr reads operators that bind at least as tightly as lowest.
func (p *parser) binaryExpr(lowest int) syntax.Expr { return p.binaryRest(p.unaryExpr(), lowest) }

func (p *parser) binaryRest(x syntax.Expr, lowest int) syntax.Expr {
	defer p.leave(p.nesting)
	for precedence := p.precedence(); precedence >= lowest; precedence = p.precedence() {
		p.descend()
		op := p.next()
		if op.Text == "^" && p.is("^") && p.lang.IsOpenCL() && !p.tok.Has(lex.SpaceBefore) {
			p.report(p.tok.Pos, diag.OpenCLLogicalXor)
		}
		if op.Text == "?" {
			x = p.conditional(x, op.Pos)
			continue
		}
		e := &syntax.Binary{Op: lang.Op(op.Text), OpPos: op.Pos, X: x}
		switch {
		case precedence != lex.AssignPrecedence:
			e.Y = p.binaryExpr(precedence + 1)
		case p.cxx:
			e.Y = p.initializerClause()
		default:
			e.Y = p.assignmentExpr()
		}
		e.Range, x = p.since(x.Span().Begin), e
	}
	return x
}

// conditional = condition "?" [expr] ":" conditional
func (p *parser) conditional(cond syntax.Expr, question source.Pos) syntax.Expr {
	e := &syntax.Conditional{Cond: cond, Question: question}
	if p.is(":") {
		p.report(p.tok.Pos, diag.GNUConditional)
	} else {
		e.Then = p.expr()
	}
	if !p.accept(":") {
		p.expected("':'")
		p.report(question, diag.ToMatchThis, "?")
	}
	if p.cxx {
		e.Else = p.assignmentExpr()
	} else {
		e.Else = p.constantExpr()
	}
	e.Range = p.since(cond.Span().Begin)
	return e
}

// unary-expr = prefix-operator unary-expr | cast | sizeof | new | delete | throw | postfix-expr
func (p *parser) unaryExpr() syntax.Expr {
	defer p.leave(p.descend())
	if p.isIdent() {
		return p.postfix(p.nameOrConstruct())
	}
	switch p.tok.Text {
	case "(":
		return p.parenOrCast()
	case "++", "--", "+", "-", "!", "~", "*", "&", "__real", "__imag", "__extension__":
		op := p.next()
		e := &syntax.Unary{Op: lang.Op(op.Text), OpPos: op.Pos, X: p.unaryExpr()}
		e.Range = p.since(op.Pos)
		return e
	case "sizeof", "alignof", "__alignof", "vec_step", "noexcept":
		return p.sizeofExpr()
	case "new", "delete", "::":
		if p.cxx && !p.startsName(p.at) {
			return p.allocation()
		}
	case "throw":
		return p.throwExpr()
	case "&&":
		if p.peek(1).Kind == lex.Ident {
			p.notImplemented("the address of a label")
		}
	}
	return p.postfix(p.primaryExpr())
}

// sizeof = keyword (unary-expr | "(" type-name ")") | "sizeof" "..." "(" identifier ")"
func (p *parser) sizeofExpr() syntax.Expr {
	keyword := p.c11Keyword()
	e := &syntax.Sizeof{Keyword: keyword.Text}
	switch {
	case p.cxx && p.accept("..."):
		e.Keyword = "sizeof..."
		e.X = p.parenthesised("sizeof...", func() syntax.Expr { return nameExpr(simpleName(p.ident())) })
	case e.Keyword == "noexcept":
		e.X = p.parenthesised("noexcept", p.expr)
	case p.is("(") && p.startsTypeName(p.at+1, ")") && p.text(p.skipGroup(p.at)) != "{":
		b := p.open()
		e.Type = p.typeName()
		p.close(b)
	case !p.cxx && p.startsSpecifiers() && p.tok.role != attributeWord:
		p.report(p.afterPrev(), diag.SizeofNeedsParens, keyword.written)
		p.typeName()
		return p.badExpr()
	default:
		e.X = p.unaryExpr()
	}
	e.Range = p.since(keyword.Pos)
	return e
}

// cast = "(" type-name ")" unary-expr;  compound-literal = "(" type-name ")" braced-list
func (p *parser) parenOrCast() syntax.Expr {
	if !p.startsCast() {
		return p.postfix(p.parenExpr())
	}
	b := p.open()
	t, m := p.typeNameAndMeaning(abstract)
	if p.close(b); p.is("{") {
		e := &syntax.CompoundLit{Type: t, Init: p.initList()}
		e.Range = p.since(b.pos)
		return p.postfix(e)
	}
	e := &syntax.Cast{Type: t}
	isVector := m.isVector && p.lang.IsOpenCL()
	isList := p.is("(") && p.peek(1).Text != "{" && !p.startsCast() && (isVector || !p.isPostfix(p.skipGroup(p.at)))
	if isList {
		e.X = p.parenList()
	} else {
		e.X = p.unaryExpr()
	}
	if e.Range = p.since(b.pos); isList {
		// What follows a vector literal applies to all of it.
		return p.postfix(e)
	}
	return e
}

func (p *parser) startsCast() bool {
	if !p.startsTypeName(p.at+1, ")") {
		return false
	}
	if v, _ := p.specifiersAt(p.at+1, qualifierWord); v == yes {
		return true
	}
	// (T()) is a type only if an operand follows.
	after := p.token(p.skipGroup(p.at))
	return after.Kind != lex.Punct || after.Text == "(" || after.Text == "{" || after.Text == "&" || after.Text == "!" || after.Text == "~"
}

func (p *parser) parenList() syntax.Expr {
	b, e := p.open(), &syntax.ParenList{}
	for more := true; more; more = p.accept(",") {
		e.List = append(e.List, p.assignmentExpr())
	}
	if len(e.List) == 1 && p.atFold() {
		return p.fold(b, e.List[0])
	}
	p.close(b)
	e.Range = p.since(b.pos)
	return e
}

// paren-expr = "(" (expr | block | fold) ")"
func (p *parser) parenExpr() syntax.Expr {
	b := p.open()
	switch {
	case p.is("{"):
		return p.statementExpr(b)
	case p.cxx && p.is("..."):
		return p.fold(b, nil)
	}
	e := &syntax.Paren{X: p.expr()}
	if p.atFold() {
		return p.fold(b, e.X)
	}
	p.close(b)
	e.Range = p.since(b.pos)
	return e
}

func (p *parser) statementExpr(b bracket) syntax.Expr {
	p.report(p.tok.Pos, diag.GNUStatementExpr)
	if !p.inFunction {
		p.report(b.pos, diag.StmtExprAtFileScope)
		bad := p.badExpr()
		p.close(b)
		return bad
	}
	e := &syntax.StmtExpr{Body: p.body()}
	p.close(b)
	e.Range = p.since(b.pos)
	return e
}

func (p *parser) atFold() bool {
	return p.cxx && lex.Precedence(p.tok.Text) > 0 && p.peek(1).Text == "..."
}

// fold = "(" [operand operator] "..." [operator operand] ")"
func (p *parser) fold(b bracket, left syntax.Expr) syntax.Expr {
	e := &syntax.Fold{Left: left}
	if left != nil {
		e.Op = lang.Op(p.next().Text)
	}
	if p.next(); left == nil || !p.is(")") {
		if lex.Precedence(p.tok.Text) == 0 {
			p.expected("a foldable binary operator in fold expression")
			bad := p.badExpr()
			p.close(b)
			return bad
		}
		e.Op, e.Right = lang.Op(p.next().Text), p.unaryExpr()
	}
	p.close(b)
	e.Range = p.since(b.pos)
	return e
}

func (p *parser) isPostfix(i int) bool {
	switch p.text(i) {
	case "(", "[", ".", "->", "++", "--", "<<<":
		return true
	}
	return false
}

// postfix-expr = primary-expr {"[" expr "]" | [launch] "(" arguments ")" | ("." | "->") name | "++" | "--"}
func (p *parser) postfix(x syntax.Expr) syntax.Expr {
	defer p.leave(p.nesting)
	for begin := x.Span().Begin; p.tok.Kind == lex.Punct && p.isPostfix(p.at); p.descend() {
		switch p.tok.Text {
		case "[":
			b := p.open()
			e := &syntax.Index{X: x, Lbracket: b.pos, Index: p.exprOrList()}
			p.close(b)
			e.Range, x = p.since(begin), e
		case "(", "<<<":
			x = p.call(x)
		case ".", "->":
			x = p.memberExpr(x)
		default:
			op := p.next()
			e := &syntax.Unary{Op: lang.Op(op.Text), OpPos: op.Pos, Postfix: true, X: x}
			e.Range, x = p.since(begin), e
		}
	}
	return x
}

func (p *parser) memberExpr(x syntax.Expr) syntax.Expr {
	op := p.next()
	name, _ := p.name(memberName)
	if name == nil {
		return p.badExpr()
	}
	e := &syntax.Member{X: x, OpPos: op.Pos, Arrow: op.Text == "->", Name: name}
	e.Range = p.since(x.Span().Begin)
	return e
}

func (p *parser) call(callee syntax.Expr) syntax.Expr {
	e := &syntax.Call{Func: callee}
	if p.is("<<<") {
		if e.Launch = p.launch(); e.Launch == nil || !p.is("(") && !p.expect("(") {
			return p.badExpr()
		}
	}
	e.Lparen = p.tok.Pos
	e.Args = p.arguments()
	e.Range = p.since(callee.Span().Begin)
	return e
}

// launch = "<<<" expr-list ">>>"
func (p *parser) launch() *syntax.Initializer {
	b, config := p.open(), &syntax.Initializer{Style: syntax.ParenInit}
	config.Args, p.inTemplateArgs = p.exprList(), b.inTemplateArgs
	if !p.accept(">>>") {
		if !p.doomed {
			p.expected("'>>>'")
			p.report(b.pos, diag.ToMatchThis, b.text)
		}
		p.withhold(">>>")
		p.skipTo(">>>", ";")
		return nil
	}
	config.Range = p.since(b.pos)
	return config
}

// arguments = "(" [expr-list] ")"
func (p *parser) arguments() (args []syntax.Expr) {
	b := p.open()
	if !p.is(")") {
		args = p.exprList()
	}
	p.close(b)
	return args
}

func (p *parser) exprList() (list []syntax.Expr) {
	for more := true; more; more = p.accept(",") {
		list = append(list, p.listElement())
	}
	return list
}

// listElement reads an argument, which in C++ may be braced or expand a pack.
func (p *parser) listElement() syntax.Expr {
	if !p.cxx {
		return p.assignmentExpr()
	}
	return p.expansion(p.initializerClause())
}

func (p *parser) expansion(x syntax.Expr) syntax.Expr {
	if !p.cxx || !p.accept("...") {
		return x
	}
	e := &syntax.Expand{X: x}
	e.Range = p.since(x.Span().Begin)
	return e
}

// braced-list = "{" {[designators "="] initializer-clause ","} "}"
func (p *parser) initList() *syntax.InitList {
	defer p.leave(p.descend())
	b, e := p.open(), &syntax.InitList{}
	if p.is("}") && !p.cxx && p.lang.C < 2023 {
		p.report(b.pos, diag.EmptyInitializer)
	}
	for more := true; more && !p.is("}"); more = p.accept(",") {
		if p.startsDesignator() {
			e.List = append(e.List, p.designated())
		} else {
			e.List = append(e.List, p.expansion(p.initializerClause()))
		}
	}
	p.close(b)
	e.Range = p.since(b.pos)
	return e
}

func (p *parser) startsDesignator() bool {
	if !p.is("[") || !p.cxx {
		return p.isAny(".", "[") || p.isIdent() && p.peek(1).Text == ":"
	}
	after := p.text(p.skipGroup(p.at))
	return after == "=" || after == "[" || after == "."
}

func (p *parser) designated() syntax.Expr {
	begin := p.tok.Pos
	designators, ok := p.designators()
	switch {
	case !ok:
		return p.badExpr()
	case designators == nil:
		p.report(begin, diag.GNUFieldDesignator)
		designators = []syntax.Designator{{Field: p.ident()}}
		p.next()
	case p.accept("="):
	case len(designators) == 1 && designators[0].Index != nil:
		p.report(p.tok.Pos, diag.GNUMissingEqual)
	default:
		p.expected("'=' or another designator")
		return p.badExpr()
	}
	e := &syntax.Designated{Designators: designators, Value: p.initializerClause()}
	e.Range = p.since(begin)
	return e
}

// designators = {"." identifier | "[" constant-expr ["..." constant-expr] "]"}
func (p *parser) designators() (list []syntax.Designator, ok bool) {
	for {
		var d syntax.Designator
		switch {
		case p.is("["):
			b := p.open()
			if d.Index = p.constantExpr(); p.accept("...") {
				d.Last = p.constantExpr()
			}
			p.close(b)
		case !p.accept("."):
			return list, true
		case p.isIdent():
			d.Field = p.ident()
		default:
			p.expected("a field designator, such as '.field = 4'")
			return nil, false
		}
		list = append(list, d)
	}
}
