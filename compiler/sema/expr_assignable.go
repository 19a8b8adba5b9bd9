package sema

import (
	"slices"
	"strings"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/lang"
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
	initializingElement // of an array or a vector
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
	c.warnChangedValue(converted)
	if c.global == nil || !c.global.Constexpr {
		c.warnOverflow(converted)
	}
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
	case from.IsVector() && (to.IsVector() || laneCount(from) == 1) && c.convertsLaxly(from, to):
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

// modifiable reports whether e can be assigned to, and if not says why at pos.
func (c *Checker) modifiable(pos source.Pos, e ast.Expr) bool {
	t, r := e.Type(), e.Info().Range
	swizzle, _ := ast.Unparen(e).(*ast.Swizzle)
	cast, _ := ast.Unparen(e).(*ast.Cast)
	switch {
	case c.propertyOf(e) != nil:
		c.reject(e, diag.PropertyHasNoSetter, c.propertyOf(e))
	case swizzle != nil && repeatsLane(swizzle.Lanes):
		c.report(pos, diag.AssignToRepeatedLanes, r)
	case !isGLValue(e) && cast != nil && cast.Explicit && isGLValue(ast.Bare(cast.X)):
		c.report(e.Info().Pos, diag.AssignToCast, r)
	case t.IsFunc():
		c.report(pos, diag.AssignToFunction, t, r)
	case e.Info().Category != ast.LValue:
		c.report(pos, diag.NotAssignable, r)
	case c.isCapturedByBlock(e):
		c.report(pos, diag.AssignToBlockCapture, r)
	case t.Quals().Const:
		c.rejectConstTarget(pos, e)
	case t.Space() == lang.Constant:
		c.report(pos, diag.AssignToReadOnly, r)
	case t.IsArray():
		c.report(pos, diag.AssignToArray, t, r)
	case !c.requireComplete(pos, t, diag.AssignToIncomplete, t):
	default:
		return !t.IsRecord() || c.lacksConstFields(pos, e)
	}
	return false
}

// rejectConstTarget names each declaration that makes an assigned lvalue const.
func (c *Checker) rejectConstTarget(pos source.Pos, e ast.Expr) {
	reported := false
	first := func(kind diag.Kind, args ...any) {
		if !reported {
			c.report(pos, kind, append(args, e.Info().Range)...)
		}
		reported = true
	}
	x, arrow := ast.Bare(e), false
	isConst := func(t types.Type) bool {
		if t = t.NonReference(); arrow && t.IsPointer() {
			t = t.Elem()
		}
		return t.Quals().Const
	}
	for inner := x; inner != nil; {
		x, inner = ast.Bare(inner), nil
		switch x := x.(type) {
		case *ast.Member:
			if x.Field.Record().Lambda != nil {
				first(diag.AssignToLambdaCapture)
				return
			}
			if isConst(x.Field.Type) {
				first(diag.AssignToConstMember, diag.Name(x.Field.Name), x.Field.Type)
				c.report(x.Field.Pos, diag.ConstMemberHere, diag.Name(x.Field.Name))
			}
			inner, arrow = x.X, x.Arrow
		case *ast.Index:
			inner, arrow = x.X, false
		case *ast.Swizzle:
			inner, arrow = x.X, false
		}
	}
	switch x := x.(type) {
	case *ast.Ref:
		if d := x.Decl.Common(); isConst(d.Type) {
			first(diag.AssignToConstVariable, diag.Name(d.Name), d.Type)
			c.report(d.Pos, diag.ConstVariableHere, diag.Name(d.Name))
		}
	case *ast.Call:
		if f := x.Callee(); f != nil && isConst(f.Signature().Result) {
			first(diag.AssignToConstResult, diag.Name(f.Name))
			c.report(f.Pos, diag.ConstResultHere, diag.Name(f.Name), f.Signature().Result)
		}
	case *ast.This:
		if c.fn != nil && x.Typ.Elem().Quals().Const {
			first(diag.AssignInConstMethod, diag.Name(c.fn.decl.Name))
			c.report(c.fn.decl.Pos, diag.ConstMethodHere, c.fn.decl)
		}
	}
	first(diag.AssignToReadOnly)
}

// lacksConstFields reports whether a record can be assigned to as a whole, and if not says why.
func (c *Checker) lacksConstFields(pos source.Pos, e ast.Expr) bool {
	kind, name := 2, ""
	switch x := ast.Unparen(e).(type) {
	case *ast.Ref:
		kind, name = 0, x.Decl.Naming().Name
	case *ast.Member:
		kind, name = 1, x.Field.Name
	}
	ok := true
	records := []*types.Record{types.As[*types.Record](e.Type())}
	for i := 0; i < len(records); i++ {
		for _, f := range records[i].Fields {
			if f.Type.Quals().Const {
				if ok {
					c.report(pos, diag.AssignToConstFields, kind, diag.Name(name), i > 0, diag.Name(f.Name))
				}
				ok = false
				c.report(f.Pos, diag.ConstFieldHere, i > 0, diag.Name(f.Name))
			}
			if inner := types.As[*types.Record](f.Type); inner != nil && !slices.Contains(records, inner) {
				records = append(records, inner)
			}
		}
	}
	return ok
}
