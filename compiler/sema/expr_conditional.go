package sema

import (
	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

func (c *Checker) conditionalExpr(e *syntax.Conditional) ast.Expr {
	result := &ast.Conditional{Cond: c.expr(e.Cond)}
	var then, other ast.Expr
	if e.Then == nil {
		shared := c.promote(result.Cond)
		result.Shared = &ast.Opaque{ExprInfo: *shared.Info(), X: shared}
		result.Cond, then = result.Shared, result.Shared
	} else {
		c.guarded(result.Cond, true, func() { then = c.expr(e.Then) })
	}
	c.guarded(result.Cond, false, func() { other = c.expr(e.Else) })
	o := &operation{op: "?", pos: e.Question, x: then, y: other, written: [2]ast.Expr{then, other}}
	c.warnArithmeticCondition(o, result.Cond)
	if result.Cond = c.selector(o, result.Cond); invalid(result.Cond, then, other) {
		return bad(e.Range)
	}
	if c.lang.IsCXX() && !result.Cond.Type().IsVector() {
		if done := c.conditionalCXX(e.Range, e.Question, result.Cond, then, other); done != nil {
			return done
		}
	}
	t := c.branchType(o, result.Cond)
	if !t.Valid() || invalid(o.x, o.y) {
		return bad(e.Range)
	}
	result.ExprInfo, result.Then, result.Else = rvalueInfo(e.Range, e.Begin, t), o.x, o.y
	return result
}

// selector converts the condition of ?:.
func (c *Checker) selector(o *operation, cond ast.Expr) ast.Expr {
	if t := cond.Type(); t.IsVector() && (c.lang.IsCXX() && t.Lane().IsInteger() || !c.lang.IsCXX() && (c.lang.IsOpenCL() || isExtVector(t))) {
		if cond = c.rvalue(cond); !cond.Type().Lane().IsInteger() {
			return c.rejectAt(cond.Info().Range, o.pos, diag.FloatCondition, cond.Type())
		}
		return cond
	}
	if c.warnTested(cond); c.lang.IsCXX() {
		return c.boolOperand(cond)
	}
	switch cond = c.promote(cond); {
	case c.lang.IsOpenCL() && cond.Type().IsFloat():
		return c.rejectAt(cond.Info().Range, o.pos, diag.FloatCondition, cond.Type(), cond.Info().Range)
	case !invalid(cond) && !cond.Type().IsScalar():
		return c.rejectAt(cond.Info().Range, o.pos, diag.ScalarRequired, cond.Type(), cond.Info().Range)
	}
	return cond
}

// branchType converts the branches of ?: to the type of its result.
func (c *Checker) branchType(o *operation, cond ast.Expr) types.Type {
	c.guarded(cond, true, func() { o.x = c.rvalue(o.x) })
	c.guarded(cond, false, func() { o.y = c.rvalue(o.y) })
	if invalid(o.x, o.y) {
		return types.Type{}
	}
	a, b := o.x.Type(), o.y.Type()
	switch {
	case cond.Type().IsVector():
		return c.laneSelection(o, cond.Type())
	case a.IsVector() || b.IsVector():
		return c.commonVector(o)
	case c.lang.IsOpenCL() && !c.lang.IsCXX() && !c.checkNoBlockBranch(o):
		return types.Type{}
	case c.lang.IsCXX() && types.SameUnqualified(a, b):
		return commonSugar(a, b)
	case a.IsArithmetic() && b.IsArithmetic():
		return c.balance(o)
	case c.lang.IsCXX():
		return c.cxxBranchType(o)
	case a.IsVoid() || b.IsVoid():
		if !a.IsVoid() || !b.IsVoid() {
			c.report(o.pos, diag.OneVoidBranch)
		}
		o.x, o.y = c.castTo(o.x, ast.ToVoid, types.Void.Type()), c.castTo(o.y, ast.ToVoid, types.Void.Type())
		return types.Void.Type()
	case types.SameUnqualified(a, b):
		return commonSugar(a, b)
	}
	o.x, o.y = c.promote(o.x), c.promote(o.y)
	t := c.pointerBranchType(o)
	if t.Valid() {
		o.x, o.y = c.branchPointer(o.x, t), c.branchPointer(o.y, t)
	}
	return t
}

func (c *Checker) branchPointer(e ast.Expr, t types.Type) ast.Expr {
	if c.isNull(e) {
		return c.castTo(e, ast.NullToPointer, t)
	}
	return c.scalarCast(e, t)
}

func (c *Checker) checkNoBlockBranch(o *operation) bool {
	ok := true
	for _, branch := range []ast.Expr{o.x, o.y} {
		if call, isCall := branch.(*ast.Call); isBlockType(branch.Type()) || isCall && isBlockType(call.Func.Type()) {
			c.reject(branch, diag.BlockInConditional)
			ok = false
		}
	}
	return ok
}

func (c *Checker) cxxBranchType(o *operation) types.Type {
	a, b := o.x.Type(), o.y.Type()
	if a.IsVoid() || b.IsVoid() {
		other := o.written[0].Type()
		if a.IsVoid() {
			other = o.written[1].Type()
		}
		return c.refuse(o, diag.VoidBranchInCXX, other, a.IsVoid())
	}
	t := c.compositePointer(o.x, o.y)
	switch {
	case t.Valid():
	case a.Basic() == types.NullPtr:
		return c.refuse(o, diag.BranchAndNullPtr, b)
	case b.Basic() == types.NullPtr:
		return c.refuse(o, diag.BranchAndNullPtr, a)
	default:
		return c.refuse(o, diag.IncompatibleBranches, a, b)
	}
	o.x, o.y = c.convert(o.x, t, initializingTemporary), c.convert(o.y, t, initializingTemporary)
	return t
}

func (c *Checker) pointerBranchType(o *operation) types.Type {
	a, b := o.x.Type(), o.y.Type()
	switch {
	case isAddressType(a) && c.isNull(o.y):
		return a
	case isAddressType(b) && c.isNull(o.x):
		return b
	case a.IsPointer() && b.IsInteger():
		c.refuse(o, diag.PointerAndIntegerBranches, a, b)
		return a
	case a.IsInteger() && b.IsPointer():
		c.refuse(o, diag.PointerAndIntegerBranches, a, b)
		return b
	case !a.IsPointer() || !b.IsPointer():
		return c.refuse(o, diag.IncompatibleBranches, a, b)
	}
	quals, ok := c.mergedPointee(a.Elem(), b.Elem())
	pointee := types.Void.Type()
	switch {
	case !ok:
		return c.refuse(o, diag.NonOverlappingSpaces, a, b, 2)
	case isVoidPointer(a) || isVoidPointer(b):
	case c.compatible(a.Elem().Unqualified(), b.Elem().Unqualified()):
		pointee = a.Elem().Unqualified()
	default:
		c.refuse(o, diag.PointerBranchMismatch, a, b)
		quals = types.Quals{Space: quals.Space}
	}
	return types.PointerTo(pointee.With(quals))
}

// laneSelection converts the branches of a ?: whose condition is a vector.
func (c *Checker) laneSelection(o *operation, cond types.Type) types.Type {
	switch a, b := o.x.Type(), o.y.Type(); {
	case c.lang.IsCXX() && (a.IsVoid() || b.IsVoid()):
		return c.refuse(o, diag.VoidVectorBranch)
	case !a.IsVector() && !b.IsVector():
		return c.splatBranches(o, cond)
	case !c.lang.IsCXX() || !a.IsVector() || !b.IsVector():
	case isExtVector(a) != isExtVector(cond):
		return c.refuse(o, diag.MixedVectorBranches)
	case !types.SameUnqualified(a, b):
		return c.refuse(o, diag.UnlikeVectorBranches, a, b)
	}
	switch t := c.commonVector(o); {
	case !t.Valid():
		return t
	case t.LaneCount() != cond.LaneCount():
		return c.refuse(o, diag.ConditionLaneCount, cond, t)
	case c.layouts.Size(t.Lane()) != c.layouts.Size(cond.Lane()) && !cond.Lane().IsBool():
		return c.refuse(o, diag.ConditionLaneSize, cond, t)
	default:
		return t
	}
}

// splatBranches makes vectors of two scalar branches, which only C++ promotes.
func (c *Checker) splatBranches(o *operation, cond types.Type) types.Type {
	for _, branch := range []ast.Expr{o.x, o.y} {
		if t := branch.Type(); !t.IsInteger() && !t.IsFloat() {
			c.report(o.pos, diag.NumberRequired, t, branch.Info().Range)
			return types.Type{}
		}
	}
	if c.lang.IsCXX() && !types.SameUnqualified(o.x.Type(), o.y.Type()) {
		c.balance(o)
	}
	lane := c.commonArithmetic(o.x.Type(), o.y.Type()).Desugar()
	t := types.Of(&types.Vector{Elem: lane, Len: cond.LaneCount(), Ext: isExtVector(cond) || !c.lang.IsCXX()})
	if c.layouts.Size(lane) != c.layouts.Size(cond.Lane()) && !cond.Lane().IsBool() {
		if c.lang.IsCXX() {
			return c.refuse(o, diag.ConditionLaneSize, cond, t)
		}
		return c.refuse(o, diag.ConditionScalarSize, cond, cond.LaneCount(), c.printer.String(lane))
	}
	o.x, o.y = c.scalarCast(c.scalarCast(o.x, lane), t), c.scalarCast(c.scalarCast(o.y, lane), t)
	return t
}
