package sema

import (
	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/source"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

// hasAuto reports whether t holds a placeholder that is yet to be deduced.
func hasAuto(t types.Type) bool {
	return t.Valid() && (types.Is[*types.Auto](t) || hasAuto(t.Elem()))
}

// replaceAuto puts a type in the place of the placeholder in t.
func replaceAuto(t, with types.Type) types.Type {
	switch t = t.Desugar(); n := t.Node.(type) {
	case *types.Auto:
		if with.IsReference() || with.IsFunc() {
			return with
		}
		return with.With(t.Local)
	case *types.Pointer:
		t.Node = &types.Pointer{Elem: replaceAuto(n.Elem, with)}
	case *types.Reference:
		elem := replaceAuto(n.Elem, with)
		t.Node = &types.Reference{Elem: elem.NonReference(), RValue: n.RValue && !isLValueReference(elem)}
	}
	return t
}

// deduceAuto replaces the auto in t from an initialiser. It returns the zero Type if that cannot be done.
func (c *Checker) deduceAuto(t types.Type, init ast.Expr) types.Type {
	if isBracedList(init) {
		c.diags.NotImplemented(init.Info().Pos, "std::initializer_list")
	}
	if auto := types.As[*types.Auto](t); auto != nil && auto.Decltype {
		return declaredTypeOf(c.resolveSet(init)).With(t.Quals())
	}
	if types.Is[*types.Auto](t) && init.Type().Basic() != types.Placeholder {
		return decayedType(init.Type()).With(t.Quals())
	}
	d := c.newDeducer([]*syntax.TemplateParam{{}})
	if !d.matchArgument(replaceAuto(t, types.Of(&types.Param{})), init) || !d.known[0] {
		return types.Type{}
	}
	return replaceAuto(t, d.args[0].Type)
}

// deduceResult makes sure that f's return type is known, and reports whether it is.
func (c *Checker) deduceResult(pos source.Pos, f *ast.Func) bool {
	if !hasAuto(f.Signature().Result) {
		return true
	}
	errors := c.diags.Errors()
	if c.defineNow(request{pos, f}); !hasAuto(f.Signature().Result) {
		return f.Signature().Result.Valid()
	}
	if !f.Invalid && errors == c.diags.Errors() {
		c.report(pos, diag.DeducedResultUnknown, f)
		c.report(f.Pos, diag.EntityDeclaredHere, f)
	}
	return false
}
