package sema

import (
	"math/big"

	"golit/compiler/ast"
	"golit/compiler/consteval"
	"golit/compiler/diag"
	"golit/compiler/types"
)

// warnComparison warns of a comparison of integers that their types decide.
func (c *Checker) warnComparison(o *operation) {
	if !o.x.Type().IsInteger() || c.unevaluated || c.inInstantiation() {
		return
	}
	x, xIsConstant := c.integerConstant(ast.Bare(o.x))
	y, yIsConstant := c.integerConstant(ast.Bare(o.y))
	constant, other := y, ast.Bare(o.x)
	if xIsConstant {
		constant, other = x, ast.Bare(o.y)
	}
	t := other.Type()
	if xIsConstant != yIsConstant && isTruthValue(other) {
		c.warnTruthComparison(o, constant, xIsConstant, t)
		return
	}
	if xIsConstant == yIsConstant || t.Basic() == types.NotBasic || t.IsSigned() && !o.x.Type().IsSigned() {
		return
	}
	value := c.eval.Wrap(constant.Int, o.x.Type())
	if value.Cmp(c.eval.Wrap(value.Int, t).Int) == 0 {
		return
	}
	constantIsGreater := value.Sign() > 0
	result := o.op == "!=" || o.op != "==" && (o.op[0] == '<') == (constantIsGreater != xIsConstant)
	c.report(o.pos, diag.ComparisonOutOfRange, constant.String(), t, result, o.x.Info().Range, o.y.Info().Range)
}

// warnTruthComparison warns if a comparison with a constant has one result, whether the operand of type t is 0 or 1.
func (c *Checker) warnTruthComparison(o *operation, constant consteval.Int, isLeft bool, t types.Type) {
	resultFor := func(truth int64) bool {
		order := big.NewInt(truth).Cmp(constant.Int)
		if isLeft {
			order = -order
		}
		return consteval.Holds(o.op, order)
	}
	switch result := resultFor(0); {
	case result != resultFor(1) || !c.mayRun() || ast.Bare(o.x).Type().IsBool() && ast.Bare(o.y).Type().IsBool():
	case t.IsBool():
		c.report(o.pos, diag.ComparisonOutOfRange, constant.String(), t, result)
	default:
		c.report(o.pos, diag.ComparesTruthWithNumber, constant.String(), result)
	}
}

// warnSelfComparison warns of x == x, unless x may be a NaN.
func (c *Checker) warnSelfComparison(o *operation) {
	x, y := o.written[0], o.written[1]
	if !x.Type().Lane().IsFloat() && !x.Info().Begin.FromMacro() && !y.Info().Begin.FromMacro() && sameOperand(x, y) && !c.inInstantiation() {
		c.report(o.pos, diag.SelfComparison, o.op == "==" || o.op == "<=" || o.op == ">=")
	}
}

func sameOperand(a, b ast.Expr) bool {
	switch a := ast.Bare(a).(type) {
	case *ast.Ref:
		b, ok := ast.Bare(b).(*ast.Ref)
		return ok && a.Decl == b.Decl
	case *ast.Member:
		b, ok := ast.Bare(b).(*ast.Member)
		return ok && a.Field == b.Field && sameOperand(a.X, b.X)
	case *ast.This:
		_, ok := ast.Bare(b).(*ast.This)
		return ok
	}
	return false
}

// neverNull returns the function, array or variable whose address e plainly is, and which of the three.
func (c *Checker) neverNull(e ast.Expr) (d ast.Decl, kind int) {
	const variable, function, array = 0, 1, 2
	e, kind = ast.Bare(e), array
	if address, ok := e.(*ast.Unary); ok && address.Op == "&" {
		e, kind = ast.Unparen(address.X), variable
	}
	ref, ok := e.(*ast.Ref)
	switch {
	case !ok || ref.Pos.FromMacro() || ref.Decl.Common().Attrs.Has("weak") || ref.Decl.Common().Type.IsReference():
	case kind == variable || ref.Typ.IsArray():
		return ref.Decl, kind
	case ref.Typ.IsFunc():
		return ref.Decl, function
	}
	return nil, 0
}

func (c *Checker) warnAlwaysTrue(e ast.Expr) {
	if d, kind := c.neverNull(e); d != nil {
		c.report(ast.Bare(e).Info().Pos, diag.AddressAlwaysTrue, kind, d)
		if d.Common().Type.IsFunc() && kind != 0 {
			c.report(e.Info().Pos, diag.AddressOfToSilence)
		}
	}
}

func (c *Checker) warnNeverNull(o *operation) {
	for _, e := range []ast.Expr{o.x, o.y} {
		if d, kind := c.neverNull(e); d != nil {
			c.report(ast.Bare(e).Info().Pos, diag.AddressNeverNull, kind, d, o.op == "==")
			if d.Common().Type.IsFunc() && kind != 0 {
				c.report(e.Info().Pos, diag.AddressOfToSilence)
			}
		}
	}
}

// warnComparedOperands warns of operands whose comparison says little, as they were written.
func (c *Checker) warnComparedOperands(o *operation) {
	x, y := ast.Bare(o.written[0]), ast.Bare(o.written[1])
	_, xIsText := x.(*ast.StringLit)
	_, yIsText := y.(*ast.StringLit)
	a, b := types.As[*types.Enum](x.Type()), types.As[*types.Enum](y.Type())
	switch {
	case c.unevaluated:
	case xIsText && !c.isNull(y), yIsText && !c.isNull(x):
		c.report(o.pos, diag.ComparesStringLiteral)
	case areDifferentEnums(a, b) && !a.Scoped && !b.Scoped:
		c.report(o.pos, diag.ComparesDifferentEnums, x.Type().Unqualified(), y.Type().Unqualified())
	default:
		c.warnSelfComparison(o)
	}
}

// areDifferentEnums reports whether a and b are two enumerations with names.
func areDifferentEnums(a, b *types.Enum) bool {
	return a != nil && b != nil && a != b && a.Name+a.TypedefName != "" && b.Name+b.TypedefName != ""
}

// warnSignCompare warns of a signed operand that may be negative, and is compared as unsigned.
func (c *Checker) warnSignCompare(o *operation) {
	if t := o.x.Type(); !t.IsInteger() || t.IsSigned() || !c.diags.Enabled(o.pos, diag.ComparesSigns) {
		return
	}
	x, y := ast.Bare(o.x), ast.Bare(o.y)
	signed, unsigned := x, y
	if !x.Type().IsSigned() {
		signed, unsigned = y, x
	}
	isNarrow := func() bool { return c.rangeOf(unsigned).width < c.layouts.Bits(o.x.Type()) }
	if signed.Type().IsSigned() && !c.rangeOf(signed).nonNegative && (o.isOrdered() || !isNarrow()) {
		c.report(o.pos, diag.ComparesSigns, x.Type(), y.Type(), x.Info().Range, y.Info().Range)
	}
}
