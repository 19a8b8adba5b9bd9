package sema

import (
	"strings"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/source"
	"golit/compiler/types"
)

// An initKind says what a value initialises, for diagnostics.
type initKind uint8

const (
	assigning initKind = iota
	passing
	returning
	initializingVariable
	initializingMember
	initializingElement
	initializingLane
	initializingTemporary
	initializingBase
	initializingNew
)

// convert converts e to t as if by assignment in C, and by copyInitialize in C++.
func (c *Checker) convert(e ast.Expr, t types.Type, what initKind) ast.Expr {
	return c.convertAt(e.Info().Begin, e, t, what)
}

// convertAt is convert with the place for its complaints.
func (c *Checker) convertAt(pos source.Pos, e ast.Expr, t types.Type, what initKind) ast.Expr {
	if invalid(e) || !t.Valid() {
		return bad(e.Info().Range)
	}
	converted := c.openCLInitializer(e, t, what)
	switch {
	case converted != nil:
	case c.lang.IsCXX():
		converted = c.copyInitializeAt(pos, e, t, what)
	default:
		converted = c.convertInC(pos, e, t, what)
	}
	switch {
	case c.lang.IsCXX() && !c.lang.IsOpenCL() && t.IsArithmetic() && what == initializingVariable:
		c.warnChangedValueAs(converted, t)
	case what == initializingElement && isNarrowChar(t) && c.isByte(e):
	default:
		c.warnChangedValue(converted)
	}
	c.warnOverflow(converted)
	return converted
}

func (c *Checker) convertInC(pos source.Pos, e ast.Expr, t types.Type, what initKind) ast.Expr {
	if r := types.As[*types.Record](t); r != nil && r.Transparent && !types.SameUnqualified(e.Type(), t) {
		c.diags.NotImplemented(pos, "converting a member's type to a transparent union")
	}
	if list, ok := e.(*bracedList); ok {
		return c.initList(t, list.list)
	}
	if _, ok := e.(*overloadSet); ok {
		return c.copyInitialize(e, t, what)
	}
	if (isAddressType(t) || t.Basic() == types.Queue) && c.isNull(e) {
		if t.IsPointer() && e.Type().IsInteger() && !isWrittenAs(e, ast.NumberForm) && !c.unevaluated {
			c.reject(e, diag.ZeroAsNull, t)
		}
		return c.castTo(c.rvalue(e), ast.NullToPointer, t)
	}
	value := c.rvalue(e)
	if invalid(value) {
		return value
	}
	if complaint := c.assignmentComplaint(value.Type(), t); complaint != nil {
		from := e.Type()
		if complaint == diag.ChangesAddressSpace && from.IsArray() {
			from = value.Type()
		}
		if !c.complain(pos, complaint, e, from, t, what) {
			return bad(e.Info().Range)
		}
	}
	return c.assignedValue(value, t)
}

// complain reports a doubtful conversion, and whether it can still be made.
func (c *Checker) complain(pos source.Pos, complaint diag.Kind, e ast.Expr, from, to types.Type, what initKind) bool {
	c.complaints++
	hint := 0
	switch complaint {
	case diag.IncompatibleTypes, diag.IncompatiblePointers, diag.IntegerToPointer, diag.PointerToInteger:
		hint = c.indirectionHint(e, to)
	}
	c.report(pos, complaint, min(what, initializingVariable), from, to, hint, e.Info().Range)
	_, isError := complaint.(diag.Error)
	return !isError
}

// indirectionHint numbers the one * or & whose addition or removal would make e fit t.
func (c *Checker) indirectionHint(e ast.Expr, t types.Type) int {
	const add, addAddress, remove, removeAddress = 1, 2, 3, 4
	e = ast.Unparen(e)
	from := e.Type()
	var op string
	if unary, ok := e.(*ast.Unary); ok {
		op = string(unary.Op)
	}
	switch {
	case from.IsPointer() && types.SameUnqualified(from.Elem(), t) && t.Quals().Covers(from.Elem().Quals()) && from.Elem().Space() == t.Space() && !c.isNull(e):
		if op == "&" {
			return removeAddress
		}
		return add
	case t.IsPointer() && isGLValue(e) && bitFieldOf(e) == nil && types.Same(from, t.Elem()):
		if op == "*" {
			return remove
		}
		return addAddress
	}
	return 0
}

func (c *Checker) assignedValue(value ast.Expr, t types.Type) ast.Expr {
	switch {
	case types.Is[*types.Atomic](t):
		return c.implicitCast(c.assignedValue(value, t.Elem()), ast.ToAtomic, t.Unqualified())
	case t.Basic() == types.Sampler:
		return c.castTo(value, ast.IntToSampler, t)
	}
	return c.scalarCast(value, t)
}

