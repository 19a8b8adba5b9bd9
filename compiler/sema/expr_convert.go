package sema

import (
	"cmp"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/types"
)

// implicitCast wraps e in a cast to an rvalue of type t.
func (c *Checker) implicitCast(e ast.Expr, kind ast.CastKind, t types.Type) ast.Expr {
	if invalid(e) {
		return e
	}
	if inner, ok := e.(*ast.Cast); ok && !inner.Explicit && inner.Kind == kind && (kind == ast.IntCast || kind == ast.FloatCast) {
		e = inner.X // a promotion and the conversion after it are one step
	}
	return &ast.Cast{ExprInfo: rvalueInfo(e.Info().Range, e.Info().Pos, t), Kind: kind, X: e}
}

// castTo is implicitCast, unless e has type t already.
func (c *Checker) castTo(e ast.Expr, kind ast.CastKind, t types.Type) ast.Expr {
	if types.SameUnqualified(e.Type(), t) {
		return e
	}
	return c.implicitCast(e, kind, t.Unqualified())
}

// rvalue loads an lvalue, and decays an array or a function. A C++ class stays as it is.
func (c *Checker) rvalue(e ast.Expr) ast.Expr {
	e = c.settled(e)
	switch t := e.Type(); {
	case t.IsFunc():
		return c.implicitCast(e, ast.FunctionDecay, types.PointerTo(t))
	case t.IsArray():
		if !isGLValue(e) && c.lang.IsCXX() {
			e = c.materialize(e)
		}
		return c.implicitCast(e, ast.ArrayDecay, types.PointerTo(t.Elem()))
	case !isGLValue(e) || t.IsVoid() || c.isClass(t):
		return e
	case c.isUnusableHalf(t):
		return c.reject(e, diag.HalfLoadOrStore, false, t)
	case !c.complete(e.Info().Pos, t):
		c.requireComplete(e.Info().Pos, t, diag.IncompleteOperand, t)
		return bad(e.Info().Range)
	}
	c.markValueOnly(e)
	c.warnBadAccess(e)
	e = c.implicitCast(c.uncaptured(e), ast.Load, e.Type().Unqualified())
	if types.Is[*types.Atomic](e.Type()) {
		return c.implicitCast(e, ast.FromAtomic, e.Type().Elem().Unqualified())
	}
	return e
}

func (c *Checker) isUnusableHalf(t types.Type) bool {
	return c.lang.IsOpenCL() && t.Basic() == types.Half && !c.hasExtension("cl_khr_fp16")
}

// promote is rvalue and then the integer promotions.
func (c *Checker) promote(e ast.Expr) ast.Expr {
	if e = c.rvalue(e); invalid(e) {
		return e
	}
	return c.scalarCast(e, c.promotedType(e))
}

// promotedType returns the type that e computes in.
func (c *Checker) promotedType(e ast.Expr) types.Type {
	t := e.Type().Unqualified()
	if types.Is[*types.Atomic](t) {
		t = t.Elem()
	}
	if f := bitFieldOf(e); f != nil && t.IsInteger() && !(c.lang.IsCXX() && types.Is[*types.Enum](t)) {
		if bits := c.layouts.Bits(types.Int.Type()); f.Width < bits || f.Width == bits && t.IsSigned() {
			return types.Int.Type()
		} else if f.Width == bits {
			return types.UInt.Type()
		}
	}
	if enum := types.As[*types.Enum](t); enum != nil && t.IsInteger() {
		return enum.Promoted
	}
	switch b := t.Basic(); {
	case b == types.Half && !c.lang.NativeHalf:
		return types.Float.Type()
	case b >= types.Bool && b < types.Int || b == types.WChar:
		return types.Int.Type()
	case b == types.Char32:
		return types.UInt.Type()
	}
	return t
}

// bitFieldOf returns the bit-field that e designates or reads, or nil.
func bitFieldOf(e ast.Expr) *types.Field {
	switch e := ast.Unparen(e).(type) {
	case *ast.Cast:
		if !e.Explicit && (e.Kind == ast.Load || e.Kind == ast.NoOp && isGLValue(e)) {
			return bitFieldOf(e.X)
		}
	case *ast.Member:
		if e.Field.BitField {
			return e.Field
		}
	case *ast.Assign:
		return bitFieldOf(e.X)
	case *ast.Binary:
		if e.Op == "," {
			return bitFieldOf(e.Y)
		}
	case *ast.Unary:
		if changesOperand(e) && !e.Postfix {
			return bitFieldOf(e.X)
		}
	}
	return nil
}

// integerOrder compares two integer types by rank, and then by sign.
func (c *Checker) integerOrder(a, b types.Type) int {
	a, b = a.Underlying(), b.Underlying()
	return cmp.Or(cmp.Compare(c.layouts.Bits(a), c.layouts.Bits(b)), cmp.Compare(a.Basic().Unsigned(), b.Basic().Unsigned()),
		cmp.Compare(c.valueBits(a), c.valueBits(b)))
}

// valueBits returns the width of an integer type, without its sign bit.
func (c *Checker) valueBits(t types.Type) int {
	if t.IsSigned() {
		return c.layouts.Bits(t) - 1
	}
	return c.layouts.Bits(t)
}

