package sema

import (
	"slices"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/types"
)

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
	for _, entity := range named.candidates {
		f, _ := entity.(*ast.Func)
		if t, ok := entity.(*template); ok {
			f, _ = c.deduceFromType(named.Pos, t, named.explicit, want)
		} else if named.explicit != nil {
			continue
		}
		if f != nil && !f.HasThis() && c.mayCall(f) && c.deduceResult(named.Pos, f) &&
			(types.SameUnqualified(f.Type, want) || dropsNoExcept(f.Type, want)) {
			matches = append(matches, f)
		}
	}
	matches = keepBest(matches, func(a, b *ast.Func) int { return preferTrue(a.Template == nil, b.Template == nil) })
	matches = keepBest(matches, func(a, b *ast.Func) int { return c.compareSpecializations(a, b, allParameters) })
	if len(matches) > 0 && matches[0].Template != nil {
		return matches
	}
	return keepBest(matches, c.compareSides)
}

// onlyFunction returns the one function that a set can mean with no type to go by, or nil.
func (c *Checker) onlyFunction(named *overloadSet) *ast.Func {
	var matches []*ast.Func
	for _, entity := range named.candidates {
		switch e := entity.(type) {
		case *ast.Func:
			if named.explicit == nil {
				matches = append(matches, e)
			}
		case *template:
			if named.explicit == nil {
				return nil
			}
			if f, failure := c.deduceFromType(named.Pos, e, named.explicit, types.Type{}); failure == nil {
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

// takesNoArguments reports whether exactly one function of a set can be called with no arguments.
func (c *Checker) takesNoArguments(named *overloadSet) bool {
	return !named.address && len(slices.DeleteFunc(slices.Clone(named.candidates), func(e types.Entity) bool {
		return isFunctionTemplate(e) || c.requiredArguments(shapeOf(e)) > 0
	})) == 1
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
			c.report(f.Pos, diag.Candidate, c.candidateKind(&candidate{fn: f})+prefixed(" has ", c.functionMismatch(f.Type, want, expectedButHas)))
		} else if _, failure := c.deduceFromType(named.Pos, entity.(*template), named.explicit, want); failure != nil {
			c.noteDeduction(entity.Naming().Pos, failure)
		}
	}
}
