package sema

import (
	"cmp"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/source"
	"golit/compiler/types"
)

// The words for the casts that have no keyword.
const (
	cStyleCast     = "C-style cast"
	functionalCast = "functional-style cast"
)

// A castCheck is one cast being checked. Each attempt returns the result, or
// nil if it does not apply, and may then leave a better reason in complaint.
type castCheck struct {
	*Checker
	r         source.Range
	name      string
	t         types.Type
	x         ast.Expr
	anyStyle  bool // a C-style or functional cast
	complaint diag.Error
}

// cxxCast checks a cast in C++; keyword is "" for (T)x, or "static_cast" and so on.
func (c *Checker) cxxCast(r source.Range, keyword string, t types.Type, x ast.Expr) ast.Expr {
	if !t.Valid() || invalid(x) {
		return bad(r)
	}
	k := &castCheck{Checker: c, r: r, name: cmp.Or(keyword, cStyleCast), t: t, x: x, complaint: diag.CastNotAllowed}
	k.anyStyle = k.name == cStyleCast || k.name == functionalCast
	if c.addressFor(x, t) == nil {
		if k.x = c.resolveSet(x); invalid(k.x) {
			return bad(r)
		}
	}
	for _, attempt := range k.attempts() {
		if e := attempt(); e != nil {
			return k.finish(e)
		}
	}
	k.complain()
	return bad(r)
}

func (k *castCheck) attempts() []func() ast.Expr {
	switch k.name {
	case "static_cast":
		return []func() ast.Expr{k.static}
	case "const_cast":
		return []func() ast.Expr{k.constness}
	case "reinterpret_cast":
		return []func() ast.Expr{k.reinterpret}
	case "addrspace_cast":
		return []func() ast.Expr{k.addressSpace}
	case "dynamic_cast":
		return []func() ast.Expr{k.dynamic}
	}
	return []func() ast.Expr{k.constness, k.addressSpace, k.static, k.reinterpret}
}

// finish gives the result the range of the cast, and marks it as written.
func (k *castCheck) finish(e ast.Expr) ast.Expr {
	if invalid(e) {
		return bad(k.r)
	}
	info := standIn(k.r.Begin, k.t).Info()
	if info.Range = k.r; !k.t.IsReference() {
		info.Typ = k.t.Unqualified()
	}
	cast, ok := e.(*ast.Cast)
	if !ok || e == k.x || cast.Kind == ast.Load || cast.Kind == ast.ArrayDecay || cast.Kind == ast.FunctionDecay {
		cast = &ast.Cast{Kind: ast.NoOp, X: e}
	}
	cast.ExprInfo, cast.Explicit = *info, true
	return cast
}

func (k *castCheck) complain() {
	from := k.x.Type()
	if !k.t.IsReference() && k.name != "addrspace_cast" {
		from = decayedType(from)
	}
	if k.complaint == diag.CastNotAllowed && k.name != "reinterpret_cast" && k.name != "const_cast" && from.IsRecord() && !k.t.IsReference() {
		set := k.userConversions(k.x, k.t, true)
		if len(set.list) > 0 {
			k.overloadError(set, noneViable, func() { k.report(k.r.Begin, diag.NoMatchingCast, false, k.name, from, k.t, k.r) })
			return
		}
		k.complaint = diag.CastWithoutOperator
	}
	k.report(k.r.Begin, k.complaint, k.name, from, k.t, k.r)
}

// pointers returns the operand's type and the target as pointers, for a cast to a pointer or a reference.
func (k *castCheck) pointers() (from, to types.Type, ok bool) {
	if k.t.IsReference() {
		return types.PointerTo(k.x.Type()), types.PointerTo(k.t.Elem()), k.x.Info().Category != ast.RValue
	}
	from = decayedType(k.x.Type())
	return from, k.t, from.IsPointer() && k.t.IsPointer()
}

// repoint changes the type of a pointer or a glvalue, and nothing else but its address space.
func (k *castCheck) repoint() ast.Expr {
	if !k.t.IsReference() {
		return k.scalarCast(k.rvalue(k.x), k.t.Unqualified())
	}
	kind, referent := ast.LValueBitCast, k.t.Elem()
	switch {
	case k.x.Type().Space() != referent.Space():
		kind = ast.AddrSpaceCast
	case types.SameUnqualified(k.x.Type(), referent):
		kind = ast.NoOp
	}
	return glvalueCast(k.x, kind, referent, ast.LValue)
}

