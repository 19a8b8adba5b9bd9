package sema

import (
	"slices"

	"golit/compiler/ast"
	"golit/compiler/consteval"
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/source"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

// callOverloaded picks from an overload set, C's overloadable functions included, and calls the winner.
func (c *Checker) callOverloaded(call source.Range, named *overloadSet, args []ast.Expr) ast.Expr {
	if invalid(args...) {
		return bad(call)
	}
	if named.object != nil && len(named.candidates) == 0 {
		return c.destroyScalar(call, named.object)
	}
	object := c.calledObject(named)
	f := c.chooseCallee(named, object, args)
	if f == nil {
		return bad(call)
	}
	var naming *types.Record
	if object != nil {
		naming = types.As[*types.Record](object.Type())
	}
	switch c.checkAccess(named.name.Pos, naming, f); {
	case !f.HasThis() && named.object != nil:
		return c.afterObject(named.object, c.callChosen(call, named.name.Pos, f, nil, args))
	case !f.HasThis():
		object = nil
	case object == nil:
		return c.rejectAt(call, named.name.Pos, diag.MemberCallWithoutObject, named.Range)
	default:
		object = c.passedObject(named)
	}
	result := c.callChosen(call, named.name.Pos, f, object, args)
	if e, ok := unbound(result).(*ast.Call); ok {
		e.Qualified = !named.name.IsSimple()
	}
	return result
}

// chooseCallee returns the function that a call means, or nil after an error.
func (c *Checker) chooseCallee(named *overloadSet, object ast.Expr, args []ast.Expr) *ast.Func {
	entities := named.candidates
	f, isSole := entities.single().(*ast.Func)
	switch {
	case !c.lang.IsCXX():
	case named.object == nil && named.name.IsSimple() && !slices.ContainsFunc(entities, types.IsMember):
		entities = c.withAssociated(entities, named.name.Name, args)
	case isSole && named.explicit == nil:
		return c.soleCallee(named, f, object)
	}
	if len(entities) == 0 {
		c.undeclaredCallee(named.name)
		return nil
	}
	if exact := exactLibraryMatch(entities, args); exact != nil && named.explicit == nil {
		return exact
	}
	set := &candidateSet{pos: named.name.Pos, explicit: named.explicit}
	c.addCandidates(set, entities, object, args)
	c.captureForBothSides(set, args)
	best, how := c.bestCandidate(set)
	if how == resolved {
		return best.fn
	}
	if !slices.ContainsFunc(entities, func(e types.Entity) bool { return shapeOf(e).Invalid }) {
		member, pos := object != nil, named.Begin
		if member {
			pos = named.name.Pos
		}
		c.overloadError(set, how, func() { c.report(pos, callErrors(how), member, diag.Name(entities[0].Naming().Name), named.Range) })
	}
	return nil
}

func callErrors(how outcome) diag.Error {
	return [...]diag.Error{noneViable: diag.NoMatchingCall, ambiguous: diag.AmbiguousCall, resolvedToDeleted: diag.DeletedCall}[how]
}

// soleCallee accepts a function that has no rival, without a look at its arguments or its side.
func (c *Checker) soleCallee(named *overloadSet, f *ast.Func, object ast.Expr) *ast.Func {
	if f.Deleted {
		c.reportDeletedUse(named.name.Pos, f)
		return nil
	}
	if object == nil || f.Invalid {
		return f
	}
	s := c.objectSequence(object, f)
	switch lost := qualifierMask(object.Type().Quals()) &^ qualifierMask(s.param.Quals()); {
	case s.kind != badSequence:
		return f
	case s.why != noConversion:
		c.report(named.Begin, diag.ObjectCategory, f, s.why == wantsRValue)
	case lost != 0:
		c.report(named.Begin, diag.ObjectQualifiers, f, object.Type(), lost-1)
	default:
		c.report(named.Begin, diag.ObjectMismatch, s.param, object.Type())
		return nil
	}
	c.report(f.Pos, diag.EntityDeclaredHere, f)
	return nil
}

// destroyScalar checks x.~T() for a T that is no class.
func (c *Checker) destroyScalar(call source.Range, object ast.Expr) ast.Expr {
	return c.cxxCast(call, "", types.Void.Type(), object)
}

// newOverloadSet checks a name that means functions, with its template arguments. object may be nil.
func (c *Checker) newOverloadSet(r source.Range, name *syntax.Name, candidates found, object ast.Expr) ast.Expr {
	explicit, ok := c.explicitArguments(name)
	if !ok {
		return bad(r)
	}
	return &overloadSet{ExprInfo: rvalueInfo(r, name.Pos, types.Placeholder.Type()), name: name, explicit: explicit, candidates: candidates, object: object}
}

// calledObject stands in for the object that a set's member functions would be called on, or is nil.
func (c *Checker) calledObject(named *overloadSet) ast.Expr {
	var t types.Type
	switch {
	case named.object != nil && !named.object.Type().IsPointer():
		return named.object
	case named.object != nil:
		t = named.object.Type().Elem()
	case len(named.candidates) > 0 && types.IsMember(named.candidates[0]):
		t = c.thisObjectType()
		if class := types.Of(named.candidates[0].Naming().Parent.(*types.Record)); !types.SameUnqualified(t, class) && !c.derivesFrom(t, class) {
			return nil
		}
	default:
		return nil
	}
	return standIn(named.Begin, referenceTo(t))
}

func (c *Checker) passedObject(named *overloadSet) ast.Expr {
	if named.object != nil {
		return named.object
	}
	return c.this(named.Begin)
}

// callChosen calls a function that overload resolution has picked. object may be nil.
func (c *Checker) callChosen(call source.Range, name source.Pos, f *ast.Func, object ast.Expr, args []ast.Expr) ast.Expr {
	if f.Invalid || !c.deduceResult(name, f) {
		return bad(call)
	}
	if object != nil {
		if object = c.objectArgument(object, f); invalid(object) {
			return bad(call)
		}
	}
	e := c.callFunc(call, name, f, object, args)
	if f.Consteval && !invalid(e) && !c.unevaluated && !c.dependent && (c.fn == nil || !c.fn.decl.Consteval) {
		return c.immediate(e, f)
	}
	return e
}

// immediate replaces the call of a consteval function with its value.
func (c *Checker) immediate(call ast.Expr, f *ast.Func) ast.Expr {
	result := c.eval.Evaluate(call)
	if !result.Constant() {
		c.report(call.Info().Begin, diag.ImmediateNotConstant, qualifiedName{f})
		c.constantNotes(result)
		return bad(call.Info().Range)
	}
	if n, ok := result.Value.(consteval.Int); ok && !isGLValue(call) {
		return c.computedInt(call.Info().Range, n.Bits(), call.Type())
	}
	if x, ok := result.Value.(consteval.Float); ok && x.Float != nil && !isGLValue(call) {
		return &ast.FloatLit{ExprInfo: *call.Info(), Value: x.Float}
	}
	c.diags.NotImplemented(call.Info().Begin, "a consteval function whose result is no number")
	return nil
}

// objectArgument converts an object, or a pointer to one, to what f's this points to.
func (c *Checker) objectArgument(object ast.Expr, f *ast.Func) ast.Expr {
	want := types.Of(f.Record()).With(f.Signature().This)
	if object.Type().IsPointer() {
		if object = c.toBase(c.rvalue(object), f.Record()); invalid(object) || object.Type().Elem().Space() == want.Space() {
			return object
		}
		return c.implicitCast(object, ast.AddrSpaceCast, types.PointerTo(want))
	}
	return c.viewAs(c.materialize(object), want)
}

// callObject calls an object of class type.
func (c *Checker) callObject(call source.Range, object ast.Expr, args []ast.Expr) ast.Expr {
	pos, t := object.Info().Begin, object.Type()
	if invalid(args...) || !c.requireComplete(pos, t, diag.IncompleteObjectCall, t) {
		return bad(call)
	}
	record := types.As[*types.Record](t)
	set := &candidateSet{pos: pos}
	c.addCandidates(set, c.lookupMember(record, "operator()"), object, args)
	c.addSurrogates(set, object, args)
	best, how := c.bestCandidate(set)
	switch {
	case how == resolved && best.surrogate:
		return c.call(call, c.callConversion(object, best.fn), args)
	case how == resolved:
		c.checkAccess(pos, record, best.fn)
		return asOperator(c.callChosen(call, pos, best.fn, object, args))
	case len(set.list) == 0:
		c.report(pos, diag.NoCallOperator, t, object.Info().Range)
	default:
		kind := [...]diag.Error{noneViable: diag.NoMatchingObjectCall, ambiguous: diag.AmbiguousObjectCall, resolvedToDeleted: diag.DeletedObjectCall}[how]
		c.overloadError(set, how, func() { c.report(pos, kind, t, object.Info().Range) })
	}
	return bad(call)
}

// addSurrogates adds the functions that an object can be converted to point to.
func (c *Checker) addSurrogates(set *candidateSet, object ast.Expr, args []ast.Expr) {
	for _, entity := range c.conversionFunctions(object) {
		convert, ok := entity.(*ast.Func)
		if !ok || convert.Explicit || !convert.Signature().Result.Elem().IsFunc() {
			continue
		}
		pointee := &ast.Func{Object: ast.Object{Type: convert.Signature().Result.Elem()}, Side: lang.SideHostDevice}
		cand := &candidate{fn: pointee, given: len(args), surrogate: true}
		if cand.rejection = c.matchCandidate(set, cand, object, args); cand.rejection == viable {
			cand.sequences[0] = sequence{kind: userSequence, standardConversion: identityConversion(pointee.Type), user: convert}
			if c.objectSequence(object, convert).kind == badSequence {
				cand.rejection = badArgument
			}
		}
		cand.fn, set.list = convert, append(set.list, cand)
	}
}

// asOperator marks a call as written with an operator.
func asOperator(e ast.Expr) ast.Expr {
	if call, ok := unbound(e).(*ast.Call); ok {
		call.Operator = true
	}
	return e
}

// keepBest drops the elements that some other one is better than.
func keepBest[T any](list []T, compare func(a, b T) int) []T {
	return slices.DeleteFunc(slices.Clone(list), func(b T) bool {
		return slices.ContainsFunc(list, func(a T) bool { return compare(a, b) < 0 })
	})
}

// withAssociated adds the functions that argument-dependent lookup finds.
func (c *Checker) withAssociated(entities found, name string, args []ast.Expr) found {
	var associated []types.Entity
	for _, arg := range args {
		associated = c.associate(associated, arg.Info().Pos, arg.Type())
	}
	entities = slices.Clip(entities)
	for _, owner := range associated {
		for _, e := range c.namespaceAround(owner).names[name] {
			if overloads(e) && !slices.Contains(entities, e) {
				entities = append(entities, e)
			}
		}
	}
	return entities
}

// associate adds the classes and enums that an argument of type t brings into lookup.
func (c *Checker) associate(list []types.Entity, pos source.Pos, t types.Type) []types.Entity {
	for t.Elem().Valid() {
		t = t.Elem()
	}
	entity, named := t.Desugar().Node.(types.Entity)
	if !named || slices.Contains(list, entity) {
		return list
	}
	list = append(list, entity)
	if record, ok := entity.(*types.Record); ok {
		c.complete(pos, t)
		for _, base := range record.Bases {
			list = c.associate(list, pos, types.Of(base.Record))
		}
		for _, arg := range flatten(record.Args) {
			list = c.associate(list, pos, arg.Type)
		}
	}
	return list
}

// namespaceAround returns the scope of the innermost namespace that holds an entity.
func (c *Checker) namespaceAround(e types.Entity) *scope {
	for ; e != nil; e = e.Naming().Parent {
		if _, ok := e.(*types.Namespace); ok {
			break
		}
	}
	return c.scopeOf(e)
}
