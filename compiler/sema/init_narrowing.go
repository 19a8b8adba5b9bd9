package sema

import (
	"golit/compiler/ast"
	"golit/compiler/consteval"
	"golit/compiler/diag"
	"golit/compiler/types"
)

// checkNarrowing reports an element of a braced list that loses information on its way to a t.
func (c *Checker) checkNarrowing(e ast.Expr, t types.Type) {
	from, to, at := decayedType(e.Type()), t.Unqualified(), e.Info()
	if c.lang.CPlusPlus < 2011 || invalid(e) || !to.IsInteger() && !to.IsFloat() || !c.mayNarrow(e, from, to) {
		return
	}
	result := c.eval.Evaluate(c.rvalue(e))
	switch {
	case from.IsPointer() || from.IsFloat() && to.IsInteger():
		c.report(at.Begin, diag.TypeNarrowed, from, to, at.Range)
	case !result.Constant():
		c.report(at.Begin, diag.VariableNarrowed, from, to, at.Range)
	case !c.survives(e, result.Value, to):
		c.report(at.Begin, diag.ConstantNarrowed, c.eval.Text(result.Value, from), to, at.Range)
	default:
		return
	}
	if to.Basic() != types.NotBasic {
		c.report(at.Begin, diag.SilenceNarrowing)
	}
}

// mayNarrow reports whether some value of type from has no equal in the number type to.
func (c *Checker) mayNarrow(e ast.Expr, from, to types.Type) bool {
	switch {
	case from.IsPointer():
		return to.IsBool()
	case from.IsFloat():
		return !to.IsFloat() || to.Basic() < from.Basic()
	case !from.IsInteger() || from.IsBool():
		return from.IsBool() && to.IsFloat()
	case to.IsFloat() || to.IsBool() || from.IsSigned() && !to.IsSigned():
		return true
	}
	if field := bitFieldOf(e); field != nil && field.Width <= c.valueBits(to) {
		return false
	}
	return c.valueBits(from) > c.valueBits(to)
}

// survives reports whether a constant keeps its value as a t. A float need only stay in range.
func (c *Checker) survives(e ast.Expr, value consteval.Value, t types.Type) bool {
	converted := c.scalarCast(c.rvalue(e), t)
	n, isInt := value.(consteval.Int)
	if isInt && t.IsFloat() {
		converted = c.scalarCast(converted, decayedType(e.Type()))
	}
	switch after, _ := c.eval.Fold(converted); after := after.(type) {
	case consteval.Int:
		return isInt && after.Cmp(n.Int) == 0
	case consteval.Float:
		return after.Float == nil || !after.IsInf() || value.(consteval.Float).IsInf()
	}
	return false
}
