package sema

import (
	"slices"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/source"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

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
		return c.isAbstract(r)
	case "__is_final":
		return r != nil && ast.ClassOf(r).Attrs.Has("final")
	case "__is_empty":
		return r != nil && r.Tag != types.Union && c.layouts.Record(r).Empty
	case "__is_standard_layout":
		return !t.IsReference() && isStandardLayout(t)
	case "__is_pod":
		trivial := *e
		trivial.Keyword = "__is_trivial"
		return isStandardLayout(t) && c.hasTrait(&trivial, t, nil)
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
		return x != nil && !mayThrow(x)
	}
	if !t.Innermost().IsScalar() {
		c.diags.NotImplemented(e.Begin, "%s", e.Keyword)
	}
	return true
}

// isStandardLayout reports whether one class of t's hierarchy holds all the fields, with one access.
func isStandardLayout(t types.Type) bool {
	r := types.As[*types.Record](t.Innermost())
	if r == nil {
		return !t.IsVoid() && !t.IsFunc()
	}
	if len(r.Fields) > 0 && len(basePaths(r, types.As[*types.Record](r.Fields[0].Type.Innermost()))) > 0 {
		return false // the first field cannot share its address with a base of its class
	}
	return !r.Dynamic && classesWithFields(r) <= 1 &&
		!slices.ContainsFunc(r.Fields, func(f *types.Field) bool { return f.Access != r.Fields[0].Access || f.Type.IsReference() }) &&
		!anySubobject(r, func(sub *types.Record) bool { return !isStandardLayout(types.Of(sub)) })
}

func classesWithFields(r *types.Record) int {
	n := min(len(r.Fields), 1)
	for _, base := range r.Bases {
		n += classesWithFields(base.Record)
	}
	return n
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
