package sema

import (
	"cmp"
	"math/bits"
	"strings"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/types"
)

// bindReference returns the glvalue that a reference initialised with e refers to.
func (c *Checker) bindReference(in initialization, e ast.Expr) ast.Expr {
	ref := types.As[*types.Reference](in.t)
	if list, ok := e.(*bracedList); ok {
		return c.bindToList(in, list)
	}
	if named, ok := ast.Unparen(e).(*overloadSet); ok && ref.Elem.IsFunc() {
		f := c.addressFor(e, in.t)
		if f == nil {
			c.reportNoAddress(named, in.t)
			return in.fails()
		}
		if e = c.nameChosen(e, f); invalid(e) {
			return e
		}
	}
	from, lvalue := c.objectType(e), e.Info().Category == ast.LValue
	rel := c.relate(ref.Elem, from)
	if rel == unrelated && from.IsRecord() && !ref.RValue {
		if best, how := c.bestCandidate(c.lvalueConversions(e, in.t, in.direct)); how == resolved {
			return c.initializeFrom(in, c.callConversion(e, best.fn))
		}
	}
	switch {
	case from.IsFunc() && rel == referenceCompatible:
		return e
	case rel == referenceCompatible && addressObstacle(e) == "" && (lvalue && !ref.RValue || !lvalue && bindsTemporaries(ref)):
		return c.viewAs(c.materialize(c.addressed(e)), ref.Elem)
	case bindsTemporaries(ref) && (rel == unrelated || rel == referenceCompatible && !ref.RValue):
		return c.bindToTemporary(in, e)
	}
	c.reportBadBinding(in, e, rel)
	return bad(e.Info().Range)
}

// bindToTemporary converts e to what a reference refers to, and binds to the result.
func (c *Checker) bindToTemporary(in initialization, e ast.Expr) ast.Expr {
	referent := in.t.Elem()
	if space := referent.Space(); space != lang.Default && !c.target.Contains(space, lang.Private) {
		c.report(in.pos, diag.TemporaryInAddressSpace, in.t, e.Info().Range)
		return in.fails()
	}
	temporary := initialization{pos: in.pos, t: referent.InSpace(lang.Default), what: initializingTemporary, direct: in.direct && isBracedList(e)}
	if from := e.Type(); !isBracedList(e) && !from.IsRecord() && !referent.IsRecord() && c.trySequence(e, temporary.t, false).kind == badSequence {
		c.report(in.pos, diag.CannotBindReference, referent, e.Info().Category == ast.LValue, from, e.Info().Range)
		return in.fails()
	}
	if e = c.initializeFrom(temporary, e); invalid(e) {
		return e
	}
	c.warnChangedValue(e)
	return c.viewAs(c.materialize(e), referent)
}

func (c *Checker) bindToList(in initialization, list *bracedList) ast.Expr {
	ref := types.As[*types.Reference](in.t)
	if elems, plain := c.listElements(list); plain && len(elems) == 1 && c.relate(ref.Elem, elems[0].Type()) != unrelated && (isGLValue(elems[0]) || bindsTemporaries(ref)) {
		return c.initializeFrom(in, elems[0])
	}
	if !bindsTemporaries(ref) {
		c.report(in.pos, diag.ReferenceToList, ref.Elem.Quals().Const, ref.Elem, list.Range)
		return in.fails()
	}
	return c.bindToTemporary(in, list)
}

func (c *Checker) reportBadBinding(in initialization, e ast.Expr, rel relation) {
	ref, info := types.As[*types.Reference](in.t), e.Info()
	from, to := c.objectType(e).Quals(), ref.Elem.Quals()
	lvalue := info.Category == ast.LValue
	switch {
	case rel == referenceRelated && (lvalue || bindsTemporaries(ref)) && !c.target.Contains(to.Space, from.Space):
		c.report(in.pos, diag.BindingChangesSpace, ref.Elem, info.Typ, info.Range)
	case rel == referenceRelated && (lvalue || bindsTemporaries(ref)):
		lost := qualifierMask(from) &^ qualifierMask(to)
		c.report(in.pos, diag.BindingDropsQualifiers, ref.Elem, info.Typ, qualifierWords(lost), bits.OnesCount(uint(lost)), info.Range)
	case ref.RValue:
		c.report(in.pos, diag.RValueReferenceToLValue, ref.Elem, info.Typ, info.Range)
	case !lvalue:
		c.report(in.pos, diag.ReferenceToTemporary, to.Const, ref.Elem, info.Typ, info.Range)
	case rel == unrelated:
		c.report(in.pos, diag.ReferenceToUnrelated, to.Const, ref.Elem, info.Typ, info.Range)
	default:
		c.report(in.pos, diag.ReferenceToPart, to.Const, addressObstacle(e), info.Range)
		if member, ok := ast.Unparen(e).(*ast.Member); ok {
			c.report(member.Field.Pos, diag.BitFieldHere)
		}
	}
}

