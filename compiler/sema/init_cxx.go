package sema

import (
	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/source"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

// An initialization is the target of an initialiser in C++, and how it was written.
type initialization struct {
	pos    source.Pos
	t      types.Type
	what   initKind
	direct bool   // (args) or {args} with no =, or a cast
	cast   string // the words for the cast that asks for it, or empty
}

// of returns the same initialisation for an object of another type.
func (in initialization) of(t types.Type) initialization {
	in.t = t
	return in
}

func (in initialization) fails() ast.Expr { return bad(source.Range{Begin: in.pos, End: in.pos}) }

// info describes the value that the initialisation makes from args.
func (in initialization) info(args []ast.Expr) ast.ExprInfo {
	r := source.Range{Begin: in.pos, End: in.pos}
	if len(args) > 0 {
		r.End = args[len(args)-1].Info().End
	}
	return ast.ExprInfo{Range: r, Pos: in.pos, Typ: in.t.Unqualified()}
}

// copyInitialize converts e to t, which may be a reference, by the rules of C++.
func (c *Checker) copyInitialize(e ast.Expr, t types.Type, what initKind) ast.Expr {
	return c.copyInitializeAt(e.Info().Begin, e, t, what)
}

// copyInitializeAt is copyInitialize with the place for its errors.
func (c *Checker) copyInitializeAt(pos source.Pos, e ast.Expr, t types.Type, what initKind) ast.Expr {
	if what == returning && t.IsRecord() {
		e = c.movedFrom(e, t)
	}
	return c.initializeFrom(initialization{pos: pos, t: t, what: what}, e)
}

// movedFrom treats a local variable that is returned as an rvalue.
func (c *Checker) movedFrom(e ast.Expr, t types.Type) ast.Expr {
	ref, ok := ast.Unparen(e).(*ast.Ref)
	if !ok {
		return e
	}
	v, ok := ref.Decl.(*ast.Var)
	if !ok || !v.IsAutomatic() || !v.Type.IsRecord() || v.Type.Quals().Volatile || c.lang.CPlusPlus < 2011 {
		return e
	}
	moved := glvalueCast(e, ast.NoOp, e.Type(), ast.XValue)
	if _, how := c.bestCandidate(c.constructorCandidates(ref.Pos, t, []ast.Expr{moved}, copyConstruction)); how == noneViable {
		return e
	}
	return moved
}

// initializeCXX is initialize in C++. With NoInit it default-initialises, and may return nil.
func (c *Checker) initializeCXX(pos source.Pos, t types.Type, init syntax.Initializer, what initKind) ast.Expr {
	return c.initializeAsWritten(initialization{pos: pos, t: t, what: what}, init)
}

func (c *Checker) initializeAsWritten(in initialization, init syntax.Initializer) ast.Expr {
	if init.Style == syntax.NoInit {
		return c.defaultInitialize(in)
	}
	in.direct = init.Style != syntax.EqualInit
	e := c.initializeWith(in, init, c.exprList(init.Args))
	if init.Style == syntax.ParenInit && in.cast == "" && in.t.IsArithmetic() {
		c.warnChangedValue(e)
	}
	return e
}

// initializeWith initialises from the arguments of an initialiser, which have been checked.
func (c *Checker) initializeWith(in initialization, init syntax.Initializer, args []ast.Expr) ast.Expr {
	switch {
	case !in.t.Valid() || invalid(args...):
		return bad(init.Range)
	case len(args) == 0:
		return c.valueInitialize(in)
	case len(args) == 1 && (init.Style != syntax.ParenInit || !in.t.IsRecord() || !isBracedList(args[0])):
		return c.initializeFrom(in, args[0])
	case in.t.IsRecord():
		return c.finishObject(in, c.construct(in, args, directConstruction))
	case in.t.IsReference():
		c.report(in.pos, diag.ReferenceWithManyValues, init.Range)
	case in.t.IsArray():
		c.report(in.pos, diag.ArrayNeedsList)
	default:
		c.report(in.pos, diag.ExcessScalarArguments, args[len(args)-1].Info().Range)
	}
	return bad(init.Range)
}

// initializeFrom initialises from one expression or braced list.
func (c *Checker) initializeFrom(in initialization, e ast.Expr) ast.Expr {
	list, braced := e.(*bracedList)
	switch {
	case invalid(e) || !in.t.Valid():
		return bad(e.Info().Range)
	case in.t.IsReference():
		return c.bindReference(in, e)
	case in.t.IsRecord() && !c.requireComplete(in.pos, in.t, diag.InitializingIncomplete, in.t):
		return in.fails()
	case braced:
		object := c.listInitialize(in, list)
		if call, ok := object.(*ast.Construct); ok {
			call.Braced = true
		}
		return c.finishObject(in, object)
	case in.t.IsRecord():
		return c.finishObject(in, c.initializeClass(in, e))
	case e.Type().IsRecord():
		return c.convertByUser(in, e)
	}
	return c.initializeScalar(in, e)
}

// finishObject makes a new object a temporary, unless something else owns it.
func (c *Checker) finishObject(in initialization, e ast.Expr) ast.Expr {
	if in.what == passing || in.what == initializingTemporary {
		return c.bindTemporary(e)
	}
	return unbound(e)
}

func (c *Checker) initializeScalar(in initialization, e ast.Expr) ast.Expr {
	if s, ok := c.tryStandard(e, in.t, false); ok {
		return c.applyStandard(e, s, in.t)
	}
	named, overloaded := ast.Unparen(e).(*overloadSet)
	switch {
	case in.direct && in.t.IsBool() && e.Type().Basic() == types.NullPtr:
		return c.scalarCast(c.rvalue(e), in.t.Unqualified())
	case overloaded && len(named.candidates) == 0:
		c.undeclared(named.name)
	case overloaded:
		c.reportNoAddress(named, in.t)
	case in.t.IsArray():
		c.report(in.pos, diag.ArrayNeedsList)
	case in.what == assigning:
		c.reportBadAssignment(e, in.t)
	default:
		c.report(in.pos, diag.CannotInitialize, initializedThing(in.what), in.t, e.Info().Category == ast.LValue, e.Type(),
			prefixed(": ", c.functionMismatch(e.Type(), in.t, versus)), e.Info().Range)
	}
	return bad(e.Info().Range)
}

func initializedThing(what initKind) string {
	switch what {
	case passing:
		return "a parameter"
	case returning:
		return "return object"
	case initializingVariable:
		return "a variable"
	case initializingMember:
		return "a member subobject"
	case initializingElement:
		return "an array element"
	case initializingLane:
		return "a vector element"
	case initializingNew:
		return "a new value"
	case initializingBase:
		return "a base class"
	}
	return "a value"
}

// initializeClass initialises an object of class type from one expression.
func (c *Checker) initializeClass(in initialization, e ast.Expr) ast.Expr {
	from := e.Type()
	same := types.SameUnqualified(from, in.t)
	switch {
	case same && e.Info().Category == ast.RValue && c.lang.CPlusPlus >= 2017 && in.what != initializingBase:
		return e
	case in.direct:
		return c.construct(in, []ast.Expr{e}, directConstruction)
	case same || c.derivesFrom(from, in.t):
		return c.construct(in, []ast.Expr{e}, copyConstruction)
	}
	return c.convertByUser(in, e)
}

// convertByUser initialises through a converting constructor or a conversion function.
func (c *Checker) convertByUser(in initialization, e ast.Expr) ast.Expr {
	set := c.userConversions(e, in.t, in.direct)
	best, how := c.bestCandidate(set)
	if how != resolved {
		c.reportFailedConversion(in, e, set, best, how)
		return bad(e.Info().Range)
	}
	var value ast.Expr
	if best.fn.Kind == ast.Constructor {
		value = c.constructWith(in, best.fn, []ast.Expr{e})
	} else {
		value = c.callConversion(e, best.fn)
	}
	if invalid(value) {
		return value
	}
	if in.t.IsRecord() {
		return c.initializeClass(in, c.bindTemporary(value))
	}
	return c.initializeScalar(in, value)
}

func (c *Checker) callConversion(e ast.Expr, f *ast.Func) ast.Expr {
	c.checkAccess(e.Info().Pos, types.As[*types.Record](e.Type()), f)
	return c.callChosen(e.Info().Range, e.Info().Pos, f, e, nil)
}

func (c *Checker) reportFailedConversion(in initialization, e ast.Expr, set *candidateSet, best *candidate, how outcome) {
	from, r := e.Type(), e.Info().Range
	switch {
	case how == resolvedToDeleted:
		c.report(in.pos, diag.DeletedConversion, from, in.t, r)
		c.noteDeleted(best.fn)
	case how == ambiguous:
		c.overloadError(set, how, func() { c.report(in.pos, diag.AmbiguousConversion, from, in.t, r) })
	case in.what == assigning:
		c.reportBadAssignment(e, in.t)
	default:
		c.overloadError(set, how, func() { c.report(in.pos, diag.NoViableConversion, in.what == returning, from, in.t.NonReference(), r) })
	}
}

// construct picks a constructor and calls it.
func (c *Checker) construct(in initialization, args []ast.Expr, style construction) ast.Expr {
	if record := types.As[*types.Record](in.t); !c.requireComplete(in.pos, in.t, diag.InitializingIncomplete, in.t) || record.Invalid {
		return in.fails()
	}
	set := c.constructorCandidates(in.pos, in.t, args, style)
	best, how := c.bestCandidate(set)
	switch {
	case how == resolved && best.fn.Explicit && style == listConstruction && !in.direct:
		c.report(in.pos, diag.ExplicitInCopyInit)
		c.report(best.fn.Pos, diag.ExplicitConstructorHere)
	case how == resolved:
		return c.constructWith(in, best.fn, args)
	case how == resolvedToDeleted:
		c.reportDeletedConstructor(in, best.fn)
	case in.cast != "" && len(args) == 1:
		c.overloadError(set, how, func() { c.report(in.pos, diag.NoMatchingCast, how == ambiguous, in.cast, args[0].Type(), in.t) })
	case how == ambiguous:
		c.overloadError(set, how, func() { c.report(in.pos, diag.AmbiguousConstructor, in.t) })
	default:
		c.overloadError(set, how, func() { c.report(in.pos, diag.NoMatchingConstructor, in.t) })
	}
	return in.fails()
}

func (c *Checker) reportDeletedConstructor(in initialization, f *ast.Func) {
	if f.Implicit || f.Defaulted {
		c.report(in.pos, diag.ImplicitlyDeletedCall, c.specialKind(f), in.t)
	} else {
		c.report(in.pos, diag.DeletedConstructor, in.t)
	}
	c.noteDeleted(f)
}

// constructWith calls a constructor that has been chosen.
func (c *Checker) constructWith(in initialization, f *ast.Func, args []ast.Expr) ast.Expr {
	if f.Invalid {
		return in.fails()
	}
	info := in.info(args)
	member := c.specialKind(f)
	elidable := (member == copyConstructor || member == moveConstructor) && args[0].Info().Category == ast.RValue &&
		types.SameUnqualified(args[0].Type(), in.t) && in.what != initializingBase
	c.checkConstructorAccess(in, f)
	f = c.ownConstructor(types.As[*types.Record](in.t), f)
	c.useFunc(in.pos, f)
	converted, ok := c.arguments(info.Range, f, f.Signature(), args)
	if !ok {
		return in.fails()
	}
	return &ast.Construct{ExprInfo: info, Constructor: f, Args: converted, Elidable: elidable}
}

// defaultInitialize initialises an object that has no initialiser. It returns nil if that does nothing.
func (c *Checker) defaultInitialize(in initialization) ast.Expr {
	elem := in.t.Innermost()
	var e ast.Expr
	if elem.IsRecord() {
		if e = c.construct(in.of(elem), nil, directConstruction); invalid(e) {
			return e
		}
		e.Info().Typ = in.t.Unqualified()
	}
	if elem.Quals().Const && in.what == initializingVariable && (e == nil || !c.allowsConstDefault(types.As[*types.Record](elem))) {
		c.report(in.pos, diag.ConstWithoutConstructor, in.t, in.t.IsRecord())
		return in.fails()
	}
	return e
}

// valueInitialize initialises from () or {}.
func (c *Checker) valueInitialize(in initialization) ast.Expr {
	elem := in.t.Innermost()
	switch {
	case in.t.IsReference():
		c.report(in.pos, diag.ReferenceValueInitialized, in.t.Elem())
		return in.fails()
	case !elem.IsRecord():
		return &ast.Zero{ExprInfo: in.info(nil)}
	}
	e := c.construct(in.of(elem), nil, listConstruction)
	if call, ok := e.(*ast.Construct); ok {
		call.Typ, call.ZeroFirst = in.t.Unqualified(), !isUserProvided(call.Constructor)
	}
	return c.finishObject(in, e)
}

func isBracedList(e ast.Expr) bool {
	_, ok := e.(*bracedList)
	return ok
}

// listInitialize initialises an object from a braced list.
func (c *Checker) listInitialize(in initialization, list *bracedList) ast.Expr {
	elems, plain := c.listElements(list)
	c.refuseInitializerList(list.Pos, in.t)
	aggregate := !in.t.IsRecord() || c.isAggregate(in.t)
	switch {
	case invalid(elems...):
		return bad(list.Range)
	case aggregate && in.t.IsRecord() && plain && len(elems) == 1 && c.relate(in.t, elems[0].Type()) != unrelated:
		return c.initializeClass(in, elems[0])
	case aggregate:
		return c.initList(in.t, list.list)
	case !plain:
		c.report(list.Pos, diag.DesignatedNonAggregate, in.t)
		return bad(list.Range)
	case len(elems) == 0:
		return c.valueInitialize(in)
	}
	e := c.construct(in, elems, listConstruction)
	if call, ok := e.(*ast.Construct); ok {
		for i, param := range call.Constructor.Signature().Params[:min(len(elems), len(call.Constructor.Params))] {
			c.checkNarrowing(elems[i], param.NonReference())
		}
	}
	return e
}

// refuseInitializerList stops at a list that would make a std::initializer_list.
func (c *Checker) refuseInitializerList(pos source.Pos, t types.Type) {
	if record := types.As[*types.Record](t); record != nil && record.Name == "initializer_list" && record.Template != nil {
		c.diags.NotImplemented(pos, "std::initializer_list")
	}
}