func (k *castCheck) constness() ast.Expr {
	from, to, ok := k.pointers()
	switch {
	case !k.t.IsPointer() && !k.t.IsReference() && !k.anyStyle:
		k.complaint = diag.ConstCastToValue
	case isLValueReference(k.t) && k.x.Info().Category != ast.LValue:
		k.complaint = diag.CastFromRValue
	case ok && from.Elem().Space() == to.Elem().Space() && !to.Elem().IsFunc() && k.addsQualifiers(from, to, true) && addressObstacle(k.x) == "":
		return k.repoint()
	}
	return nil
}

func (k *castCheck) dynamic() ast.Expr {
	from, to, ok := k.pointers()
	switch {
	case k.lang.IsOpenCL():
		return k.rejectAt(k.r, k.r.Begin, diag.OpenCLDynamicCast)
	case !k.t.IsPointer() && !k.t.IsReference():
		k.complaint = diag.DynamicCastToValue
		return nil
	case !ok || !from.Elem().IsRecord() || k.relate(to.Elem(), from.Elem()) != referenceCompatible:
		k.diags.NotImplemented(k.r.Begin, "dynamic_cast")
	}
	return k.implicit()
}

func (k *castCheck) addressSpace() ast.Expr {
	from, to, ok := k.pointers()
	if !ok || k.t.IsReference() || !k.lang.IsOpenCL() {
		return nil
	}
	from, to = from.Elem(), to.Elem()
	if !k.target.Contains(from.Space(), to.Space()) && !k.target.Contains(to.Space(), from.Space()) {
		k.complaint = diag.CastMismatchedSpaces
		k.complain()
		return bad(k.r)
	}
	if !types.Same(from.InSpace(lang.Default), to.InSpace(lang.Default)) {
		return nil
	}
	return k.repoint()
}

func (k *castCheck) static() ast.Expr {
	x, t := k.x, k.t
	if t.IsVoid() {
		return k.implicitCast(k.ignored(k.resolveSet(x)), ast.ToVoid, t.Unqualified())
	}
	if e := k.downcast(); e != nil {
		return e
	}
	if ref := types.As[*types.Reference](t); ref != nil && ref.RValue && x.Info().Category == ast.LValue &&
		k.relate(ref.Elem, x.Type()) == referenceCompatible && addressObstacle(x) == "" {
		return k.viewAs(x, ref.Elem)
	}
	if e := k.implicit(); e != nil {
		return e
	}
	from := decayedType(x.Type())
	isNumber := func(t types.Type) bool { return t.IsInteger() || t.IsFloat() || types.Is[*types.Enum](t) }
	switch {
	case isNumber(from) && isNumber(t):
		return k.scalarCast(k.rvalue(x), t.Unqualified())
	case from.IsPointer() && from.Elem().IsVoid() && t.IsPointer() && !t.Elem().IsFunc():
		if k.anyStyle || t.Elem().Quals().Covers(from.Elem().Quals()) {
			return k.repoint()
		}
		k.complaint = diag.CastAwayQualifiers
	case from.IsPointer() && t.IsPointer() && from.Elem().IsRecord() && t.Elem().IsRecord() && k.relate(t.Elem(), from.Elem()) == unrelated && !k.derivesFrom(t.Elem(), from.Elem()):
		k.complaint = diag.CastUnrelatedClasses
	case t.IsPointer() && !from.IsPointer() && !from.IsRecord():
		k.complaint = diag.CastToPointer
	}
	return nil
}

