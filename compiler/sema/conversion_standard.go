package sema

import (
	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/types"
)

// A valueStep is the middle step of a standard conversion, the one that changes the value.
type valueStep uint8

const (
	identityStep valueStep = iota
	zeroToOpaqueStep
	promotionStep
	numericStep
	pointerStep
	booleanStep
	pointerToBoolStep
	derivedToBaseStep
	vectorStep
	samplerStep
	splatStep
	complexRealStep
	assignableStep          // only C's assignment allows it
	incompatiblePointerStep // C's assignment allows it with a warning
)

// rank orders steps from best to worst.
func (s valueStep) rank() int {
	switch {
	case s <= zeroToOpaqueStep:
		return 0
	case s == promotionStep:
		return 1
	case s <= samplerStep:
		return 2
	}
	return 3 + int(s-splatStep)
}

// A standardConversion is a standard conversion sequence, or the binding of a reference.
type standardConversion struct {
	from, middle, to types.Type // after decay, after step, and at the end
	step             valueStep
	qualifies        bool      // ends by adding qualifiers to what a pointer points to
	writableString   bool      // drops the const of a string literal
	cStyle           bool      // is made by a C-style cast, which ignores access
	chosen           *ast.Func // the function that an overloaded name turned out to mean

	binds, direct  bool // binds a reference; does so without a temporary
	rvalueRef      bool
	toRValue       bool // what it binds is an rvalue
	plainThisParam bool // the object of a member function with no & or &&
}

// identityConversion returns the conversion that leaves a t as it is.
func identityConversion(t types.Type) standardConversion {
	return standardConversion{from: t, middle: t, to: t}
}

// decayedType returns the type that a value of type t has as an rvalue.
func decayedType(t types.Type) types.Type {
	switch n := t.Desugar().Node.(type) {
	case *types.Array:
		return types.PointerTo(t.Elem())
	case *types.Func:
		return types.PointerTo(t)
	case *types.Atomic:
		return n.Elem.Unqualified()
	}
	return t.Unqualified()
}

// tryStandard finds the standard conversion from e to a type that is not a
// reference. A C-style cast may also drop qualifiers.
func (c *Checker) tryStandard(e ast.Expr, to types.Type, cStyle bool) (s standardConversion, ok bool) {
	from := e.Type()
	if c.lang.IsCXX() && (from.IsRecord() || to.IsRecord()) {
		return s, false
	}
	if from.Basic() == types.Placeholder {
		if s.chosen = c.addressFor(e, to); s.chosen == nil {
			return s, false
		}
		from = s.chosen.Type
	}
	if atomic := types.As[*types.Atomic](to); atomic != nil {
		to = atomic.Elem
	}
	s.from, s.to, s.cStyle = decayedType(from), to, cStyle
	if c.dropsStringConst(e, to) {
		s.middle, s.qualifies, s.writableString = s.from, true, true
		return s, true
	}
	s.step, s.middle = c.findValueStep(e, s.from, to)
	switch {
	case types.SameUnqualified(s.middle, to):
		return s, true
	case c.addsQualifiers(s.middle, to, cStyle), dropsNoExcept(s.middle.Elem(), to.Elem()) && to.IsPointer():
		s.qualifies = true
		return s, true
	case !c.lang.IsCXX():
		s.step, ok = c.assignableInC(s.from, to)
	}
	return s, ok
}

func (c *Checker) dropsStringConst(e ast.Expr, to types.Type) bool {
	literal, ok := ast.Unparen(e).(*ast.StringLit)
	return ok && c.lang.IsCXX() && literal.Name == "" && to.IsPointer() && to.Elem().Quals() == (types.Quals{}) &&
		types.SameUnqualified(to.Elem(), e.Type().Elem())
}

// findValueStep returns the step that takes a value toward a type, and the type it gives.
func (c *Checker) findValueStep(e ast.Expr, from, to types.Type) (valueStep, types.Type) {
	switch {
	case types.SameUnqualified(from, to):
		return identityStep, from
	case to.IsVector():
		return c.vectorValueStep(from, to)
	case to.IsBool() && from.IsArithmetic():
		return booleanStep, to
	case to.IsBool() && (from.IsPointer() || types.Is[*types.BlockPointer](from) || types.Is[*types.MemberPointer](from)):
		return pointerToBoolStep, to
	case from.IsArithmetic() && to.IsArithmetic():
		return c.arithmeticValueStep(from, to)
	case to.IsPointer() || to.Basic() == types.NullPtr || types.Is[*types.BlockPointer](to):
		return c.pointerValueStep(e, from, to)
	case to.Basic() == types.Sampler && from.IsInteger():
		return samplerStep, to
	case (to.Basic() == types.Event || to.Basic() == types.Queue) && from.IsInteger() && c.eval.IsNullConstant(e):
		return zeroToOpaqueStep, to
	}
	return identityStep, from
}

func (c *Checker) arithmeticValueStep(from, to types.Type) (valueStep, types.Type) {
	switch {
	case c.lang.IsCXX() && types.Is[*types.Enum](to), mixesHalfFormats(from, to):
		return identityStep, from
	case isIntegerPromotion(from, to), c.isFloatPromotion(from.Basic(), to.Basic()):
		return promotionStep, to
	case types.Is[*types.Complex](from) != types.Is[*types.Complex](to):
		return complexRealStep, to
	}
	return numericStep, to
}

