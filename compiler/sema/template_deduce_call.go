package sema

import (
	"slices"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/source"
	"golit/compiler/types"
)

// isSettled reports whether a pattern leaves nothing to deduce, so that its argument may be converted.
func (d *deducer) isSettled(pattern types.Type) bool {
	settled := !types.Is[*types.Specialization](pattern) || templateNamedBy(types.As[*types.Specialization](pattern).Template) != nil
	eachParam(pattern, func(p *types.Param) { settled = settled && p.Index < d.explicit && !p.Pack })
	return settled
}

// matchArgument deduces from one argument of a call.
func (d *deducer) matchArgument(p types.Type, e ast.Expr) bool {
	if d.isSettled(p) {
		return true
	}
	a, lvalue := e.Type(), e.Info().Category == ast.LValue
	switch e := ast.Unparen(e).(type) {
	case *bracedList:
		return d.matchList(p.NonReference(), e)
	case *overloadSet:
		f := d.functionFor(p, e)
		if f == nil {
			return true
		}
		if a, lvalue = f.Type, !e.address; e.address {
			a = types.PointerTo(a)
		}
	}
	ref := types.As[*types.Reference](p)
	switch {
	case ref == nil:
		a = decayedType(a)
		return d.match(p.Unqualified(), a, leeway{qualifiers: a.IsPointer(), derived: true})
	case ref.RValue && lvalue && d.forwards(ref.Elem):
		a = referenceTo(a)
	}
	return d.match(ref.Elem, a, leeway{qualifiers: true, derived: true})
}

// forwards reports whether T&& is a forwarding reference for this T.
func (d *deducer) forwards(t types.Type) bool {
	param := types.As[*types.Param](t)
	return param != nil && t.Quals() == types.Quals{} && param.Index >= d.inherited
}

// functionFor returns the only function of an overloaded argument that fits a pattern, or nil.
func (d *deducer) functionFor(p types.Type, named *overloadSet) *ast.Func {
	if f := d.onlyFunction(named); f != nil {
		return f
	}
	var fitting []*ast.Func
	for _, entity := range named.candidates {
		f, ok := entity.(*ast.Func)
		if !ok {
			return nil
		}
		if d.newDeducer(d.params).matchArgument(p, standIn(named.Pos, referenceTo(f.Type))) {
			fitting = append(fitting, f)
		}
	}
	if len(fitting) != 1 {
		return nil
	}
	return fitting[0]
}

func (d *deducer) matchList(p types.Type, list *bracedList) bool {
	array := types.As[*types.Array](p)
	if s := types.As[*types.Specialization](p); s != nil && s.Template.Naming().Name == "initializer_list" {
		d.diags.NotImplemented(list.Pos, "std::initializer_list")
	}
	elems, _ := d.listElements(list)
	if array == nil || len(elems) == 0 {
		return true
	}
	d.matchLength(array, &types.Array{Len: int64(len(elems))})
	return !slices.ContainsFunc(elems, func(e ast.Expr) bool { return !d.matchArgument(array.Elem, e) })
}

// takeExplicit starts from the arguments written after a function template's name, which may be nil.
func (d *deducer) takeExplicit(t *template, written []writtenArg) bool {
	if written == nil {
		return true
	}
	var args []types.Arg
	var rest []writtenArg
	ok := false
	d.trial(func() { args, rest, ok = d.convertArguments(t, written) })
	switch {
	case len(rest) > 0:
		return d.fail(diag.SubstitutionFailure, "", "too many template arguments for function template '"+t.Name+"'")
	case !ok && t.params()[len(args)].Name == "":
		return d.fail(diag.BadExplicitArgumentAt, len(args)+1)
	case !ok:
		return d.fail(diag.BadExplicitArgument, diag.Name(t.params()[len(args)].Name))
	}
	for i, arg := range args {
		d.args[i], d.known[i] = arg, true
	}
	d.explicit = len(args)
	return true
}

// deduceCall specialises a function template for a call. On failure the function is the template's shape.
func (c *Checker) deduceCall(set *candidateSet, t *template, args []ast.Expr) (*ast.Func, *deductionFailure) {
	sig := t.shape.Signature()
	variadic := sig.Variadic || slices.ContainsFunc(sig.Params, types.Is[*types.Expansion])
	if len(args) < c.requiredArguments(t.shape) || len(args) > len(sig.Params) && !variadic {
		return t.shape, &deductionFailure{}
	}
	d := c.newDeducer(t.params())
	d.inherited = t.inherited
	ok := d.takeExplicit(t, set.explicit)
	for i, p := range sig.Params {
		if expansion := types.As[*types.Expansion](p); expansion != nil && ok {
			rest := args[min(i, len(args)):]
			ok = i < len(sig.Params)-1 || d.matchPack(p, len(rest), func(k int) bool { return d.matchArgument(expansion.Pattern, rest[k]) })
			break
		}
		ok = ok && (i >= len(args) || d.matchArgument(p, args[i]))
	}
	return d.specialization(set.pos, t, ok)
}

// deduceFromType specialises a function template to have a given type, or with the zero Type, from explicit arguments alone.
func (c *Checker) deduceFromType(pos source.Pos, t *template, explicit []writtenArg, want types.Type) (*ast.Func, *deductionFailure) {
	d := c.newDeducer(t.params())
	ok := d.takeExplicit(t, explicit)
	if ok && want.Valid() && isDependentType(t.shape.Type) {
		ok = d.match(t.shape.Type, want, leeway{})
	}
	return d.specialization(pos, t, ok)
}

// deduceConversion specialises a conversion function template to give a type.
func (c *Checker) deduceConversion(pos source.Pos, t *template, to types.Type) (*ast.Func, *deductionFailure) {
	d, result := c.newDeducer(t.params()), t.shape.Signature().Result
	if !to.IsReference() {
		to = to.Unqualified()
	}
	return d.specialization(pos, t, d.match(result.NonReference(), to.NonReference(), leeway{qualifiers: true}))
}

// specialization finishes a deduction for a function template.
func (d *deducer) specialization(pos source.Pos, t *template, matched bool) (*ast.Func, *deductionFailure) {
	if matched && d.finish(t) {
		f, why := d.functionInstance(pos, t, d.args)
		if why == nil {
			return f, nil
		}
		d.failure = why
	}
	d.fail(diag.DeductionFailed)
	return t.shape, d.failure
}
