package sema

import (
	"golit/compiler/ast"
	"golit/compiler/lang"
	"golit/compiler/source"
	"golit/compiler/types"
)

// A sequenceKind is the form of an implicit conversion sequence, from best to worst.
type sequenceKind uint8

const (
	ignoredSequence sequenceKind = iota // the object of a static member function
	standardSequence
	userSequence
	ellipsisSequence
	badSequence
)

// A mismatch says why there is no conversion, where a note tells the reasons apart.
type mismatch uint8

const (
	noConversion mismatch = iota
	wantsLValue
	wantsRValue
)

// A sequence is an implicit conversion sequence: how well an argument suits a parameter.
type sequence struct {
	kind               sequenceKind
	standardConversion           // after the user's conversion, if there is one
	user               *ast.Func // nil for an aggregate or an ambiguous conversion

	// For a badSequence.
	why      mismatch
	argument ast.Expr
	param    types.Type
}

func badConversion(e ast.Expr, to types.Type, why mismatch) sequence {
	return sequence{kind: badSequence, why: why, argument: e, param: to}
}

// standIn returns an expression that has only a type, which may be a reference.
func standIn(pos source.Pos, t types.Type) ast.Expr {
	info := ast.ExprInfo{Range: source.Range{Begin: pos, End: pos}, Pos: pos, Typ: t.NonReference()}
	if ref := types.As[*types.Reference](t); ref != nil {
		info.Category = ast.LValue
		if ref.RValue && !ref.Elem.IsFunc() {
			info.Category = ast.XValue
		}
	}
	return &ast.CheckedOnly{ExprInfo: info, What: "an unevaluated operand"}
}

// trySequence finds how e converts implicitly to t. users allows constructors and conversion functions.
func (c *Checker) trySequence(e ast.Expr, t types.Type, users bool) sequence {
	if list, ok := e.(*bracedList); ok {
		return c.tryListSequence(list, t, users)
	}
	if t.IsReference() {
		return c.tryReferenceSequence(e, t, users)
	}
	if s, ok := c.tryStandard(e, t, false); ok {
		return sequence{kind: standardSequence, standardConversion: s}
	}
	from := e.Type()
	if !c.lang.IsCXX() || !from.IsRecord() && !t.IsRecord() {
		return badConversion(e, t, noConversion)
	}
	if same := types.SameUnqualified(from, t); same || c.derivesFrom(from, t) {
		s := standardConversion{from: from, middle: t, to: t}
		if !same {
			s.step = derivedToBaseStep
		}
		return sequence{kind: standardSequence, standardConversion: s}
	}
	if !users {
		return badConversion(e, t, noConversion)
	}
	return c.userSequence(c.userConversions(e, t, false), e, t)
}

// userSequence turns the outcome of a search for a user-defined conversion into a sequence.
func (c *Checker) userSequence(set *candidateSet, e ast.Expr, t types.Type) sequence {
	switch best, outcome := c.bestCandidate(set); {
	case outcome == noneViable:
		return badConversion(e, t, noConversion)
	case outcome == ambiguous:
		return sequence{kind: userSequence, standardConversion: identityConversion(t)}
	case best.fn.Kind == ast.Conversion:
		return sequence{kind: userSequence, standardConversion: best.result, user: best.fn}
	default:
		return sequence{kind: userSequence, standardConversion: identityConversion(t), user: best.fn}
	}
}

// A relation says how the type that a reference refers to stands to that of its initialiser.
type relation uint8

const (
	unrelated           relation = iota
	referenceRelated             // the same class or a base, but qualifiers would be lost
	referenceCompatible          // it can bind directly
)

func (c *Checker) relate(referent, from types.Type) relation {
	switch {
	case dropsNoExcept(from, referent):
		return referenceCompatible
	case types.SameUnqualified(referent, from), c.derivesFrom(from, referent):
	case referent.Quals().Const && c.addsQualifiers(from, referent, false) && from.Elem().Space() == referent.Elem().Space():
	default:
		return unrelated
	}
	if referent.IsFunc() || c.includesQualifiers(referent.Quals(), from.Quals()) {
		return referenceCompatible
	}
	return referenceRelated
}

// objectType returns the type of e as an object: in OpenCL a temporary lives in the private space.
func (c *Checker) objectType(e ast.Expr) types.Type {
	if t := e.Type(); !c.lang.IsOpenCL() || t.Space() != lang.Default || t.IsFunc() {
		return t
	}
	return e.Type().InSpace(lang.Private)
}

// bindsTemporaries reports whether a reference can bind to an rvalue.
func bindsTemporaries(ref *types.Reference) bool {
	q := ref.Elem.Quals()
	return ref.RValue || q.Const && !q.Volatile
}

