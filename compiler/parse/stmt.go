package parse

import (
	"slices"

	"golit/compiler/diag"
	"golit/compiler/lex"
	"golit/compiler/source"
	"golit/compiler/syntax"
)

// block = "{" {statement} "}"
func (p *parser) block() *syntax.Block {
	defer p.restore(p.scope)
	s := &syntax.Block{}
	if s.Range = (source.Range{Begin: p.tok.Pos, End: p.tok.Pos}); !p.is("{") {
		p.expected("'{'")
		return s
	}
	p.push(blockScope)
	b := p.open()
	for !p.is("}") && p.tok.Kind != lex.EOF {
		start := p.at
		if p.atContractPragma() && slices.ContainsFunc(s.List, isNotPragma) {
			p.report(p.tok.Pos, diag.PragmaNotAtStart, choose(p.is("#pragma clang fp"), "clang fp", "fp_contract"))
			p.endPragma("")
		} else if stmt := p.statement(); stmt != nil {
			s.List = append(s.List, stmt)
		}
		if p.at == start {
			p.next()
		}
	}
	p.doomed = false
	p.close(b)
	s.End = p.prev.Pos
	return s
}

// statement reads a statement or a declaration, and returns nil if nothing is left of it.
func (p *parser) statement() syntax.Stmt {
	defer p.leave(p.descend())
	if p.doomed = false; p.isIdent() && !slices.Contains([]string{":", "=", "."}, p.peek(1).Text) {
		p.correctKeyword(statementKeywords, diag.UndeclaredWithSuggestion)
	}
	switch {
	case p.tok.Kind == lex.Pragma:
		return p.pragmaStatement()
	case p.isIdent() && p.peek(1).Text == ":":
		return p.labeled()
	case p.is("{"):
		return p.block()
	case p.is("__attribute__") || p.startsBracketAttribute(p.at):
		return p.attributed()
	case p.tok.role == plainWord:
		if s, ok := p.keywordStatement(); ok {
			return s
		}
	}
	return p.simpleStatement()
}

func (p *parser) keywordStatement() (s syntax.Stmt, ok bool) {
	switch p.tok.Text {
	case "if":
		return p.ifStmt(), true
	case "switch":
		return p.switchStmt(), true
	case "while":
		return p.whileStmt(), true
	case "do":
		return p.doStmt(), true
	case "for":
		return p.forStmt(), true
	case "case", "default":
		return p.caseStmt(), true
	case "goto", "break", "continue":
		return p.jump(), true
	case "return":
		return p.returnStmt(), true
	case "asm":
		return p.asmStmt(), true
	case "try":
		return p.tryStmt(), true
	}
	return nil, false
}

// substatement reads the body of another statement, in a scope of its own. It is never nil.
func (p *parser) substatement() syntax.Stmt {
	defer p.restore(p.scope)
	p.push(blockScope)
	begin := p.tok.Pos
	return orEmpty(p.statement(), begin)
}

func orEmpty(s syntax.Stmt, pos source.Pos) syntax.Stmt {
	if s != nil {
		return s
	}
	// Not the empty statement, which would draw warnings of its own.
	empty := &syntax.Block{}
	empty.Range = source.Range{Begin: pos, End: pos}
	return empty
}

func (p *parser) atDeclarationStatement() bool {
	if p.is("__extension__") {
		v, _ := p.specifiersAt(p.at+1, storageWord)
		return v == yes
	}
	return p.tok.role == plainWord && p.isAny("static_assert", "using", "namespace", "template") || p.startsDeclaration(false)
}

// simple-statement = declaration | [expr] ";"
func (p *parser) simpleStatement() syntax.Stmt {
	begin := p.tok.Pos
	if p.atDeclarationStatement() {
		return declStmt(p.declaration())
	}
	if p.is("}") {
		p.expected("statement")
		return nil
	}
	s := &syntax.ExprStmt{}
	if !p.is(";") {
		s.X = p.expr()
	}
	p.semicolonAfter("expression")
	s.Range = p.since(begin)
	return s
}

