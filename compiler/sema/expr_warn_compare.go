package sema

import (
	"fmt"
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
	constant, written, other := y, ast.Bare(o.y), ast.Bare(o.x)
	if xIsConstant {
		constant, written, other = x, other, written
	}
	t := other.Type()
	if xIsConstant != yIsConstant && isTruthValue(other) {
		c.warnTruthComparison(o, constant, xIsConstant, t)
		return
	}
	if xIsConstant == yIsConstant || t.Basic() == types.NotBasic && !c.lang.IsCXX() || t.IsSigned() && !o.x.Type().IsSigned() {
		return
	}
	value := c.eval.Wrap(constant.Int, o.x.Type())
	if c.canHold(t, value) {
		return
	}
	constantIsGreater := value.Sign() > 0
	result := o.op == "!=" || o.op != "==" && (o.op[0] == '<') == (constantIsGreater != xIsConstant)
	text := constant.String()
	if ref, ok := written.(*ast.Ref); ok && namedVar(ref) == nil {
		text = fmt.Sprintf("'%s' (%s)", ref.Decl.Naming().Name, text)
	}
	c.report(o.pos, diag.ComparisonOutOfRange, text, t, result, o.x.Info().Range, o.y.Info().Range)
}

// canHold reports whether n is a value of an integer type. An enum with no fixed type has only the bits that its constants need.
func (c *Checker) canHold(t types.Type, n consteval.Int) bool {
	enum := types.As[*types.Enum](t)
	if enum == nil || enum.Fixed || len(enum.Values) == 0 {
		return n.Cmp(c.eval.Wrap(n.Int, t).Int) == 0
	}
	span := intRange{1, true}
	for _, v := range enum.Values {
		value := c.eval.Wrap(big.NewInt(v), enum.Underlying)
		span = span.join(intRange{significantBits(value), value.Sign() >= 0})
	}
	return span.join(intRange{significantBits(n), n.Sign() >= 0}) == span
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

// warnSelfComparison warns of x == x, unless x may be a NaN, and of comparing arrays.
func (c *Checker) warnSelfComparison(o *operation) {
	x, y := o.written[0], o.written[1]
	if x.Type().IsArray() && y.Type().IsArray() && c.lang.IsCXX() {
		kind := diag.ComparesArrays
		if c.lang.CPlusPlus >= 2020 {
			kind = diag.ComparesArraysDeprecated
		}
		c.report(o.pos, kind, x.Info().Range, y.Info().Range)
	}
	switch {
	case x.Type().Lane().IsFloat() || x.Info().Begin.FromMacro() || y.Info().Begin.FromMacro() || c.inInstantiation():
	case sameOperand(x, y):
		c.report(o.pos, diag.SelfComparison, o.op == "==" || o.op == "<=" || o.op == ">=")
	case isStrongArray(x) && isStrongArray(y):
		c.report(o.pos, diag.DistinctArrays, o.isOrdered(), o.op == "!=")
	}
}

// isStrongArray reports whether e names an array that has an address of its own.
func isStrongArray(e ast.Expr) bool {
	v := namedVar(e)
	return v != nil && v.Type.IsArray() && !v.Attrs.Has("weak")
}

// warnInexactLiteral warns of f == 0.1, where f's type does not have that value.
func (c *Checker) warnInexactLiteral(o *operation) {
	literal, ok := ast.Bare(o.y).(*ast.FloatLit)
	narrow := ast.Bare(o.x).Type()
	if !ok {
		literal, ok = ast.Bare(o.x).(*ast.FloatLit)
		narrow = ast.Bare(o.y).Type()
	}
	if ok && !o.isOrdered() && narrow.IsFloat() && c.eval.Format(narrow).Round(literal.Value).Cmp(literal.Value) != 0 {
		c.report(o.pos, diag.ComparesInexactLiteral, o.op == "!=", narrow.Unqualified())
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
	case *ast.Index:
		b, ok := ast.Bare(b).(*ast.Index)
		if !ok {
			return false
		}
		i, iIsLiteral := literalOf(a.Index, ast.NumberForm)
		j, jIsLiteral := literalOf(b.Index, ast.NumberForm)
		return sameOperand(a.X, b.X) && (iIsLiteral && jIsLiteral && i == j || sameOperand(a.Index, b.Index))
	case *ast.This:
		_, ok := ast.Bare(b).(*ast.This)
		return ok
	}
	return false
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