// implicit casts as a direct initialisation would.
func (k *castCheck) implicit() ast.Expr {
	in := initialization{pos: k.r.Begin, t: k.t, what: initializingTemporary, direct: true, cast: k.name}
	switch from := k.x.Type(); {
	case k.t.IsRecord():
	case k.t.IsReference():
		if k.trySequence(k.x, k.t, true).kind == badSequence && (k.anyStyle || !bindsTemporaries(types.As[*types.Reference](k.t))) {
			return nil
		}
	case from.IsRecord():
		if len(k.contenders(k.userConversions(k.x, k.t, true))) == 0 {
			return nil
		}
	case !k.t.IsBool() || from.Basic() != types.NullPtr:
		s, ok := k.tryStandard(k.x, k.t, k.anyStyle)
		if !ok {
			return nil
		}
		s.writableString = s.writableString && !k.anyStyle
		return k.applyStandard(k.x, s, k.t)
	}
	return k.initializeFrom(in, k.x)
}

func (k *castCheck) downcast() ast.Expr {
	from, to, ok := k.pointers()
	if !ok || !k.derivesFrom(to.Elem(), from.Elem()) {
		return nil
	}
	if !k.anyStyle && !to.Elem().Quals().Covers(from.Elem().Quals()) {
		k.complaint = diag.CastAwayQualifiers
		return nil
	}
	path := k.checkedBasePath(k.r.Begin, types.As[*types.Record](to.Elem()), types.As[*types.Record](from.Elem()), !k.anyStyle)
	if path == nil {
		return bad(k.r)
	}
	x := k.x
	if !k.t.IsReference() {
		x = k.rvalue(x)
	}
	cast := glvalueCast(x, ast.BaseToDerived, k.t, x.Info().Category)
	cast.Path = path
	return cast
}

func (k *castCheck) reinterpret() ast.Expr {
	if f := k.addressFor(k.x, k.t); f != nil {
		k.x = k.nameChosen(k.x, f)
	}
	if from, to, ok := k.pointers(); ok {
		return k.reinterpretPointer(from, to)
	}
	from, t := decayedType(k.x.Type()), k.t
	isInteger := func(t types.Type) bool { return t.IsInteger() && !types.Is[*types.Enum](t) }
	switch {
	case t.IsReference():
		k.complaint = diag.CastFromRValue
	case from.IsVector() || t.IsVector():
		return k.reinterpretVector(from)
	case (from.IsPointer() || from.Basic() == types.NullPtr) && isInteger(t):
		if k.layouts.Size(t) >= k.layouts.Size(from) {
			return k.scalarCast(k.rvalue(k.x), t.Unqualified())
		}
		k.complaint = diag.CastLosesPointerBits
	case t.IsPointer() && from.Underlying().IsInteger():
		return k.implicitCast(k.rvalue(k.x), ast.IntToPointer, t.Unqualified())
	case types.SameUnqualified(from, t) && (from.Underlying().IsInteger() || from.Opaque() != lang.NotOpaque):
		return k.rvalue(k.x)
	}
	return nil
}

func (k *castCheck) reinterpretPointer(from, to types.Type) ast.Expr {
	source, target := from.Elem().Space(), to.Elem().Space()
	switch {
	case addressObstacle(k.x) != "" && k.t.IsReference():
	case !k.anyStyle && castsAwayQualifiers(from, to):
		k.complaint = diag.CastAwayQualifiers
	case !k.anyStyle && !k.target.Contains(target, source):
	default:
		if k.lang.IsOpenCL() && pointee(from.Elem()).Space() != pointee(to.Elem()).Space() && from.Elem().IsPointer() && to.Elem().IsPointer() {
			k.report(k.r.Begin, diag.CastChangesNestedSpace, k.name, from, to, k.r)
		}
		return k.repoint()
	}
	return nil
}

func castsAwayQualifiers(from, to types.Type) bool {
	for from.IsPointer() && to.IsPointer() {
		if from, to = from.Elem(), to.Elem(); !to.Quals().Covers(from.Quals()) {
			return true
		}
	}
	return false
}

func (k *castCheck) reinterpretVector(from types.Type) ast.Expr {
	switch t := k.t; {
	case !(from.IsVector() || from.IsInteger()) || !(t.IsVector() || t.IsInteger()):
	case k.sameVectorBits(from, t):
		return k.implicitCast(k.rvalue(k.x), ast.BitCast, t.Unqualified())
	case !t.IsVector():
		k.complaint = diag.CastVectorToScalar
	case !from.IsVector():
		k.complaint = diag.CastScalarToVector
	default:
		k.complaint = diag.CastVectorToVector
	}
	return nil
}