// assignmentComplaint says what C has against assigning a from to a to, or nil.
func (c *Checker) assignmentComplaint(from, to types.Type) diag.Kind {
	switch {
	case types.SameUnqualified(from, to) && !to.IsVoid():
		return nil
	case types.Is[*types.Atomic](to):
		return c.assignmentComplaint(from, to.Elem())
	case from.IsVector() || to.IsVector():
		return c.vectorComplaint(from, to)
	case mixesHalfFormats(from, to):
	case from.IsArithmetic() && to.IsArithmetic() && !(c.lang.IsCXX() && types.Is[*types.Enum](to)):
		return nil
	case to.IsPointer() && from.IsPointer():
		return c.pointerComplaint(from.Elem(), to.Elem())
	case to.IsPointer() && from.IsInteger():
		return diag.IntegerToPointer
	case from.IsPointer() && to.IsBool(), from.IsInteger() && to.Basic() == types.Sampler:
		return nil
	case from.IsPointer() && to.IsInteger():
		return diag.PointerToInteger
	case isBlockType(to) && isBlockType(from):
		if c.compatible(from.Elem().Unqualified(), to.Elem().Unqualified()) {
			return nil
		}
		return diag.IncompatibleBlocks
	case isBlockType(to) && from.IsInteger():
		return diag.IntegerToBlock
	case isBlockType(to) && isVoidPointer(from), isBlockType(from) && isVoidPointer(to):
		return nil
	}
	return diag.IncompatibleTypes
}

// mixesHalfFormats reports whether one type is __bf16 and the other a half, between which nothing converts.
func mixesHalfFormats(a, b types.Type) bool {
	low, high := min(a.Basic(), b.Basic()), max(a.Basic(), b.Basic())
	return low == types.BFloat16 && (high == types.Half || high == types.Float16)
}

func isVoidPointer(t types.Type) bool { return t.IsPointer() && t.Elem().IsVoid() }

func (c *Checker) vectorComplaint(from, to types.Type) diag.Kind {
	switch {
	case isExtVector(to) && isExtVector(from) && !c.sameLanes(from, to):
	case isExtVector(to) && from.IsArithmetic(), c.sameLanes(from, to):
		return nil
	case from.IsVector() && (to.IsVector() || from.LaneCount() == 1) && c.convertsLaxly(from, to):
		return diag.IncompatibleVectors
	}
	return diag.IncompatibleTypes
}

// pointerComplaint is assignmentComplaint for pointers to from and to.
func (c *Checker) pointerComplaint(from, to types.Type) diag.Kind {
	if !c.target.Contains(to.Space(), from.Space()) {
		return diag.ChangesAddressSpace
	}
	var lost diag.Kind
	if !to.Quals().Covers(from.Quals()) {
		lost = diag.DiscardsQualifiers
	}
	switch {
	case from.IsVoid() && to.IsFunc(), to.IsVoid() && from.IsFunc():
		return diag.VoidAndFunctionPointer
	case from.IsVoid() || to.IsVoid() || c.compatible(from.Unqualified(), to.Unqualified()):
		return lost
	case from.IsInteger() && from.Underlying().Basic().Unsigned() == to.Underlying().Basic().Unsigned():
		if lost != nil {
			return lost
		}
		return diag.PointerSign
	case from.IsFunc() && to.IsFunc():
		return diag.IncompatibleFunctionPointers
	}
	return nestedPointerComplaint(from, to)
}

func nestedPointerComplaint(from, to types.Type) diag.Kind {
	for from.IsPointer() && to.IsPointer() {
		if from, to = from.Elem(), to.Elem(); from.Space() != to.Space() {
			return diag.ChangesNestedAddressSpace
		}
		if !from.IsPointer() && types.SameUnqualified(from, to) {
			return diag.DiscardsNestedQualifiers
		}
	}
	return diag.IncompatiblePointers
}

// openCLInitializer makes a sampler from a constant, or an event or a queue from
// zero. It returns nil for any other initialisation.
func (c *Checker) openCLInitializer(e ast.Expr, t types.Type, what initKind) ast.Expr {
	b := t.Basic()
	avc := types.As[*types.MotionEstimation](t)
	takesZero := b == types.Event || b == types.Queue || avc != nil && !strings.HasPrefix(avc.Role, "mce") && c.hasExtension(motionEstimation)
	if what == assigning || b != types.Sampler && !takesZero {
		return nil
	}
	n, isConstant := c.integerConstant(e)
	switch {
	case b != types.Sampler && isConstant && n.Sign() == 0:
		return c.implicitCast(e, ast.ZeroToOpaque, t.Desugar().Unqualified())
	case b != types.Sampler:
		return nil
	case e.Type().Basic() == types.Sampler:
		return c.samplerValue(e, what)
	case !isConstant:
		return nil
	case what != passing && c.layouts.Bits(e.Type()) != 32:
		return c.reject(e, diag.SamplerInitializerWidth, e.Type())
	case what != passing:
		c.checkSamplerBits(e, n.Bits())
	}
	return c.implicitCast(c.rvalue(e), ast.IntToSampler, b.Type())
}

// samplerValue reads a sampler. One at program scope has no storage: an argument is made from its initialiser.
func (c *Checker) samplerValue(e ast.Expr, what initKind) ast.Expr {
	if v := namedVar(e); v != nil && what == passing && !v.IsAutomatic() {
		if made, ok := v.Init.(*ast.Cast); ok && made.Kind == ast.IntToSampler {
			return made
		}
	}
	return c.rvalue(e)
}

func (c *Checker) checkSamplerBits(e ast.Expr, bits int64) {
	addressing, filter := bits>>1&7, bits>>4&3
	if filter != 1 && filter != 2 && !c.hasExtension(motionEstimation) {
		c.reject(e, diag.SamplerInitializerBits, "Filter Mode")
	}
	if addressing > 4 {
		c.reject(e, diag.SamplerInitializerBits, "Addressing Mode")
	}
}
