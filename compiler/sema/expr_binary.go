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

// An operation is a built-in binary operator being checked. The rule for each
// operator converts x and y, and returns the result's type, or none after an error.
type operation struct {
	op       lang.Op
	pos      source.Pos
	x, y     ast.Expr
	written  [2]ast.Expr // the operands before any conversion
	compound bool        // the result is stored to the left operand
}

// leftType returns the type by which diagnostics know the left operand. One that is stored to is not converted.
func (o *operation) leftType() types.Type {
	if o.compound {
		return o.written[0].Type()
	}
	return o.x.Type()
}

func (o *operation) span() source.Range {
	return source.Range{Begin: o.written[0].Info().Begin, End: o.written[1].Info().End}
}

// refuse reports an error that names two types, and returns no type.
func (c *Checker) refuse(o *operation, kind diag.Kind, args ...any) types.Type {
	c.report(o.pos, kind, append(args, o.written[0].Info().Range, o.written[1].Info().Range)...)
	return types.Type{}
}

func (c *Checker) invalidOperands(o *operation) types.Type {
	a, b := o.written[0].Type(), o.written[1].Type()
	c.refuse(o, diag.InvalidOperands, a, b)
	for _, x := range o.written {
		if t := x.Type(); types.Is[*types.Enum](t) && !t.IsInteger() && a.Underlying().IsInteger() && b.Underlying().IsInteger() {
			c.report(x.Info().Begin, diag.CastScopedEnum)
		}
	}
	return types.Type{}
}

func (c *Checker) binaryExpr(e *syntax.Binary) ast.Expr {
	x := c.expr(e.X)
	if e.Op != "&&" && e.Op != "||" {
		return c.binary(e.OpPos, e.Op, x, c.expr(e.Y))
	}
	var result ast.Expr
	c.guarded(lastOperand(x, e.Op), e.Op == "&&", func() { result = c.binary(e.OpPos, e.Op, x, c.expr(e.Y)) })
	return result
}

// lastOperand returns the rightmost operand of a chain of one operator.
func lastOperand(e ast.Expr, op lang.Op) ast.Expr {
	if chain, ok := e.(*ast.Binary); ok && chain.Op == op {
		return chain.Y
	}
	return e
}

// binary applies a binary operator, an assignment or a comma, overloaded or not.
func (c *Checker) binary(pos source.Pos, op lang.Op, x, y ast.Expr) ast.Expr {
	o := &operation{op: op, pos: pos, x: x, y: y, written: [2]ast.Expr{x, y}}
	if invalid(x, y) {
		return bad(o.span())
	}
	if c.mayOverload(x) || op != "=" && c.mayOverload(y) {
		operands := []ast.Expr{x, y}
		if call := c.overloadedOperator(o.span(), pos, op, false, operands); call != nil {
			return call
		}
		o.x, o.y = operands[0], operands[1]
	}
	if o.x = c.settled(o.x); op != "=" {
		o.y = c.settled(o.y)
	}
	if invalid(o.x, o.y) || !c.checkOpenCLOperands(o) {
		return bad(o.span())
	}
	c.warnPrecedence(o)
	c.warnNegatedOperand(o)
	switch {
	case op == ",":
		return c.comma(o)
	case op == "=":
		return c.assignment(o)
	case op == ".*" || op == "->*" || op == "<=>":
		c.diags.NotImplemented(pos, "the operator %s", op)
	case op[len(op)-1] == '=' && !consteval.IsComparison(op):
		return c.compoundAssignment(o)
	}
	t := c.operate(o)
	if !t.Valid() {
		return bad(o.span())
	}
	return &ast.Binary{ExprInfo: rvalueInfo(o.span(), pos, t), Op: op, X: o.x, Y: o.y}
}

func (c *Checker) mayOverload(e ast.Expr) bool {
	return c.lang.IsCXX() && (e.Type().IsRecord() || types.Is[*types.Enum](e.Type()))
}

// takesNoOperator reports whether t is an OpenCL type that only builtin functions can work on.
func takesNoOperator(t types.Type) bool {
	kind := t.Opaque()
	return kind == lang.Image || kind == lang.Sampler || kind == lang.Pipe || isBlockType(t)
}

func (c *Checker) checkOpenCLOperands(o *operation) bool {
	a, b := o.x.Type(), o.y.Type()
	isAtomic := types.Is[*types.Atomic](a) || types.Is[*types.Atomic](b)
	switch {
	case !c.lang.IsOpenCL():
	case isAtomic && o.op == "=":
		return c.refuse(o, diag.AssignToOpenCLAtomic).Valid()
	case isAtomic || takesNoOperator(a) || takesNoOperator(b):
		return c.invalidOperands(o).Valid()
	}
	return true
}

