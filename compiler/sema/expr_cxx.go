package sema

import (
	"slices"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/source"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

// cxxExpr checks the expressions that only C++ has.
func (c *Checker) cxxExpr(e syntax.Expr) ast.Expr {
	switch e := e.(type) {
	case *checkedExpr:
		return e.value
	case *syntax.KeywordExpr:
		return c.writtenThis(e.Range)
	case *syntax.Construct:
		return c.functionalCast(e)
	case *syntax.Lambda:
		return c.lambda(e)
	case *syntax.New:
		return c.newExpr(e)
	case *syntax.Delete:
		return c.deleteExpr(e)
	case *syntax.Throw:
		return c.throw(e)
	case *syntax.Fold:
		return c.fold(e)
	case *syntax.Special:
		return c.typeTrait(e)
	case *syntax.Sizeof:
		if e.Keyword == "noexcept" {
			return c.noexcept(e)
		}
		return c.sizeofPack(e)
	}
	c.diags.NotImplemented(e.Span().Begin, "a pack expansion here")
	return nil
}

func (c *Checker) writtenThis(r source.Range) ast.Expr {
	if this := c.this(r.Begin); this != nil {
		return this
	}
	c.report(r.Begin, diag.ThisOutsideMember)
	return bad(r)
}

// functionalCast checks T(args) and T{args}.
func (c *Checker) functionalCast(e *syntax.Construct) ast.Expr {
	t, args := c.typeName(e.Type), c.exprList(e.Init.Args)
	in := initialization{pos: e.Begin, t: t, what: initializingTemporary, direct: true}
	var result ast.Expr
	switch {
	case !t.Valid() || invalid(args...):
		return bad(e.Range)
	case hasAuto(t):
		c.diags.NotImplemented(e.Begin, "auto in a functional cast")
	case len(args) == 1 && !isBracedList(args[0]):
		return c.cxxCast(e.Range, functionalCast, t, args[0])
	case t.IsVoid():
		return c.cxxCast(e.Range, functionalCast, t, &ast.IntLit{ExprInfo: infoAt(e.Begin, types.Int.Type(), ast.RValue)})
	case !t.IsArray() && !t.IsReference() && !c.requireComplete(e.Begin, t, diag.IncompleteUse, t), !c.requireConcrete(e.Begin, t, ""):
		return bad(e.Range)
	default:
		result = c.initializeWith(in, e.Init, args)
	}
	result.Info().Range = e.Range
	return result
}

func (c *Checker) throw(e *syntax.Throw) ast.Expr {
	c.requireExceptions(e.Begin, "throw")
	if e.X != nil {
		if x := c.resolveSet(c.expr(e.X)); !invalid(x) {
			c.copyInitialize(x, decayedType(x.Type()), initializingTemporary)
		}
	}
	return &ast.CheckedOnly{ExprInfo: ast.ExprInfo{Range: e.Range, Pos: e.Begin, Typ: types.Void.Type()}, What: "throw"}
}

// requireExceptions reports a throw or a try where there are no exceptions.
func (c *Checker) requireExceptions(pos source.Pos, keyword string) {
	switch {
	case !c.lang.CUDA && !c.lang.CXXExceptions && !c.inSystemHeader(pos):
		c.report(pos, diag.ExceptionsDisabled, keyword)
	case c.lang.CUDA && c.fn != nil:
		c.deviceReport(pos, diag.DeviceException, keyword, c.fn.decl.Side)
	}
}

func truthAt(r source.Range, value bool) ast.Expr {
	truth := &ast.IntLit{ExprInfo: ast.ExprInfo{Range: r, Pos: r.Begin, Typ: types.Bool.Type()}, Computed: true}
	if value {
		truth.Value = 1
	}
	return truth
}

func (c *Checker) noexcept(e *syntax.Sizeof) ast.Expr {
	saved := c.unevaluated
	c.unevaluated = true
	x := c.expr(e.X)
	if c.unevaluated = saved; invalid(x) {
		return x
	}
	return truthAt(e.Range, !callsAny(x, func(f *ast.Func, sig *types.Func) bool {
		return !sig.NoExcept && (f == nil || f.Builtin == nil && f.Kind != ast.Destructor)
	}))
}

// callsAny reports whether evaluating e throws, or calls a function with a property. f is nil for an indirect call.
func callsAny(e ast.Expr, has func(f *ast.Func, sig *types.Func) bool) bool {
	switch e := e.(type) {
	case *ast.Call:
		if sig := types.As[*types.Func](e.Func.Type().Elem()); sig != nil && has(e.Callee(), sig) {
			return true
		}
	case *ast.Construct:
		if has(e.Constructor, e.Constructor.Signature()) {
			return true
		}
	case *ast.New:
		if has(e.Allocator, e.Allocator.Signature()) {
			return true
		}
	}
	return isThrow(e) || slices.ContainsFunc(ast.Operands(e), func(operand ast.Expr) bool { return callsAny(operand, has) })
}

// typeTrait checks __is_same and its kin.
func (c *Checker) typeTrait(e *syntax.Special) ast.Expr {
	var list []types.Type
	for _, written := range e.Types {
		c.expandIf(written.Declarator.Pack, written, func() { list = append(list, c.typeName(written)) })
	}
	if len(list) == 0 || slices.ContainsFunc(list, func(t types.Type) bool { return !t.Valid() }) {
		return bad(e.Range)
	}
	first, last := list[0], list[len(list)-1]
	r := types.As[*types.Record](first)
	switch e.Keyword {
	case "__is_same", "__is_same_as":
		return truthAt(e.Range, types.Same(first, last))
	case "__is_class", "__is_union":
		return truthAt(e.Range, r != nil && (r.Tag == types.Union) == (e.Keyword == "__is_union"))
	case "__is_enum":
		return truthAt(e.Range, types.Is[*types.Enum](first))
	case "__is_base_of":
		return truthAt(e.Range, r != nil && r.Tag != types.Union && types.SameUnqualified(first, last) || c.derivesFrom(last, first))
	case "__is_convertible", "__is_convertible_to":
		return truthAt(e.Range, first.IsVoid() && last.IsVoid() || c.succeeds(func() { c.copyInitialize(declval(e.Begin, first), last, returning) }))
	}
	if first.Innermost().IsRecord() && !c.requireComplete(e.Begin, first.Innermost(), diag.IncompleteInTrait, first) {
		return bad(e.Range)
	}
	return truthAt(e.Range, c.hasTrait(e, first, list[1:]))
}

// declval stands in for a value that a function returning T&& would give.
func declval(pos source.Pos, t types.Type) ast.Expr {
	if !t.IsReference() && !t.IsVoid() {
		t = rvalueReferenceTo(t)
	}
	return standIn(pos, t)
}

func (c *Checker) hasTrait(e *syntax.Special, t types.Type, rest []types.Type) bool {
	r := types.As[*types.Record](t)
	switch e.Keyword {
	case "__is_polymorphic":
		return r != nil && len(c.class(r).virtuals) > 0
	case "__is_abstract":
		return r != nil && slices.ContainsFunc(c.class(r).virtuals, func(f *ast.Func) bool { return f.Pure })
	case "__is_final":
		return r != nil && c.class(r).final
	case "__is_empty":
		return r != nil && r.Tag != types.Union && c.layouts.Record(r).Empty
	case "__is_aggregate":
		return c.isAggregate(t) || t.IsVector()
	case "__is_trivially_copyable":
		return !t.IsReference() && c.isTrivial(t, copyConstructor, moveConstructor, copyAssignment, moveAssignment, destructorMember)
	case "__is_trivial":
		return !t.IsReference() && c.isTrivial(t, defaultConstructor, copyConstructor, moveConstructor, copyAssignment, moveAssignment, destructorMember) &&
			c.traitOperation(e, t, nil) != nil
	case "__has_trivial_constructor":
		return c.isTrivial(t, defaultConstructor) && c.traitOperation(e, t, nil) != nil
	case "__has_trivial_copy":
		return c.isTrivial(t, copyConstructor)
	case "__has_trivial_destructor", "__is_trivially_destructible":
		return c.isTrivial(t, destructorMember) && c.succeeds(func() { c.destructor(e.Begin, t) })
	case "__is_destructible":
		return !t.IsVoid() && c.succeeds(func() { c.destructor(e.Begin, t) })
	case "__is_constructible", "__is_assignable":
		return c.traitOperation(e, t, rest) != nil
	case "__is_trivially_constructible", "__is_trivially_assignable":
		x := c.traitOperation(e, t, rest)
		return x != nil && !callsAny(x, func(f *ast.Func, _ *types.Func) bool { return f == nil || !f.Trivial })
	case "__is_nothrow_constructible":
		x := c.traitOperation(e, t, rest)
		return x != nil && !callsAny(x, func(_ *ast.Func, sig *types.Func) bool { return !sig.NoExcept })
	}
	if !t.Innermost().IsScalar() {
		c.diags.NotImplemented(e.Begin, "%s", e.Keyword)
	}
	return true
}

// isTrivial reports whether none of the given special members of t does anything of its own.
func (c *Checker) isTrivial(t types.Type, members ...specialMember) bool {
	r := types.As[*types.Record](t.Innermost())
	if r == nil {
		return !t.IsVoid() && !t.IsFunc()
	}
	for _, member := range members {
		c.declareSpecial(c.class(r), member)
	}
	return !slices.ContainsFunc(ast.ClassOf(r).Methods, func(f *ast.Func) bool {
		return !f.Trivial && !f.Deleted && slices.Contains(members, c.specialKind(f))
	})
}

// traitOperation returns the construction or assignment that a trait asks about, or nil if it is ill-formed.
func (c *Checker) traitOperation(e *syntax.Special, t types.Type, from []types.Type) (result ast.Expr) {
	var args []ast.Expr
	for _, source := range from {
		args = append(args, declval(e.Begin, source))
	}
	ok := !t.IsVoid() && c.succeeds(func() {
		if e.Keyword == "__is_assignable" || e.Keyword == "__is_trivially_assignable" {
			result = c.binary(e.Begin, "=", declval(e.Begin, t), args[0])
			return
		}
		c.requireConcrete(e.Begin, t, "")
		result = c.initializeWith(initialization{pos: e.Begin, t: t, what: initializingTemporary, direct: true}, syntax.Initializer{Style: syntax.ParenInit}, args)
	})
	if !ok {
		return nil
	}
	return result
}

// namedSpecialMember checks x.~T and x.operator T. object is a pointer or a glvalue.
func (c *Checker) namedSpecialMember(r source.Range, object ast.Expr, name *syntax.Name) ast.Expr {
	t := object.Type()
	if t.IsPointer() {
		t = t.Elem()
	}
	set := &overloadSet{ExprInfo: ast.ExprInfo{Range: r, Pos: name.Pos, Typ: types.Placeholder.Type()}, name: name, object: object}
	if name.Kind == syntax.ConversionName {
		if !t.IsRecord() {
			c.report(name.Pos, diag.MemberOfNonRecord, t)
			return bad(r)
		}
		wanted := c.nameOf(name.NamePart)
		set.candidates = slices.DeleteFunc(c.conversionsIn(types.As[*types.Record](t)), func(e types.Entity) bool { return e.Naming().Name != wanted })
		if len(set.candidates) == 0 {
			c.report(name.Pos, diag.NoMember, name, t.Unqualified())
			return bad(r)
		}
		return set
	}
	if !c.destroys(name, t) {
		return bad(r)
	}
	if record := types.As[*types.Record](t); record != nil && c.requireComplete(name.Pos, t, diag.IncompleteUse, t) {
		set.candidates = found{ast.ClassOf(record).Destructor}
	}
	return set
}

// destroys reports whether the name after ~ means the type t.
func (c *Checker) destroys(name *syntax.Name, t types.Type) bool {
	if r := types.As[*types.Record](t); r != nil && r.Name == name.Name {
		return true
	}
	plain := *name
	plain.Kind = syntax.PlainName
	named := c.namedType(&plain)
	if named.Valid() && !types.SameUnqualified(named, t) {
		c.report(name.Pos, diag.DestructorTypeMismatch, named, t.Unqualified())
	}
	return named.Valid() && types.SameUnqualified(named, t)
}