func declStmt(d syntax.Decl) syntax.Stmt {
	if d == nil {
		return nil
	}
	s := &syntax.DeclStmt{Decl: d}
	s.Range = d.Span()
	return s
}

// attributed reads a statement or a declaration that starts with attributes.
func (p *parser) attributed() syntax.Stmt {
	begin, i := p.tok.Pos, p.at
	for p.text(i) == "__attribute__" || p.startsBracketAttribute(i) {
		if p.text(i) != "[" {
			i++
		}
		i = p.skipGroup(i)
	}
	if v, _ := p.specifiersAt(i, storageWord); v != no {
		return declStmt(p.declaration())
	}
	s := &syntax.Attributed{Attrs: p.attributes()}
	s.Body = orEmpty(p.statement(), begin)
	s.Range = p.since(begin)
	return s
}

// labeled = identifier ":" statement
func (p *parser) labeled() syntax.Stmt {
	s := &syntax.Labeled{Label: p.ident()}
	p.next()
	s.Body = p.afterLabel()
	s.Range = p.since(s.Label.Pos)
	return s
}

func (p *parser) afterLabel() syntax.Stmt {
	pos := p.tok.Pos
	if !p.is("}") {
		s := orEmpty(p.statement(), pos)
		if _, isDecl := s.(*syntax.DeclStmt); isDecl && !p.cxx && p.lang.C < 2023 {
			p.report(pos, diag.LabelBeforeDecl)
		}
		return s
	}
	if p.cxx && p.lang.CPlusPlus < 2023 {
		p.report(pos, diag.LabelAtEndCXX)
	} else if !p.cxx && p.lang.C < 2023 {
		p.report(pos, diag.LabelAtEnd)
	}
	return orEmpty(nil, pos)
}

// case = ("case" constant-expr ["..." constant-expr] | "default") ":" statement
func (p *parser) caseStmt() syntax.Stmt {
	keyword, s := p.next(), &syntax.Case{}
	if keyword.Text == "case" {
		if s.Value = p.constantExpr(); p.accept("...") {
			s.Last = p.constantExpr()
		}
	}
	if p.doomed {
		p.skipTo(":", ";", "}")
	}
	if p.is(";") {
		p.report(p.next().Pos, diag.ExpectedAfter, "':'", quote(keyword.Text))
	} else {
		p.expectAfter(":", quote(keyword.Text))
	}
	s.Body = p.afterLabel()
	s.Range = p.since(keyword.Pos)
	return s
}

// head = "(" [simple-statement] condition ")"
func (p *parser) head(keyword string) (init syntax.Stmt, cond syntax.Condition, ok bool) {
	b, ok := p.openAfter(keyword)
	if !ok {
		p.skipStatement()
		return nil, cond, false
	}
	if p.cxx && keyword != "while" && p.text(p.findInGroup(";")) == ";" {
		if p.lang.CPlusPlus < 2017 {
			p.report(p.tok.Pos, diag.CXX17Extension, quote(keyword)+" initialization statements are")
		}
		init = p.simpleStatement()
	}
	cond = p.condition()
	for p.close(b); p.is(")"); {
		p.report(p.next().Pos, diag.ExtraneousParenAfterCondition)
	}
	return init, cond, true
}

// findInGroup returns the index of a token within the present brackets, or else of their end.
func (p *parser) findInGroup(text string) int {
	i := p.at
	for t := p.token(i); t.Text != text && t.Kind != lex.EOF && !isCloser(t.Text); t = p.token(i) {
		i = p.skipGroup(i)
	}
	return i
}