func (c *Checker) operate(o *operation) types.Type {
	if (o.op == "&&" || o.op == "||") && !o.x.Type().IsVector() && !o.y.Type().IsVector() {
		return c.logical(o)
	}
	if o.x, o.y = c.rvalue(o.x), c.rvalue(o.y); invalid(o.x, o.y) {
		return types.Type{}
	}
	c.refuseComplex(o.x, o.x.Type(), o.y.Type())
	if c.warnMistakenOperator(o); consteval.IsComparison(o.op) {
		c.warnComparedOperands(o)
	}
	switch {
	case o.x.Type().IsVector() || o.y.Type().IsVector():
		return c.vectorOperation(o)
	case consteval.IsComparison(o.op):
		return c.comparison(o)
	case o.op == "<<" || o.op == ">>":
		return c.shiftOperation(o)
	case o.x.Type().IsPointer() || o.y.Type().IsPointer():
		return c.pointerArithmetic(o)
	}
	if needsIntegers(o.op) && (!o.x.Type().IsInteger() || !o.y.Type().IsInteger()) {
		return c.invalidOperands(o)
	}
	t := c.balance(o)
	if !t.Valid() {
		return c.invalidOperands(o)
	}
	c.warnDivisionByZero(o)
	return t
}

func needsIntegers(op lang.Op) bool { return op == "%" || op == "&" || op == "|" || op == "^" }

// balance applies the usual arithmetic conversions. It returns no type, and
// reports nothing, if an operand is no number.
func (c *Checker) balance(o *operation) types.Type {
	if !o.x.Type().IsArithmetic() || !o.y.Type().IsArithmetic() {
		return types.Type{}
	}
	o.x, o.y = c.promote(o.x), c.promote(o.y)
	t := c.commonArithmetic(o.x.Type(), o.y.Type())
	o.x, o.y = c.scalarCast(o.x, t), c.scalarCast(o.y, t)
	if t.IsFloat() || !consteval.IsComparison(o.op) && c.diags.Enabled(o.pos, diag.ChangesSign) {
		c.warnChangedValue(o.x)
		c.warnChangedValue(o.y)
	}
	return t
}

func (c *Checker) shiftOperation(o *operation) types.Type {
	if o.x, o.y = c.promote(o.x), c.promote(o.y); !o.x.Type().IsInteger() || !o.y.Type().IsInteger() {
		return c.invalidOperands(o)
	}
	c.warnBadShift(o)
	return o.x.Type()
}

func (c *Checker) truthType() types.Type {
	if c.lang.IsCXX() {
		return types.Bool.Type()
	}
	return types.Int.Type()
}

// lacksFloatLogic reports whether t is a float in an OpenCL too old to have logical operators for it.
func (c *Checker) lacksFloatLogic(t types.Type) bool {
	return c.lang.IsOpenCL() && c.lang.OpenCL < 120 && t.Lane().IsFloat()
}

func (c *Checker) logical(o *operation) types.Type {
	c.warnConstantLogicalOperand(o)
	c.warnTested(o.x)
	c.warnTested(o.y)
	if c.lang.IsCXX() {
		o.x, o.y = c.boolOperand(o.x), c.boolOperand(o.y)
	} else {
		o.x, o.y = c.promote(o.x), c.promote(o.y)
	}
	switch a, b := o.x.Type(), o.y.Type(); {
	case invalid(o.x, o.y) && !c.lang.IsCXX():
		return types.Type{}
	case !a.IsScalar() || !b.IsScalar() || c.lacksFloatLogic(a) || c.lacksFloatLogic(b):
		return c.invalidOperands(o)
	}
	return c.truthType()
}

func (c *Checker) pointerArithmetic(o *operation) types.Type {
	o.x, o.y = c.promote(o.x), c.promote(o.y)
	pointer, other := o.x, o.y
	if o.op == "+" && !pointer.Type().IsPointer() {
		pointer, other = other, pointer
	}
	switch {
	case o.op == "-" && pointer.Type().IsPointer() && other.Type().IsPointer():
		return c.pointerDifference(o)
	case o.op != "+" && o.op != "-" || !pointer.Type().IsPointer() || !other.Type().IsInteger():
		return c.invalidOperands(o)
	case !c.checkStride(o.pos, pointer, false):
		return types.Type{}
	}
	c.warnStringAddition(o, pointer, other)
	return pointer.Type()
}

