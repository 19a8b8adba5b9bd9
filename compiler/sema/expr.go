package sema

import (
	"golit/compiler/ast"
	"golit/compiler/consteval"
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/source"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

type exprState struct {
	eval         *consteval.Evaluator
	constantRefs []constantRef
	blockFrames  map[*ast.Func]*ast.BlockLit
	valueStmt    source.Range             // the statement that gives a statement expression its value
	corrections  int                      // unknown names so far
	complaints   int                      // doubtful conversions so far
	measurements map[ast.Expr]measurement // of each sizeof
	site         callSite
	lastRead     propertyRead
	cudaUses
}

// A bracedList is {…} where an expression stands, before its type is known. Its type is Placeholder.
type bracedList struct {
	ast.ExprInfo
	list *syntax.InitList
}

// An overloadSet is a name that means several functions, a template or a member
// function, before its use picks one. Its type is Placeholder.
type overloadSet struct {
	ast.ExprInfo
	name       *syntax.Name
	explicit   []writtenArg // the template arguments after the name; nil when there is no <…>
	candidates found
	object     ast.Expr // of x.f and p->f; a pointer or a glvalue
	address    bool     // written &f
}

// expr checks an expression and applies no conversion to it. It never returns nil.
// A braced list comes back as a *bracedList, and an overloaded name as an *overloadSet.
func (c *Checker) expr(e syntax.Expr) ast.Expr {
	x := c.calleeExpr(e)
	if ref, ok := x.(*ast.Ref); ok && isBuiltinOnly(ref.Decl) {
		return c.reject(x, diag.BuiltinNotCalled)
	}
	if c.lang.IsOpenCL() && x.Type().IsFunc() && !c.hasExtension("__cl_clang_function_pointers") {
		return c.reject(x, diag.FunctionAddressInOpenCL)
	}
	return x
}

// calleeExpr is expr where OpenCL allows a function.
func (c *Checker) calleeExpr(e syntax.Expr) ast.Expr {
	c.diags.Poll()
	switch e := e.(type) {
	case *syntax.BadExpr:
		return bad(e.Range)
	case *syntax.NameExpr:
		return c.nameExpr(e.Name, false)
	case *syntax.Number:
		return c.numberLit(e)
	case *syntax.CharLit:
		return c.charLit(e)
	case *syntax.StringLit:
		return c.stringLit(e)
	case *syntax.KeywordExpr:
		return c.keywordExpr(e)
	case *syntax.Paren:
		return parenthesized(e.Range, c.expr(e.X))
	case *syntax.ParenList:
		return c.commaList(e)
	case *syntax.Unary:
		return c.unaryExpr(e)
	case *syntax.Binary:
		return c.binaryExpr(e)
	case *syntax.Conditional:
		return c.conditionalExpr(e)
	case *syntax.Call:
		return c.callExpr(e)
	case *syntax.Index:
		return c.indexExpr(e)
	case *syntax.Member:
		return c.memberExpr(e)
	case *syntax.Cast:
		return c.castExpr(e)
	case *syntax.CompoundLit:
		return c.compoundLit(e.Range, c.typeName(e.Type), e.Init)
	case *syntax.InitList:
		return &bracedList{rvalueInfo(e.Range, e.Begin, types.Placeholder.Type()), e}
	case *syntax.Sizeof:
		return c.sizeofExpr(e)
	case *syntax.Special:
		return c.specialExpr(e)
	case *syntax.Generic:
		return c.genericExpr(e)
	case *syntax.StmtExpr:
		return c.stmtExpr(e)
	case *syntax.BlockLit:
		return c.blockLit(e)
	}
	return c.cxxExpr(e)
}

// bad returns the stand-in for an expression that has drawn an error.
func bad(r source.Range) ast.Expr { return &ast.Bad{ExprInfo: ast.ExprInfo{Range: r, Pos: r.Begin}} }

// invalid reports whether any of the expressions has drawn an error.
func invalid(exprs ...ast.Expr) bool {
	for _, e := range exprs {
		if !e.Type().Valid() {
			return true
		}
	}
	return false
}

// reject reports an error at e, and returns its stand-in.
func (c *Checker) reject(e ast.Expr, kind diag.Kind, args ...any) ast.Expr {
	return c.rejectAt(e.Info().Range, e.Info().Pos, kind, append(args, e.Info().Range)...)
}

// rejectAt reports an error at pos, and returns a stand-in for the expression that covers r.
func (c *Checker) rejectAt(r source.Range, pos source.Pos, kind diag.Kind, args ...any) ast.Expr {
	c.report(pos, kind, args...)
	return bad(r)
}

func rvalueInfo(r source.Range, pos source.Pos, t types.Type) ast.ExprInfo {
	return ast.ExprInfo{Range: r, Pos: pos, Typ: t}
}

func lvalueInfo(r source.Range, pos source.Pos, t types.Type) ast.ExprInfo {
	return ast.ExprInfo{Range: r, Pos: pos, Typ: t, Category: ast.LValue}
}

// resultInfo describes a call or a cast that is declared to give a t.
func (c *Checker) resultInfo(r source.Range, pos source.Pos, t types.Type) ast.ExprInfo {
	switch ref := types.As[*types.Reference](t); {
	case ref != nil && ref.RValue && !ref.Elem.IsFunc():
		return ast.ExprInfo{Range: r, Pos: pos, Typ: ref.Elem, Category: ast.XValue}
	case ref != nil:
		return lvalueInfo(r, pos, ref.Elem)
	case c.isClass(t):
		return rvalueInfo(r, pos, t)
	}
	return rvalueInfo(r, pos, t.Unqualified())
}

func (c *Checker) isClass(t types.Type) bool { return c.lang.IsCXX() && t.IsRecord() }

func isGLValue(e ast.Expr) bool { return e.Info().Category != ast.RValue }

// uncast returns e without any of the parentheses and casts around it.
func uncast(e ast.Expr) ast.Expr {
	for {
		cast, ok := ast.Unparen(e).(*ast.Cast)
		if !ok {
			return ast.Unparen(e)
		}
		e = cast.X
	}
}

func parenthesized(r source.Range, x ast.Expr) ast.Expr {
	if _, isSet := x.(*overloadSet); isSet || invalid(x) {
		return x
	}
	info := *x.Info()
	info.Range, info.Pos = r, r.Begin
	return &ast.Paren{ExprInfo: info, X: x}
}

// commaList checks (a, b, c) after a cast that makes no vector.
func (c *Checker) commaList(e *syntax.ParenList) ast.Expr {
	if len(e.List) == 0 {
		return c.rejectAt(e.Range, e.End, diag.EmptyCastOperand)
	}
	x := c.expr(e.List[0])
	for _, next := range e.List[1:] {
		x = c.binary(x.Info().Pos, ",", x, c.expr(next))
	}
	return parenthesized(e.Range, x)
}

// settled resolves what has no type until its use gives it one, where that use gives none.
func (c *Checker) settled(e ast.Expr) ast.Expr {
	switch e := e.(type) {
	case *overloadSet:
		return c.resolveSet(e)
	case *bracedList:
		return c.reject(e, diag.BracedListAsOperand)
	}
	return e
}

// unevaluatedExpr checks the operand of sizeof and its kin.
func (c *Checker) unevaluatedExpr(e syntax.Expr) ast.Expr {
	defer func(was bool) { c.unevaluated = was }(c.unevaluated)
	c.unevaluated = true
	return c.settled(c.expr(e))
}

// constantExpr checks an expression that the compiler evaluates.
func (c *Checker) constantExpr(e syntax.Expr) ast.Expr {
	defer func(was bool) { c.constant = was }(c.constant)
	c.constant = true
	return c.expr(e)
}

// mayRun reports whether the code being checked can be reached. Warnings about behaviour hold only there.
func (c *Checker) mayRun() bool {
	return !c.unevaluated && !c.skipped && !c.constant && (c.fn != nil || c.global == nil || !c.global.Constexpr)
}

// guarded runs check on the code that is reached only if cond has the truth when.
func (c *Checker) guarded(cond ast.Expr, when bool, check func()) {
	was := c.skipped
	truth, known := c.plainTruth(cond)
	c.skipped = was || known && truth != when
	check()
	c.skipped = was
}

// plainTruth returns the truth of a condition that is made of constants. cond may be nil.
func (c *Checker) plainTruth(cond ast.Expr) (truth, known bool) {
	if cond == nil || !cond.Type().IsArithmetic() || !isMadeOfConstants(cond) {
		return false, false
	}
	return c.eval.Bool(cond)
}

// condition converts what an if or a loop tests.
func (c *Checker) condition(e ast.Expr) ast.Expr {
	c.warnAssignedCondition(e)
	c.warnParenthesizedEquality(e)
	c.warnTested(e)
	if c.lang.IsCXX() {
		e = c.boolOperand(e)
	} else if e = c.rvalue(e); !invalid(e) && !e.Type().IsScalar() {
		return c.reject(e, diag.StatementNeedsScalar, e.Type())
	}
	return c.finishFull(e)
}

// boolOperand converts e contextually to bool, in C++.
func (c *Checker) boolOperand(e ast.Expr) ast.Expr {
	if invalid(e) {
		return e
	}
	return c.toBool(e)
}

// discard finishes an expression whose value is not used, and warns if it has no effect.
func (c *Checker) discard(e ast.Expr) ast.Expr {
	if e.Info().Range == c.valueStmt {
		return e
	}
	e = c.ignored(e)
	c.warnUnusedResult(e, diag.UnusedResult)
	c.warnOverflow(e)
	return c.finishFull(e)
}

// ignored converts an expression whose value is not used.
func (c *Checker) ignored(e ast.Expr) ast.Expr {
	if e = c.settled(e); !c.lang.IsCXX() {
		return c.rvalue(e)
	}
	switch ast.Unparen(e).(type) {
	case *ast.Ref, *ast.Member, *ast.Index, *ast.Unary:
		if e.Type().Quals().Volatile && !e.Type().IsArray() && !changesOperand(ast.Unparen(e)) {
			return c.rvalue(e)
		}
	}
	c.markValueOnly(e)
	return e
}

func changesOperand(e ast.Expr) bool {
	unary, ok := e.(*ast.Unary)
	return ok && (unary.Op == "++" || unary.Op == "--")
}

func (c *Checker) stmtExpr(e *syntax.StmtExpr) ast.Expr {
	if c.fn == nil {
		return c.rejectAt(e.Range, e.Begin, diag.StatementExprAtFileScope)
	}
	outer := c.valueStmt
	if n := len(e.Body.List); n > 0 {
		if last, ok := e.Body.List[n-1].(*syntax.ExprStmt); ok && last.X != nil {
			c.valueStmt = last.X.Span()
		}
	}
	x := &ast.StmtExpr{ExprInfo: rvalueInfo(e.Range, e.Begin, types.Void.Type()), Body: c.block(e.Body)}
	if n := len(x.Body.List); n > 0 {
		if last, ok := x.Body.List[n-1].(*ast.ExprStmt); ok && last.X != nil {
			last.X = c.ownValue(last.X)
			x.Typ = last.X.Type()
		}
	}
	c.valueStmt = outer
	return x
}

// ownValue is rvalue that also copies a glvalue of class type.
func (c *Checker) ownValue(e ast.Expr) ast.Expr {
	if e = c.rvalue(e); c.isClass(e.Type()) && isGLValue(e) {
		return c.copyInitialize(e, e.Type().Unqualified(), initializingTemporary)
	}
	return e
}

// plainPointeeSpace returns the space that a pointer points into when none is written.
func (c *Checker) plainPointeeSpace() lang.AddrSpace {
	switch {
	case !c.lang.IsOpenCL():
		return lang.Default
	case c.lang.GenericAddressSpace:
		return lang.Generic
	}
	return lang.Private
}

// finishExprs reports what only the whole translation unit settles.
func (c *Checker) finishExprs() {
	c.settleConstantRefs()
	c.reportDeferred()
}