func isIntegerPromotion(from, to types.Type) bool {
	if enum := types.As[*types.Enum](from); enum != nil {
		return types.SameUnqualified(enum.Promoted, to) || enum.Fixed && types.SameUnqualified(enum.Underlying, to)
	}
	switch b := from.Basic(); {
	case b == types.Char32:
		return to.Basic() == types.UInt
	case b >= types.Bool && b < types.Int, b == types.WChar:
		return to.Basic() == types.Int
	}
	return false
}

func (c *Checker) isFloatPromotion(from, to types.Basic) bool {
	return from == types.Float && to == types.Double ||
		from == types.Half && to == types.Float && !c.lang.NativeHalf ||
		(from == types.Float || from == types.Double) && (to == types.LongDouble || to == types.Float128) && !c.lang.IsCXX()
}

func (c *Checker) vectorValueStep(from, to types.Type) (valueStep, types.Type) {
	source, target := types.As[*types.Vector](from), types.As[*types.Vector](to)
	switch {
	case source == nil && target.Ext && from.IsArithmetic():
		return splatStep, to
	case source == nil || source.Ext && target.Ext:
	case c.sameLanes(from, to), c.convertsLaxly(from, to):
		return vectorStep, to
	}
	return identityStep, from
}

func (c *Checker) pointerValueStep(e ast.Expr, from, to types.Type) (valueStep, types.Type) {
	if from.Basic() == types.NullPtr || (from.IsInteger() || !c.lang.IsCXX()) && c.isNull(e) {
		return pointerStep, to
	}
	if isBlockType(from) && isBlockType(to) && types.SameUnqualified(from.Elem(), to.Elem()) {
		return pointerStep, to
	}
	if !from.IsPointer() || !to.IsPointer() || types.SameUnqualified(from.Elem(), to.Elem()) {
		return identityStep, from
	}
	source, target := from.Elem(), to.Elem()
	if target.IsVoid() && !source.IsFunc() || c.derivesFrom(source, target) || c.sameLanes(source, target) {
		return pointerStep, types.PointerTo(target.Unqualified().With(source.Quals()))
	}
	return identityStep, from
}

// assignableInC finds the conversions that overloadable functions add to those of C++.
func (c *Checker) assignableInC(from, to types.Type) (valueStep, bool) {
	if !from.IsPointer() || !to.IsPointer() {
		return identityStep, false
	}
	source, target := from.Elem(), to.Elem()
	switch {
	case !c.target.Contains(target.Space(), source.Space()):
		return identityStep, false
	case source.IsVoid() && target.Quals().Covers(source.Quals()):
		return assignableStep, true
	}
	return incompatiblePointerStep, true
}

// includesQualifiers reports whether an object qualified by inner can be seen as one qualified by outer.
func (c *Checker) includesQualifiers(outer, inner types.Quals) bool {
	return outer.Covers(inner) && c.target.Contains(outer.Space, inner.Space)
}

func (c *Checker) moreQualified(a, b types.Quals) bool { return a != b && c.includesQualifiers(a, b) }

func withoutSpace(q types.Quals) types.Quals {
	q.Space = lang.Default
	return q
}

// addsQualifiers reports whether two pointers differ only by qualifiers that can be added safely.
func (c *Checker) addsQualifiers(from, to types.Type, cStyle bool) bool {
	constSoFar := true
	for depth := 0; ; depth++ {
		if !from.IsPointer() || !to.IsPointer() {
			return depth > 0 && types.SameUnqualified(from, to)
		}
		from, to = from.Elem(), to.Elem()
		f, t := from.Quals(), to.Quals()
		spaceConverts := c.target.Contains(t.Space, f.Space) || cStyle && c.target.Contains(f.Space, t.Space)
		if f.Space != t.Space && (depth > 0 || !spaceConverts) {
			return false
		}
		if !cStyle && (!t.Covers(f) || withoutSpace(f) != withoutSpace(t) && !constSoFar) {
			return false
		}
		constSoFar = constSoFar && t.Const
	}
}

// dropsNoExcept reports whether two function types differ only in that the first cannot throw.
func dropsNoExcept(from, to types.Type) bool {
	f, t := types.As[*types.Func](from), types.As[*types.Func](to)
	return f != nil && t != nil && f.NoExcept && !t.NoExcept && types.Same(f.Result, t.Result) && f.SameParams(t)
}

// applyStandard performs a conversion that tryStandard has found.
func (c *Checker) applyStandard(e ast.Expr, s standardConversion, t types.Type) ast.Expr {
	if s.chosen != nil {
		e = c.nameChosen(e, s.chosen)
	}
	if s.writableString {
		c.warnWritableString(e, t)
	}
	if e = c.rvalue(e); invalid(e) {
		return e
	}
	to := s.to.Unqualified()
	switch {
	case s.step == samplerStep:
		e = c.implicitCast(e, ast.IntToSampler, to)
	case s.step == zeroToOpaqueStep:
		e = c.implicitCast(e, ast.ZeroToOpaque, to)
	case s.step == pointerStep && s.from.IsPointer() && to.Elem().IsRecord():
		if e = c.upcast(e, types.As[*types.Record](to.Elem()), !s.cStyle); !invalid(e) {
			e = c.scalarCast(e, to)
		}
	case !types.SameUnqualified(e.Type(), to):
		e = c.scalarCast(e, to)
	}
	if types.Is[*types.Atomic](t) && !invalid(e) {
		e = c.implicitCast(e, ast.ToAtomic, t.Unqualified())
	}
	return e
}

func (c *Checker) warnWritableString(e ast.Expr, t types.Type) {
	kind := diag.WritableString
	if c.lang.CPlusPlus < 2011 {
		kind = diag.DeprecatedWritableString
	}
	c.report(e.Info().Begin, kind, t.Unqualified())
}