func (c *Checker) pointerDifference(o *operation) types.Type {
	a, b := o.leftType(), o.y.Type()
	if !c.compatible(a.Elem().Unqualified(), b.Elem().Unqualified()) {
		if c.refuse(o, diag.SubtractIncompatiblePointers, a, b); !c.lang.IsCXX() {
			return types.Type{}
		}
	}
	switch {
	case !c.spacesOverlap(a.Elem().Space(), b.Elem().Space()):
		return c.refuse(o, diag.NonOverlappingSpaces, a, b, 1)
	case !c.checkStride(o.pos, o.x, true):
		return types.Type{}
	}
	return types.Of(&types.Written{Text: "__ptrdiff_t", Hides: true, Type: types.FromTarget(c.target.PtrDiffType).Type()})
}

// checkStride reports whether a pointer, or a pair of them, can be stepped.
func (c *Checker) checkStride(pos source.Pos, pointer ast.Expr, pair bool) bool {
	elem := pointer.Type().Elem()
	if !elem.IsVoid() && !elem.IsFunc() {
		return c.requireComplete(pos, elem, diag.ArithmeticOnIncomplete, elem)
	}
	var kind diag.Kind = diag.GNUPointerArithmetic
	if c.lang.IsCXX() {
		kind = diag.SizelessPointerArithmetic
	}
	c.report(pos, kind, pair, elem.IsFunc(), elem, pointer.Info().Range)
	return !c.lang.IsCXX()
}

func (c *Checker) comma(o *operation) ast.Expr {
	if o.x = c.ignored(o.x); !c.lang.IsCXX() {
		o.y = c.rvalue(o.y)
	}
	if invalid(o.x, o.y) {
		return bad(o.span())
	}
	c.warnUnusedResult(o.x, diag.UnusedCommaOperand)
	e := &ast.Binary{ExprInfo: rvalueInfo(o.span(), o.pos, o.y.Type()), Op: ",", X: o.x, Y: o.y}
	e.Category = o.y.Info().Category
	return e
}

// assignable checks the left side of any assignment.
func (c *Checker) assignable(o *operation) bool {
	if !c.modifiable(o.pos, o.x) {
		return false
	}
	if t := o.x.Type(); c.isUnusableHalf(t) {
		c.report(o.pos, diag.HalfLoadOrStore, true, t.Unqualified())
		return false
	}
	return true
}

// storeInfo describes the result of storing to target: the lvalue itself in C++, and its value in C.
func (c *Checker) storeInfo(r source.Range, pos source.Pos, target ast.Expr) ast.ExprInfo {
	t := target.Type()
	if c.lang.IsCXX() {
		return lvalueInfo(r, pos, t)
	}
	if types.Is[*types.Atomic](t) {
		t = t.Elem()
	}
	return rvalueInfo(r, pos, t.Unqualified())
}

func (c *Checker) assignment(o *operation) ast.Expr {
	if !c.assignable(o) {
		return bad(o.span())
	}
	c.warnBadAccess(o.x)
	c.warnReversedCompound(o)
	c.warnSelfAssignment(o)
	if c.truncatesBitField(bitFieldOf(o.x), o.y) {
		o.y = c.scalarCast(c.rvalue(o.y), o.x.Type())
	} else if o.y = c.convertAt(o.pos, o.y, o.x.Type(), assigning); invalid(o.y) {
		return bad(o.span())
	}
	return &ast.Assign{ExprInfo: c.storeInfo(o.span(), o.pos, o.x), X: o.x, Y: o.y}
}

func (c *Checker) compoundAssignment(o *operation) ast.Expr {
	target := o.x
	o.op, o.compound = o.op[:len(o.op)-1], true
	if c.isUnusableHalf(target.Type()) && !c.assignable(o) {
		return bad(o.span())
	}
	t := c.operate(o)
	if !t.Valid() {
		return bad(o.span())
	}
	c.warnOverflow(o.y)
	if o.x = target; !c.assignable(o) {
		return bad(o.span())
	}
	if complaint := c.assignmentComplaint(t, target.Type()); complaint != nil && !c.complain(o.pos, complaint, o.y, t, target.Type(), assigning) {
		return bad(o.span())
	}
	return &ast.Assign{ExprInfo: c.storeInfo(o.span(), o.pos, target), Op: o.op, X: target, Y: o.y, Computation: t}
}