// commonArithmetic returns the type that the usual arithmetic conversions give two promoted types.
func (c *Checker) commonArithmetic(a, b types.Type) types.Type {
	switch {
	case types.SameUnqualified(a, b):
		return commonSugar(a, b)
	case a.IsFloat() || b.IsFloat():
		if a.IsFloat() && (!b.IsFloat() || a.Basic() > b.Basic()) {
			return a
		}
		return b
	case c.integerOrder(a, b) < 0:
		a, b = b, a
	}
	if c.valueBits(a) < c.valueBits(b) && a.Basic() != types.NotBasic {
		return a.Basic().Unsigned().Type()
	}
	return a
}

// commonSugar returns two spellings of one type with the sugar that they share.
func commonSugar(a, b types.Type) types.Type {
	for x := a; ; {
		for y, more := b, true; more; y, more = underSugar(y) {
			if x.Node == y.Node {
				return x.Unqualified()
			}
		}
		var more bool
		if x, more = underSugar(x); !more {
			return x.Unqualified()
		}
	}
}

func underSugar(t types.Type) (under types.Type, ok bool) {
	switch n := t.Node.(type) {
	case *types.Typedef:
		return n.Type, true
	case *types.Written:
		return n.Type, true
	}
	return t, false
}

// scalarCast converts the rvalue e to the scalar or vector type t, with no checks.
func (c *Checker) scalarCast(e ast.Expr, t types.Type) ast.Expr {
	switch {
	case invalid(e) || types.SameUnqualified(e.Type(), t):
		return e
	case t.IsVector() && !e.Type().IsVector():
		return c.implicitCast(c.laneFor(e, t), ast.Splat, t.Unqualified())
	}
	return c.implicitCast(e, c.scalarCastKind(e, t), t.Unqualified())
}

// laneFor converts a scalar for splatting. In an extended vector true is -1.
func (c *Checker) laneFor(e ast.Expr, vector types.Type) ast.Expr {
	lane := vector.Lane()
	switch {
	case !e.Type().IsBool() || !isExtVector(vector) || lane.IsBool():
	case lane.IsFloat():
		e = c.implicitCast(e, ast.BoolToSigned, types.Int.Type())
	default:
		e = c.implicitCast(e, ast.BoolToSigned, lane)
	}
	return c.scalarCast(e, lane)
}

func (c *Checker) scalarCastKind(e ast.Expr, to types.Type) ast.CastKind {
	from := e.Type()
	c.refuseComplex(e, from, to)
	switch {
	case types.SameUnqualified(from, to):
		return ast.NoOp
	case from.IsVector() || to.IsVector():
		return ast.BitCast
	case isAddressType(from) && isAddressType(to) && from.Basic() != types.NullPtr:
		return pointerCastKind(from, to)
	case isAddressType(to) && c.isNull(e):
		return ast.NullToPointer
	case isAddressType(to):
		return ast.IntToPointer
	case isAddressType(from) && to.IsBool():
		return ast.PointerToBool
	case isAddressType(from):
		return ast.PointerToInt
	}
	return numericCastKind(from, to)
}

func (c *Checker) refuseComplex(e ast.Expr, operands ...types.Type) {
	for _, t := range operands {
		if types.Is[*types.Complex](t) {
			c.diags.NotImplemented(e.Info().Pos, "complex arithmetic")
		}
	}
}

func numericCastKind(from, to types.Type) ast.CastKind {
	switch {
	case from.IsFloat() && to.IsFloat():
		return ast.FloatCast
	case from.IsFloat() && to.IsBool():
		return ast.FloatToBool
	case from.IsFloat():
		return ast.FloatToInt
	case to.IsFloat():
		return ast.IntToFloat
	case to.IsBool():
		return ast.IntToBool
	}
	return ast.IntCast
}

func isAddressType(t types.Type) bool {
	return t.IsPointer() || isBlockType(t) || t.Basic() == types.NullPtr || types.Is[*types.MemberPointer](t)
}

func isBlockType(t types.Type) bool { return types.Is[*types.BlockPointer](t) }

func pointerCastKind(from, to types.Type) ast.CastKind {
	if from.Elem().Space() != to.Elem().Space() {
		return ast.AddrSpaceCast
	}
	for from.IsPointer() && to.IsPointer() && from.Elem().Space() == to.Elem().Space() {
		from, to = from.Elem(), to.Elem()
	}
	if types.SameUnqualified(from, to) {
		return ast.NoOp
	}
	return ast.BitCast
}

func (c *Checker) spacesOverlap(a, b lang.AddrSpace) bool {
	return c.target.Contains(a, b) || c.target.Contains(b, a)
}

// promoteVariadic applies the default argument promotions.
func (c *Checker) promoteVariadic(e ast.Expr) ast.Expr {
	e = c.promote(c.ownValue(e))
	switch b := e.Type().Basic(); {
	case b == types.Void:
		return c.reject(e, diag.IncompleteArgument, e.Type())
	case b == types.NullPtr:
		return c.scalarCast(e, types.PointerTo(types.Void.Type()))
	case b != types.Half && b != types.Float:
		return e
	case c.lang.IsOpenCL() && !c.hasExtension("cl_khr_fp64"):
		return c.scalarCast(e, types.Float.Type())
	}
	return c.scalarCast(e, types.Double.Type())
}
