package sema

import (
	"slices"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/source"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

// callOverloaded picks from an overload set, C's overloadable functions included, and calls the winner.
func (c *Checker) callOverloaded(call source.Range, named *overloadSet, args []ast.Expr) ast.Expr {
	if invalid(args...) {
		return bad(call)
	}
	entities, object := named.candidates, c.calledObject(named)
	if c.lang.IsCXX() && named.object == nil && named.name.IsSimple() && !slices.ContainsFunc(entities, isMember) {
		entities = c.withAssociated(entities, named.name.Name, args)
	}
	if len(entities) == 0 {
		c.undeclared(named.name)
		return bad(call)
	}
	set := &candidateSet{pos: named.name.Pos, explicit: explicitArguments(named.name)}
	c.addCandidates(set, entities, object, args)
	best, how := c.bestCandidate(set)
	if how != resolved {
		c.overloadError(set, how, func() { c.reportFailedCall(call, named, entities[0], how, object != nil) })
		return bad(call)
	}
	f := best.fn
	switch {
	case !f.HasThis():
		object = nil
	case object == nil && !c.unevaluated:
		c.report(named.Begin, diag.MemberCallWithoutObject, named.Range)
		return bad(call)
	case object != nil:
		c.checkAccess(named.name.Pos, types.As[*types.Record](object.Type()), f)
		object = c.passedObject(named)
	}
	return c.callChosen(call, named.name.Pos, f, object, args)
}

func explicitArguments(name *syntax.Name) *syntax.NamePart {
	if name.HasArgs {
		return &name.NamePart
	}
	return nil
}

func isMember(e types.Entity) bool {
	_, member := e.Naming().Parent.(*types.Record)
	return member
}

// calledObject stands in for the object that a set's member functions would be called on, or is nil.
func (c *Checker) calledObject(named *overloadSet) ast.Expr {
	var t types.Type
	switch {
	case named.object != nil && !named.object.Type().IsPointer():
		return named.object
	case named.object != nil:
		t = named.object.Type().Elem()
	case len(named.candidates) > 0 && isMember(named.candidates[0]):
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

func (c *Checker) reportFailedCall(call source.Range, named *overloadSet, first types.Entity, how outcome, member bool) {
	name, pos := diag.Name(first.Naming().Name), named.Begin
	if member {
		pos = named.name.Pos
	}
	switch how {
	case noneViable:
		c.report(pos, diag.NoMatchingCall, member, name, named.Range)
	case ambiguous:
		c.report(pos, diag.AmbiguousCall, member, name, named.Range)
	default:
		c.report(pos, diag.DeletedCall, member, name, named.Range)
	}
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
	return c.callFunc(call, name, f, object, args)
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
	best, how := c.bestCandidate(set)
	switch {
	case how == resolved:
		c.checkAccess(pos, record, best.fn)
		return asOperator(c.callChosen(call, pos, best.fn, object, args))
	case record.Lambda == nil && slices.ContainsFunc(c.convertedTypes(object), func(t types.Type) bool { return t.Elem().IsFunc() }):
		c.diags.NotImplemented(pos, "calling an object through its conversion to a function pointer")
	case len(set.list) == 0:
		c.report(pos, diag.NoCallOperator, t, object.Info().Range)
	default:
		kind := [...]diag.Error{noneViable: diag.NoMatchingObjectCall, ambiguous: diag.AmbiguousObjectCall, resolvedToDeleted: diag.DeletedObjectCall}[how]
		c.overloadError(set, how, func() { c.report(pos, kind, t, object.Info().Range) })
	}
	return bad(call)
}

// asOperator marks a call as written with an operator.
func asOperator(e ast.Expr) ast.Expr {
	if call, ok := unbound(e).(*ast.Call); ok {
		call.Operator = true
	}
	return e
}

// addressFor returns the function that an overloaded name means when it
// initialises a t. It returns nil if e is no such name or no one function fits.
func (c *Checker) addressFor(e ast.Expr, t types.Type) *ast.Func {
	named, ok := ast.Unparen(e).(*overloadSet)
	if !ok {
		return nil
	}
	want := t.NonReference()
	if want.IsPointer() {
		want = want.Elem()
	}
	if !want.IsFunc() {
		return c.onlyFunction(named)
	}
	if matches := c.functionsOfType(named, want); len(matches) == 1 {
		return matches[0]
	}
	return nil
}

// functionsOfType returns the best functions of a set that have a given type.
func (c *Checker) functionsOfType(named *overloadSet, want types.Type) []*ast.Func {
	var matches []*ast.Func
	explicit := explicitArguments(named.name)
	for _, entity := range named.candidates {
		f, _ := entity.(*ast.Func)
		if t, ok := entity.(*template); ok {
			f, _ = c.deduceFromType(named.Pos, t, explicit, want)
		} else if explicit != nil {
			continue
		}
		if f != nil && !f.HasThis() && c.mayCall(f) && c.deduceResult(named.Pos, f) &&
			(types.SameUnqualified(f.Type, want) || dropsNoExcept(f.Type, want)) {
			matches = append(matches, f)
		}
	}
	matches = keepBest(matches, func(a, b *ast.Func) int { return preferTrue(a.Template == nil, b.Template == nil) })
	matches = keepBest(matches, func(a, b *ast.Func) int { return c.compareSpecializations(a, b, allParameters) })
	return keepBest(matches, c.compareSides)
}

// keepBest drops the elements that some other one is better than.
func keepBest[T any](list []T, compare func(a, b T) int) []T {
	return slices.DeleteFunc(slices.Clone(list), func(b T) bool {
		return slices.ContainsFunc(list, func(a T) bool { return compare(a, b) < 0 })
	})
}

// onlyFunction returns the one function that a set can mean with no type to go by, or nil.
func (c *Checker) onlyFunction(named *overloadSet) *ast.Func {
	var matches []*ast.Func
	explicit := explicitArguments(named.name)
	for _, entity := range named.candidates {
		switch e := entity.(type) {
		case *ast.Func:
			if explicit == nil {
				matches = append(matches, e)
			}
		case *template:
			if explicit == nil {
				return nil
			}
			if f, failure := c.deduceFromType(named.Pos, e, explicit, types.Type{}); failure == nil {
				matches = append(matches, f)
			}
		}
	}
	if matches = keepBest(matches, c.compareSides); len(matches) != 1 || !c.deduceResult(named.Pos, matches[0]) {
		return nil
	}
	return matches[0]
}

// nameChosen turns an overloaded name into a reference to the function that it means.
func (c *Checker) nameChosen(e ast.Expr, f *ast.Func) ast.Expr {
	named := ast.Unparen(e).(*overloadSet)
	switch {
	case f.HasThis() && named.address:
		c.diags.NotImplemented(named.Pos, "pointers to members")
	case f.HasThis():
		c.report(named.Pos, diag.MemberFunctionMustBeCalled, c.takesNoArguments(named), named.Range)
		return bad(named.Range)
	case f.Deleted:
		c.reportDeletedUse(named.name.Pos, f)
		return bad(named.Range)
	}
	ref := c.ref(named.name.Range, f)
	if !named.address || invalid(ref) {
		return ref
	}
	return &ast.Unary{ExprInfo: ast.ExprInfo{Range: named.Range, Pos: named.Begin, Typ: types.PointerTo(f.Type)}, Op: "&", X: ref}
}

// resolveSet replaces an overloaded name, used where no type is expected, with its only function.
func (c *Checker) resolveSet(e ast.Expr) ast.Expr {
	named, ok := ast.Unparen(e).(*overloadSet)
	if !ok {
		return e
	}
	if f := c.onlyFunction(named); f != nil {
		return c.nameChosen(e, f)
	}
	switch {
	case len(named.candidates) == 0:
		c.undeclared(named.name)
	case named.object != nil:
		c.report(named.Pos, diag.MemberFunctionMustBeCalled, c.takesNoArguments(named), named.Range)
	default:
		c.report(named.Pos, diag.UnresolvedOverload, c.takesNoArguments(named), named.Range)
		for _, entity := range named.candidates {
			c.report(entity.Naming().Pos, diag.PossibleCallTarget)
		}
	}
	return bad(e.Info().Range)
}

// reportNoAddress explains why an overloaded name cannot initialise a t.
func (c *Checker) reportNoAddress(named *overloadSet, t types.Type) {
	want, name := t.NonReference(), diag.Name(named.name.Name)
	if want.IsPointer() {
		want = want.Elem()
	}
	if matches := c.functionsOfType(named, want); want.IsFunc() && len(matches) > 1 {
		c.report(named.Begin, diag.AmbiguousAddress, name, named.Range)
		for _, f := range matches {
			c.noteFunction(f)
		}
		return
	}
	c.report(named.Begin, diag.NoMatchingAddress, name, want, named.Range)
	for _, entity := range named.candidates {
		if f, ok := entity.(*ast.Func); ok {
			c.report(f.Pos, diag.Candidate, c.candidateKind(&candidate{fn: f})+prefixed(" has ", c.functionMismatch(f.Type, want)))
		} else if _, failure := c.deduceFromType(named.Pos, entity.(*template), explicitArguments(named.name), want); failure != nil {
			c.noteDeduction(entity.Naming().Pos, failure)
		}
	}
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

// takesNoArguments reports whether exactly one function of a set can be called with no arguments.
func (c *Checker) takesNoArguments(named *overloadSet) bool {
	return !named.address && len(slices.DeleteFunc(slices.Clone(named.candidates), func(e types.Entity) bool {
		return isFunctionTemplate(e) || c.requiredArguments(shapeOf(e)) > 0
	})) == 1
}
