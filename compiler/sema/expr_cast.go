package sema

import (
	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/source"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

func (c *Checker) castExpr(e *syntax.Cast) ast.Expr {
	t := c.typeName(e.Type)
	isLiteral := c.lang.IsOpenCL() && t.IsVector() && e.Keyword == ""
	operand := e.X
	if parts, ok := operand.(*syntax.ParenList); ok && isLiteral && len(parts.List) != 1 {
		return c.vectorLiteral(e.Range, t, parts)
	}
	x := c.expr(operand)
	if _, inParens := x.(*ast.Paren); inParens && isLiteral && x.Type().IsArithmetic() {
		x = c.scalarCast(c.rvalue(ast.Unparen(x)), t.Lane())
	}
	switch {
	case invalid(x) || !t.Valid():
		return bad(e.Range)
	case c.lang.IsCXX():
		cast := c.cxxCast(e.Range, e.Keyword, t, x)
		if !invalid(cast) && e.Keyword == "" && t.IsPointer() {
			c.warnPointerWidth(e.Range, x, t)
		}
		return cast
	}
	kind, x := c.castKindInC(e.Range, x, t)
	if invalid(x) {
		return bad(e.Range)
	}
	return &ast.Cast{ExprInfo: c.resultInfo(e.Range, e.Begin, t), Kind: kind, X: x, Explicit: true}
}

// castKindInC checks a cast, and returns it with the converted operand, which is invalid after an error.
func (c *Checker) castKindInC(r source.Range, x ast.Expr, to types.Type) (ast.CastKind, ast.Expr) {
	x = c.rvalue(x)
	from := x.Type()
	switch {
	case invalid(x) || to.IsVoid():
		return ast.ToVoid, x
	case !c.requireComplete(r.Begin, to, diag.CastToIncomplete, to):
		return ast.NoOp, bad(r)
	case !to.IsScalar() && !to.IsVector():
		return c.nonScalarCastKind(r, x, to)
	case !from.IsScalar() && !from.IsVector():
		return ast.NoOp, c.reject(x, diag.CastOfNonScalar, from)
	case from.IsVector() || to.IsVector():
		return c.vectorCastKind(r, x, to)
	case isAddressType(to) && from.IsFloat():
		return ast.NoOp, c.reject(x, diag.CastFloatToPointer, from)
	case isAddressType(from) && to.IsFloat():
		return ast.NoOp, c.rejectAt(r, x.Info().Begin, diag.CastPointerToFloat, to, x.Info().Range)
	case c.isUnusableHalf(to):
		return ast.NoOp, c.rejectAt(r, x.Info().Begin, diag.CastToHalf, to, x.Info().Range)
	case !c.checkCastSpaces(r, from, to):
		return ast.NoOp, bad(r)
	}
	c.warnPointerWidth(r, x, to)
	return c.scalarCastKind(x, to), x
}

func (c *Checker) nonScalarCastKind(r source.Range, x ast.Expr, to types.Type) (ast.CastKind, ast.Expr) {
	from, record := x.Type(), types.As[*types.Record](to)
	switch {
	case record != nil && types.SameUnqualified(from, to):
		c.report(r.Begin, diag.CastToSameRecord, to, x.Info().Range)
		return ast.NoOp, x
	case record != nil && record.Tag == types.Union:
		for _, f := range record.Fields {
			if types.SameUnqualified(f.Type, from) && !f.BitField {
				c.report(r.Begin, diag.GNUUnionCast, x.Info().Range)
				return ast.ToUnion, x
			}
		}
		return ast.NoOp, c.rejectAt(r, r.Begin, diag.CastToUnionWithoutMember, from, x.Info().Range)
	case to.Basic() == types.Event:
		if n, ok := c.eval.Int(x); ok && n == 0 {
			return ast.ZeroToOpaque, x
		} else if ok {
			return ast.NoOp, c.rejectAt(r, r.Begin, diag.CastNonZeroToEvent, n, x.Info().Range)
		}
	}
	return ast.NoOp, c.rejectAt(r, r.Begin, diag.ScalarRequired, to, x.Info().Range)
}

// checkCastSpaces applies OpenCL's rule that a cast keeps a pointer within overlapping spaces.
func (c *Checker) checkCastSpaces(r source.Range, from, to types.Type) bool {
	const casting = 4
	if !c.lang.IsOpenCL() || !from.IsPointer() || !to.IsPointer() {
		return true
	}
	a, b := from.Elem(), to.Elem()
	if !c.spacesOverlap(a.Space(), b.Space()) {
		c.report(r.Begin, diag.ChangesAddressSpace, casting, from, to)
		return false
	}
	for ; a.IsPointer() && b.IsPointer(); a, b = a.Elem(), b.Elem() {
		if a.Elem().Space() != b.Elem().Space() {
			c.report(r.Begin, diag.DiscardsNestedQualifiers, casting, from, to)
			break
		}
	}
	return true
}

// warnPointerWidth warns of a cast between a pointer and a narrower integer.
func (c *Checker) warnPointerWidth(r source.Range, x ast.Expr, to types.Type) {
	from := x.Type().Unqualified()
	switch {
	case from.IsPointer() && to.IsInteger() && !to.IsBool() && c.layouts.Size(from) > c.layouts.Size(to):
		kind := diag.CastToSmallerInteger
		if isVoidPointer(from) {
			kind = diag.VoidCastToSmallerInteger
		}
		c.report(r.Begin, kind, from, to, r)
	case to.IsPointer() && from.Basic() > types.Bool && from.IsInteger() && c.layouts.Size(to) > c.layouts.Size(from):
		kind := diag.CastFromSmallerInteger
		if isVoidPointer(to) {
			kind = diag.VoidCastFromSmallerInteger
		}
		if _, isConstant := c.integerConstant(x); !isConstant {
			c.report(r.Begin, kind, from, to, r)
		}
	}
}

func (c *Checker) compoundLit(r source.Range, t types.Type, list *syntax.InitList) ast.Expr {
	if !t.Valid() || !c.requireComplete(r.Begin, t.Innermost(), diag.IncompleteCompoundLit, t.Innermost(), t.IsArray()) {
		return bad(r)
	}
	if array := types.As[*types.Array](t); array != nil && array.Len == types.Variable {
		return c.rejectAt(r, r.Begin, diag.VariableSizedCompoundLit)
	}
	init := c.initialize(r.Begin, t, syntax.Initializer{Range: list.Range, Style: syntax.BraceInit, Args: []syntax.Expr{list}}, initializingTemporary)
	if invalid(init) {
		return bad(r)
	}
	if t.IsArray() {
		t = init.Type()
	}
	e := &ast.CompoundLit{ExprInfo: lvalueInfo(r, r.Begin, t), Init: init, FileScope: c.fn == nil}
	if c.lang.IsCXX() && !(e.FileScope && t.IsArray()) {
		e.Category = ast.RValue
	}
	if space := t.Space(); !e.FileScope && space != lang.Default && space != lang.Private {
		return c.rejectAt(r, r.Begin, diag.CompoundLitInSpace)
	}
	if e.FileScope && !c.unevaluated && !c.lang.IsCXX() {
		if culprit := c.eval.NonConstant(init); culprit != nil {
			return c.reject(culprit, diag.InitializerNotConstant)
		}
	}
	return e
}