func (c *Checker) tryReferenceSequence(e ast.Expr, t types.Type, users bool) sequence {
	ref := types.As[*types.Reference](t)
	if f := c.addressFor(e, t); f != nil && ref.Elem.IsFunc() {
		e = standIn(e.Info().Pos, referenceTo(f.Type))
	}
	from, lvalue := c.objectType(e), e.Info().Category == ast.LValue
	rel := c.relate(ref.Elem, from)
	switch {
	case rel == referenceCompatible && (lvalue && !ref.RValue || from.IsFunc()):
		return directBinding(e, ref)
	case rel == unrelated && from.IsRecord() && users && !ref.RValue:
		if s := c.userSequence(c.lvalueConversions(e, t, false), e, t); s.kind != badSequence {
			return s
		}
	}
	switch {
	case !bindsTemporaries(ref) && !lvalue && rel == referenceCompatible:
		return badConversion(e, t, wantsLValue)
	case !bindsTemporaries(ref), rel == referenceRelated, !users && rel == unrelated && (from.IsRecord() || ref.Elem.IsRecord()):
		return badConversion(e, t, noConversion)
	case rel == referenceCompatible && lvalue:
		return badConversion(e, t, wantsRValue)
	case rel == referenceCompatible:
		return directBinding(e, ref)
	}
	s := c.trySequence(e, ref.Elem, users)
	if s.kind == userSequence && s.user != nil && ref.RValue && isLValueReference(s.user.Signature().Result) && s.step == identityStep {
		return badConversion(e, t, noConversion)
	}
	s.binds, s.rvalueRef, s.toRValue = true, ref.RValue, true
	return s
}

func directBinding(e ast.Expr, ref *types.Reference) sequence {
	s := standardConversion{from: e.Type(), middle: ref.Elem, to: ref.Elem, binds: true, direct: true,
		rvalueRef: ref.RValue, toRValue: e.Info().Category != ast.LValue}
	if ref.Elem.IsRecord() && !types.SameUnqualified(ref.Elem, e.Type()) {
		s.step = derivedToBaseStep
	}
	return sequence{kind: standardSequence, standardConversion: s}
}

func referenceTo(t types.Type) types.Type { return types.Of(&types.Reference{Elem: t}) }

func rvalueReferenceTo(t types.Type) types.Type {
	return types.Of(&types.Reference{Elem: t, RValue: true})
}

func isLValueReference(t types.Type) bool {
	ref := types.As[*types.Reference](t)
	return ref != nil && !ref.RValue
}

// tryObjectSequence finds how an object suits the implicit parameter of a member function of class.
func (c *Checker) tryObjectSequence(object ast.Expr, f *ast.Func, class *types.Record) sequence {
	sig := f.Signature()
	param := types.Of(class).With(sig.This)
	if f.Kind == ast.Destructor {
		param = param.With(types.Quals{Const: true, Volatile: true})
	}
	from, lvalue := object.Type(), object.Info().Category == ast.LValue
	switch {
	case !param.Quals().Covers(from.Quals()), from.Space() != lang.Default && !c.target.Contains(param.Space(), from.Space()):
		return badConversion(object, param, noConversion)
	case !types.SameUnqualified(from, param) && !c.derivesFrom(from, param):
		return badConversion(object, param, noConversion)
	case sig.Ref == types.LValueRef && !lvalue && (!sig.This.Const || sig.This.Volatile):
		return badConversion(object, param, wantsLValue)
	case sig.Ref == types.RValueRef && lvalue:
		return badConversion(object, param, wantsRValue)
	}
	s := directBinding(object, &types.Reference{Elem: param, RValue: sig.Ref == types.RValueRef})
	s.plainThisParam = sig.Ref == types.NoRef
	return s
}

func (c *Checker) tryListSequence(list *bracedList, t types.Type, users bool) sequence {
	elems, plain := c.listElements(list)
	if ref := types.As[*types.Reference](t); ref != nil {
		return c.tryListBinding(list, ref, users)
	}
	c.refuseInitializerList(list.Pos, t)
	fits := sequence{kind: userSequence, standardConversion: identityConversion(t)}
	single := plain && len(elems) == 1
	switch {
	case !c.complete(list.Pos, t) && !t.IsArray():
	case single && t.IsRecord() && c.relate(t, elems[0].Type()) != unrelated:
		return c.trySequence(elems[0], t, users)
	case t.IsRecord() && !c.isAggregate(t):
		if plain && users {
			return c.userSequence(c.constructorCandidates(list.Pos, t, elems, listConstruction), list, t)
		}
	case t.IsRecord() || t.IsArray() || t.IsVector():
		if !t.IsRecord() {
			fits.kind = standardSequence
		}
		if c.succeeds(func() { c.initList(t, list.list) }) {
			return fits
		}
	case single:
		return c.trySequence(elems[0], t, users)
	case len(elems) == 0:
		fits.kind = standardSequence
		return fits
	}
	return badConversion(list, t, noConversion)
}

func (c *Checker) tryListBinding(list *bracedList, ref *types.Reference, users bool) sequence {
	if elems, plain := c.listElements(list); plain && len(elems) == 1 && c.relate(ref.Elem, elems[0].Type()) != unrelated {
		return c.trySequence(elems[0], types.Of(ref), users)
	}
	s := c.tryListSequence(list, ref.Elem, users)
	if s.kind != badSequence && !bindsTemporaries(ref) {
		return badConversion(list, types.Of(ref), wantsLValue)
	}
	s.binds, s.rvalueRef, s.toRValue = true, ref.RValue, true
	return s
}

// succeeds runs a check as a trial: it reports nothing and uses nothing.
func (c *Checker) succeeds(check func()) bool {
	saved := c.unevaluated
	c.unevaluated = true
	_, failed := c.diags.Capture(check)
	c.unevaluated = saved
	return !failed
}
