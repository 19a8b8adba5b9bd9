package sema

import (
	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/source"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

func (c *Checker) unaryExpr(e *syntax.Unary) ast.Expr {
	if name, ok := e.X.(*syntax.NameExpr); ok && e.Op == "&" && !name.Name.IsSimple() {
		c.refuseMemberPointer(name.Name)
	}
	x := c.expr(e.X)
	if e.Op == "__extension__" {
		return parenthesized(e.Range, x)
	}
	return c.unary(e.Range, e.OpPos, e.Op, e.Postfix, x)
}

func (c *Checker) refuseMemberPointer(name *syntax.Name) {
	var entities found
	c.diags.Capture(func() { entities, _ = c.lookup(name) })
	for _, entity := range entities {
		if _, isField := entity.(*types.Field); isField {
			c.diags.NotImplemented(name.Pos, "pointers to members")
		}
	}
}

// unary applies a prefix or postfix operator, overloaded or not.
func (c *Checker) unary(r source.Range, pos source.Pos, op lang.Op, postfix bool, x ast.Expr) ast.Expr {
	if set, ok := x.(*overloadSet); ok && op == "&" && !set.address {
		address := *set
		address.Range, address.address = r, true
		return &address
	}
	if c.mayOverload(x) {
		operands := []ast.Expr{x}
		if call := c.overloadedOperator(r, pos, op, postfix, operands); call != nil {
			return call
		}
		x = operands[0]
	}
	e := &ast.Unary{ExprInfo: rvalueInfo(r, pos, types.Type{}), Op: op, Postfix: postfix, X: c.settled(x)}
	c.refuseComplex(e, e.X.Type())
	switch t := e.X.Type(); {
	case invalid(e.X):
	case c.lang.IsOpenCL() && (takesNoOperator(t) || op != "&" && types.Is[*types.Atomic](t)):
		c.invalidOperand(e)
	case op == "&":
		c.addressOf(e)
	case op == "*":
		c.dereference(e)
	case op == "++" || op == "--":
		c.increment(e)
	case op == "!":
		c.negation(e)
	case op == "+" || op == "-" || op == "~":
		c.signOperation(e)
	default:
		c.diags.NotImplemented(pos, "the operator %s", op)
	}
	if invalid(e) {
		return bad(r)
	}
	return e
}

// The rule for each unary operator gives the expression its type, or leaves it none after an error.

func (c *Checker) invalidOperand(e *ast.Unary) {
	if !invalid(e.X) {
		c.report(e.Pos, diag.InvalidUnaryOperand, e.X.Type(), e.X.Info().Range)
	}
}

func (c *Checker) signOperation(e *ast.Unary) {
	e.X = c.promote(e.X)
	if t := e.X.Type(); t.Lane().IsInteger() || e.Op != "~" && t.Lane().IsFloat() || e.Op == "+" && c.lang.IsCXX() && t.IsPointer() {
		e.Typ = t
	} else {
		c.invalidOperand(e)
	}
}

func (c *Checker) negation(e *ast.Unary) {
	if e.X = c.rvalue(e.X); e.X.Type().Basic() == types.Half {
		e.X = c.promote(e.X)
	}
	switch t := e.X.Type(); {
	case c.lacksFloatLogic(t):
		c.invalidOperand(e)
	case isExtVector(t) || t.IsVector() && c.lang.IsCXX():
		e.Typ = c.maskType(t)
	case t.IsArithmetic() || isAddressType(t):
		c.warnTested(e.X)
		if e.Typ = c.truthType(); c.lang.IsCXX() {
			e.X = c.scalarCast(e.X, e.Typ)
		}
	default:
		c.invalidOperand(e)
	}
}

func (c *Checker) dereference(e *ast.Unary) {
	e.X = c.promote(e.X)
	switch t := e.X.Type(); {
	case invalid(e.X):
	case !t.IsPointer():
		c.report(e.Pos, diag.DereferenceNonPointer, t, e.X.Info().Range)
	case t.Elem().IsVoid() && c.lang.IsCXX():
		c.report(e.Pos, diag.DereferenceVoidInCXX, t, e.X.Info().Range)
	case t.Elem().IsVoid():
		if e.Typ = t.Elem(); !c.unevaluated {
			c.report(e.Pos, diag.DereferenceVoid, t, e.X.Info().Range)
		}
	default:
		e.Typ, e.Category = t.Elem(), ast.LValue
	}
}

func (c *Checker) addressOf(e *ast.Unary) {
	e.X = c.addressed(e.X)
	x, r := ast.Unparen(e.X), e.X.Info().Range
	v := namedVar(x)
	switch {
	case c.lang.IsOpenCL() && c.isCapturedByBlock(x):
		c.reject(x, diag.AddressOfCapture)
	case c.propertyOf(x) != nil:
		c.report(e.Pos, diag.AddressOfPart, "property expression", r)
	case !isGLValue(x) && x.Type().IsRecord() && c.lang.IsCXX():
		c.report(e.Pos, diag.AddressOfTemporary, x.Type(), r)
	case x.Info().Category != ast.LValue && !x.Type().IsFunc() && !x.Type().IsVoid():
		c.report(e.Pos, diag.AddressOfRValue, x.Type(), r)
	case bitFieldOf(x) != nil:
		c.report(e.Pos, diag.AddressOfPart, "bit-field", r)
	case isLane(x):
		c.report(e.Pos, diag.AddressOfPart, "vector element", r)
	case v != nil && v.Storage == ast.Register && !c.lang.IsCXX():
		c.report(e.Pos, diag.AddressOfPart, "register variable", r)
	default:
		c.warnIndexBounds(x, true)
		e.Typ = types.PointerTo(x.Type())
	}
}

// isLane reports whether e designates part of a vector.
func isLane(e ast.Expr) bool {
	switch e := ast.Unparen(e).(type) {
	case *ast.Swizzle:
		return true
	case *ast.Index:
		return e.X.Type().IsVector()
	}
	return false
}

func (c *Checker) increment(e *ast.Unary) {
	t, up, r := e.X.Type(), e.Op == "++", e.X.Info().Range
	if types.Is[*types.Atomic](t) {
		t = t.Elem()
	}
	switch {
	case c.lang.IsCXX() && t.IsBool() && !up:
		c.report(e.Pos, diag.DecrementBool, r)
		return
	case c.lang.CPlusPlus >= 2017 && t.IsBool():
		c.report(e.Pos, diag.IncrementBool, r)
	case c.lang.IsCXX() && t.IsBool():
		c.report(e.Pos, diag.IncrementBoolDeprecated, r)
	case c.lang.IsCXX() && types.Is[*types.Enum](t):
		c.report(e.Pos, diag.IncrementEnum, up, t)
		return
	case t.IsPointer():
		if !c.checkStride(e.Pos, e.X, false) {
			return
		}
	case !t.IsArithmetic() && !(c.lang.IsOpenCL() && t.Lane().IsInteger()):
		c.report(e.Pos, diag.CannotIncrement, t, up, r)
		return
	}
	if !c.modifiable(e.Pos, e.X) {
		return
	}
	c.warnIndexBounds(ast.Unparen(e.X), false)
	if e.Typ = t.Unqualified(); !e.Postfix {
		e.ExprInfo = c.storeInfo(e.Range, e.Pos, e.X)
	}
}

func (c *Checker) indexExpr(e *syntax.Index) ast.Expr {
	x := c.expr(e.X)
	operands := []ast.Expr{x, c.expr(e.Index)}
	if invalid(operands...) {
		return bad(e.Range)
	}
	if c.isClass(x.Type()) || c.isClass(operands[1].Type()) {
		if call := c.overloadedOperator(e.Range, e.Lbracket, "[]", false, operands); call != nil {
			return call
		}
	}
	return c.subscript(e.Range, e.Lbracket, operands[0], operands[1])
}

// subscript applies the built-in x[index].
func (c *Checker) subscript(r source.Range, pos source.Pos, x, index ast.Expr) ast.Expr {
	e := &ast.Index{ExprInfo: lvalueInfo(r, x.Info().Pos, types.Type{}), X: x, Index: c.rvalue(index)}
	if !x.Type().IsVector() {
		e.X = c.rvalue(x)
	} else if c.lang.IsCXX() && !isGLValue(x) {
		e.X = c.materialize(x)
	}
	base, index := e.X, e.Index
	if !base.Type().IsPointer() && index.Type().IsPointer() {
		base, index = index, base
	}
	t := base.Type()
	switch e.Typ = t.Elem(); {
	case invalid(base, index):
		return bad(r)
	case !t.IsPointer() && !t.IsVector():
		return c.rejectAt(r, pos, diag.SubscriptOfNonArray, base.Info().Range, index.Info().Range)
	case !index.Type().IsInteger():
		return c.rejectAt(r, pos, diag.SubscriptNotInteger, index.Info().Range)
	case t.IsVector():
		e.Typ, e.Category = e.Typ.With(t.Quals()), base.Info().Category
	case e.Typ.IsFunc():
		return c.rejectAt(r, base.Info().Begin, diag.SubscriptOfFunction, e.Typ, base.Info().Range)
	case e.Typ.IsVoid() && !c.lang.IsCXX():
		c.report(pos, diag.GNUVoidSubscript, base.Info().Range)
	case !c.requireComplete(pos, e.Typ, diag.SubscriptOfIncomplete, e.Typ):
		return bad(r)
	}
	if index.Type().Basic() == types.Char && !isMadeOfConstants(index) {
		c.report(pos, diag.CharSubscript, index.Info().Range)
	}
	return e
}