// condition = expr | specifiers declarator initializer
func (p *parser) condition() syntax.Condition {
	if !p.cxx || !p.startsDeclaration(true) {
		return syntax.Condition{Expr: p.expr()}
	}
	d, _ := p.declarators(true)
	if d == nil || len(d.Declarators) == 0 {
		return syntax.Condition{Expr: p.badExpr()}
	}
	if first := d.Declarators[0]; first.Init.Style == syntax.NoInit {
		p.report(first.Pos, diag.ConditionNeedsInit)
		return syntax.Condition{Expr: p.badExpr()}
	}
	return syntax.Condition{Decl: d}
}

// if = "if" ["constexpr"] head statement ["else" statement]
func (p *parser) ifStmt() syntax.Stmt {
	defer p.restore(p.scope)
	p.push(blockScope)
	begin, s := p.next().Pos, &syntax.If{}
	if p.is("constexpr") && p.cxx {
		if p.lang.CPlusPlus < 2017 {
			p.report(p.tok.Pos, diag.CXX17Extension, "constexpr if is")
		}
		s.Constexpr = p.accept("constexpr")
	}
	var ok bool
	if s.Init, s.Cond, ok = p.head("if"); !ok {
		return nil
	}
	if s.Then = p.substatement(); p.is("else") {
		pos := p.next().Pos
		if len(p.scope.names) == 0 {
			// Keeps lookups quick in a long chain of else-ifs.
			p.restore(p.scope.parent)
		}
		s.Else = p.elseBranch()
		p.lastElse = pos
	} else if inner, isIf := s.Then.(*syntax.If); isIf && inner.Else != nil {
		p.report(p.lastElse, diag.DanglingElse)
	}
	s.Range = p.since(begin)
	return s
}

func (p *parser) elseBranch() syntax.Stmt {
	if pos := p.tok.Pos; p.is("if") {
		return orEmpty(p.statement(), pos)
	}
	return p.substatement()
}

// switch = "switch" head statement
func (p *parser) switchStmt() syntax.Stmt {
	defer p.restore(p.scope)
	p.push(blockScope)
	begin := p.next().Pos
	init, cond, ok := p.head("switch")
	if !ok {
		return nil
	}
	s := &syntax.Switch{Init: init, Cond: cond, Body: p.substatement()}
	s.Range = p.since(begin)
	return s
}

// while = "while" head statement
func (p *parser) whileStmt() syntax.Stmt {
	defer p.restore(p.scope)
	p.push(blockScope)
	begin := p.next().Pos
	_, cond, ok := p.head("while")
	if !ok {
		return nil
	}
	s := &syntax.While{Cond: cond, Body: p.substatement()}
	s.Range = p.since(begin)
	return s
}

// do = "do" statement "while" "(" expr ")" ";"
func (p *parser) doStmt() syntax.Stmt {
	begin := p.next().Pos
	s := &syntax.Do{Body: p.substatement()}
	if !p.accept("while") {
		p.expected("'while' in do/while loop")
		p.report(begin, diag.ToMatchThis, "do")
		p.skipTo(";")
		return nil
	}
	s.Cond = p.parenthesised("do/while", p.expr)
	s.Range = p.since(begin)
	p.endStatement("do/while")
	return s
}

func (p *parser) endStatement(name string) {
	if !p.accept(";") && !p.semicolonAfter(name+" statement") {
		p.skipStatement()
	}
}

// for = "for" "(" (simple-statement [condition] ";" [expr] | declaration ":" expr) ")" statement
func (p *parser) forStmt() syntax.Stmt {
	defer p.restore(p.scope)
	p.push(blockScope)
	begin, s := p.next().Pos, &syntax.For{}
	b, ok := p.openAfter("for")
	if !ok {
		p.skipStatement()
		return nil
	}
	if p.startsDeclaration(false) || p.startsBracketAttribute(p.at) {
		d, _ := p.declarators(true)
		if d != nil && p.cxx && p.is(":") && len(d.Declarators) == 1 {
			return p.rangeFor(begin, b, d)
		} else if d != nil {
			s.Init = declStmt(d)
		} else {
			p.skipDeclaration()
			p.doomed = false
		}
	} else if !p.is(";") {
		init := &syntax.ExprStmt{X: p.expr()}
		init.Range, s.Init = init.X.Span(), init
	}
	if p.forSemicolon(); p.cxx && p.text(p.findInGroup(";")) == ")" && p.startsDeclaration(false) {
		return p.rangeForAfterInit(begin, b, s.Init)
	} else if !p.isAny(";", ")") {
		s.Cond = p.condition()
	}
	if p.forSemicolon(); !p.is(")") {
		s.Post = p.expr()
	}
	p.close(b)
	s.Body = p.substatement()
	s.Range = p.since(begin)
	return s
}

