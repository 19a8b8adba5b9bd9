package sema

import (
	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/types"
)

func (o *operation) isOrdered() bool { return o.op != "==" && o.op != "!=" }

func (c *Checker) comparison(o *operation) types.Type {
	a, b := o.x.Type(), o.y.Type()
	ok := true
	switch {
	case c.balance(o).Valid():
		c.warnComparison(o)
		c.warnSignCompare(o)
		c.warnInexactLiteral(o)
	case types.Is[*types.Enum](a) && types.SameUnqualified(a, b):
	case a.IsPointer() && b.IsInteger():
		o.y, ok = c.comparedInteger(o, o.y, a)
	case a.IsInteger() && b.IsPointer():
		o.x, ok = c.comparedInteger(o, o.x, b)
	case c.lang.IsCXX() && (isAddressType(a) || isAddressType(b)):
		ok = c.compareInCXX(o)
	case a.IsPointer() && b.IsPointer():
		c.comparePointers(o)
	default:
		ok = c.compareHandles(o) || c.invalidOperands(o).Valid()
	}
	if !ok {
		return types.Type{}
	}
	return c.truthType()
}

// comparedInteger converts an integer that is compared with a pointer.
func (c *Checker) comparedInteger(o *operation, integer ast.Expr, pointer types.Type) (converted ast.Expr, ok bool) {
	var kind diag.Kind
	switch isNull := c.isNull(integer); {
	case isNull && !o.isOrdered():
		if c.warnComparedWithNull(o); isWrittenAs(integer, ast.CharacterForm) {
			c.reject(integer, diag.PointerComparedWithNUL, c.IsMacro("NULL"))
		}
		return c.scalarCast(integer, pointer), true
	case isNull && c.lang.IsCXX():
		kind = diag.OrderedWithZeroInCXX
	case isNull:
		kind = diag.OrderedWithZero
	case c.lang.IsCXX():
		kind = diag.PointerComparedWithIntegerInCXX
	case o.isOrdered():
		kind = diag.PointerOrderedWithInteger
	default:
		kind = diag.PointerComparedWithInteger
	}
	c.refuse(o, kind, o.x.Type(), o.y.Type())
	return c.scalarCast(integer, pointer), !c.lang.IsCXX()
}

func (c *Checker) comparePointers(o *operation) {
	a, b := o.x.Type(), o.y.Type()
	xIsNull, yIsNull := c.isNull(o.x), c.isNull(o.y)
	switch {
	case c.compatible(a.Elem().Unqualified(), b.Elem().Unqualified()):
		if o.isOrdered() && a.Elem().IsFunc() {
			c.refuse(o, diag.OrderedFunctionPointers, a, b)
		}
	case o.isOrdered() || !isVoidPointer(a) && !isVoidPointer(b):
		c.refuse(o, diag.DistinctPointers, a, b)
	}
	if xIsNull != yIsNull && !o.isOrdered() {
		c.warnComparedWithNull(o)
	}
	if c.lang.IsOpenCL() && !xIsNull && !yIsNull && !c.spacesOverlap(a.Elem().Space(), b.Elem().Space()) {
		c.refuse(o, diag.NonOverlappingSpaces, a, b, 0)
	}
	if xIsNull && !yIsNull {
		o.x = c.scalarCast(o.x, b)
	} else {
		o.y = c.scalarCast(o.y, a)
	}
}

// compareHandles reports whether the operands are OpenCL events or queues, or blocks, that can be compared.
func (c *Checker) compareHandles(o *operation) bool {
	a, b := o.x.Type(), o.y.Type()
	isNullable := func(t types.Type) bool { return t.Basic() == types.Queue || isBlockType(t) }
	switch {
	case isNullable(a) && c.isNull(o.y):
		o.y = c.implicitCast(o.y, ast.NullToPointer, a)
	case isNullable(b) && c.isNull(o.x):
		o.x = c.implicitCast(o.x, ast.NullToPointer, b)
	default:
		return types.SameUnqualified(a, b) && (isNullable(a) || a.Basic() == types.ClkEvent)
	}
	return true
}

func (c *Checker) compareInCXX(o *operation) bool {
	a, b := o.x.Type(), o.y.Type()
	bothPointers := a.IsPointer() && b.IsPointer()
	switch t := c.compositePointer(o.x, o.y); {
	case t.Valid() && (bothPointers || !o.isOrdered()):
		if !o.isOrdered() && c.isNull(o.x) != c.isNull(o.y) {
			c.warnComparedWithNull(o)
		}
		o.x, o.y = c.convert(o.x, t, initializingTemporary), c.convert(o.y, t, initializingTemporary)
		return !invalid(o.x, o.y)
	case bothPointers:
		return c.refuse(o, diag.DistinctPointersInCXX, a, b).Valid()
	}
	return c.invalidOperands(o).Valid()
}

// compositePointer returns the type that C++ converts two pointers to, or none.
func (c *Checker) compositePointer(x, y ast.Expr) types.Type {
	a, b := x.Type(), y.Type()
	switch {
	case isAddressType(a) && c.isNull(y):
		return a
	case isAddressType(b) && c.isNull(x), types.SameUnqualified(a, b):
		return b
	case !a.IsPointer() || !b.IsPointer():
		return types.Type{}
	}
	quals, ok := c.mergedPointee(a.Elem(), b.Elem())
	if !ok {
		return types.Type{}
	}
	for _, pointee := range []types.Type{a.Elem(), b.Elem()} {
		t := types.PointerTo(pointee.Unqualified().With(quals))
		_, takesX := c.tryStandard(x, t, false)
		if _, takesY := c.tryStandard(y, t, false); takesX && takesY {
			return t
		}
	}
	return types.Type{}
}

// mergedPointee returns the qualifiers and the space that cover two pointees.
func (c *Checker) mergedPointee(a, b types.Type) (q types.Quals, ok bool) {
	q = a.Quals().Merge(b.Quals())
	if q.Space = b.Space(); c.target.Contains(a.Space(), b.Space()) {
		q.Space = a.Space()
	}
	return q, c.spacesOverlap(a.Space(), b.Space())
}