func qualifierWords(mask int) string {
	var words []string
	for _, bit := range [...]int{0, 2, 1} {
		if mask&(1<<bit) != 0 {
			words = append(words, [...]string{"const", "restrict", "volatile"}[bit])
		}
	}
	return strings.Join(words, " ")
}

// addressObstacle says what kind of lvalue without an address e is, or returns "".
func addressObstacle(e ast.Expr) string {
	if e.Info().Category == ast.RValue {
		return ""
	}
	switch e := ast.Unparen(e).(type) {
	case *ast.Member:
		if e.Field.BitField {
			return "bit-field '" + e.Field.Name + "'"
		}
	case *ast.Conditional:
		return cmp.Or(addressObstacle(e.Then), addressObstacle(e.Else))
	case *ast.Swizzle:
		return "vector element"
	case *ast.Index:
		if e.X.Type().IsVector() {
			return "vector element"
		}
	}
	return ""
}

func glvalueCast(e ast.Expr, kind ast.CastKind, t types.Type, category ast.Category) *ast.Cast {
	info := *e.Info()
	info.Typ, info.Category = t, category
	return &ast.Cast{ExprInfo: info, Kind: kind, X: e}
}

// viewAs sees a glvalue as one of a base class, with more qualifiers, or in a wider address space.
func (c *Checker) viewAs(e ast.Expr, t types.Type) ast.Expr {
	if record := types.As[*types.Record](t); record != nil {
		e = c.toBase(e, record)
	}
	switch {
	case invalid(e) || types.Same(e.Type(), t):
		return e
	case e.Type().Space() != t.Space():
		return glvalueCast(e, ast.AddrSpaceCast, t, e.Info().Category)
	}
	return glvalueCast(e, ast.NoOp, t, e.Info().Category)
}

// materialize gives an rvalue an address.
func (c *Checker) materialize(e ast.Expr) ast.Expr {
	info := *e.Info()
	if info.Category != ast.RValue || invalid(e) {
		return e
	}
	info.Typ, info.Category = c.objectType(e), ast.XValue
	return &ast.Materialize{ExprInfo: info, X: e}
}

// bindTemporary arranges for an rvalue of class type to be destroyed when its full expression ends.
func (c *Checker) bindTemporary(e ast.Expr) ast.Expr {
	if !c.lang.IsCXX() || e.Info().Category != ast.RValue || !e.Type().Innermost().IsRecord() || !e.Type().IsComplete() {
		return e
	}
	e = unbound(e)
	if destructor := c.destructorFor(e.Info().Pos, e.Type(), "temporary"); destructor != nil {
		return &ast.Temporary{ExprInfo: *e.Info(), X: e, Destructor: destructor}
	}
	return e
}

// unbound undoes bindTemporary, for an rvalue that becomes some other object.
func unbound(e ast.Expr) ast.Expr {
	switch x := e.(type) {
	case *ast.Temporary:
		return x.X
	case *ast.Paren:
		x.X = unbound(x.X)
	case *ast.Cast:
		if x.Kind == ast.NoOp {
			x.X = unbound(x.X)
		}
	case *ast.Binary:
		if x.Op == "," {
			x.Y = unbound(x.Y)
		}
	}
	return e
}

// extendLifetime ties the temporaries that a variable's initialiser binds references to, to that variable.
func extendLifetime(v *ast.Var, e ast.Expr) {
	switch e := e.(type) {
	case *ast.Materialize:
		e.ExtendedBy = v
		extendLifetime(v, e.X)
	case *ast.Paren:
		extendLifetime(v, e.X)
	case *ast.Temporary:
		extendLifetime(v, e.X)
	case *ast.Cast:
		if e.Category != ast.RValue {
			extendLifetime(v, e.X)
		}
	case *ast.Member:
		if !e.Arrow && !e.Field.Type.IsReference() {
			extendLifetime(v, e.X)
		}
	case *ast.InitList:
		for _, elem := range e.Elems {
			extendLifetime(v, elem)
		}
	}
}