func (p *parser) forSemicolon() {
	switch {
	case p.is(";"):
	case p.doomed:
		p.withhold(";")
		p.skipTo(";", ")")
	default:
		p.expected("';' in 'for' statement specifier")
	}
	if p.accept(";") {
		p.doomed = false
	}
}

func (p *parser) rangeFor(begin source.Pos, b bracket, variable *syntax.SimpleDecl) syntax.Stmt {
	p.since2011("range-based for loop is")
	p.next()
	s := &syntax.RangeFor{Var: variable, Over: p.exprOrList()}
	p.close(b)
	s.Body = p.substatement()
	s.Range = p.since(begin)
	return s
}

// rangeForAfterInit reads the rest of "for (init; declaration : range)", which is a block of the two.
func (p *parser) rangeForAfterInit(begin source.Pos, b bracket, init syntax.Stmt) syntax.Stmt {
	if p.lang.CPlusPlus < 2020 {
		p.report(b.pos+1, diag.RangeForInit)
	}
	variable, _ := p.declarators(true)
	if variable == nil || len(variable.Declarators) != 1 || !p.is(":") {
		p.forSemicolon()
		p.close(b)
		return nil
	}
	s := &syntax.Block{List: []syntax.Stmt{orEmpty(init, begin), p.rangeFor(begin, b, variable)}}
	s.Range = p.since(begin)
	return s
}

func (p *parser) exprOrList() syntax.Expr {
	if p.cxx && p.is("{") {
		return p.initList()
	}
	return p.expr()
}

// jump = ("break" | "continue" | "goto" identifier) ";"
func (p *parser) jump() syntax.Stmt {
	keyword := p.next()
	s := &syntax.Jump{Keyword: keyword.Text}
	switch {
	case s.Keyword != "goto":
	case p.isIdent():
		s.Label = p.ident()
	case p.is("*"):
		p.notImplemented("computed goto")
	default:
		p.expected("identifier")
		p.skipStatement()
		return nil
	}
	s.Range = p.since(keyword.Pos)
	p.endStatement(s.Keyword)
	return s
}

// return = "return" [expr | braced-list] ";"
func (p *parser) returnStmt() syntax.Stmt {
	begin, s := p.next().Pos, &syntax.Return{}
	if !p.is(";") {
		s.X = p.exprOrList()
	}
	s.Range = p.since(begin)
	p.endStatement("return")
	return s
}

// try = "try" block {"catch" "(" (parameter | "...") ")" block}
func (p *parser) tryStmt() syntax.Stmt {
	begin := p.next().Pos
	s := &syntax.Try{Body: p.block()}
	if !p.is("catch") {
		p.expected("catch")
		return nil
	}
	for p.is("catch") {
		s.Handlers = append(s.Handlers, p.handler())
	}
	s.Range = p.since(begin)
	return s
}

func (p *parser) handler() syntax.Handler {
	defer p.restore(p.scope)
	p.push(blockScope)
	h := syntax.Handler{Pos: p.next().Pos}
	if b, ok := p.openAfter("catch"); ok {
		if !p.accept("...") {
			if param := p.parameter(); param != nil {
				h.Param = &param.TypeName
			}
		}
		p.close(b)
	}
	h.Body = p.block()
	return h
}
