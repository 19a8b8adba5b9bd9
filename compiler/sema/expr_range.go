package sema

import (
	"math/bits"

	"golit/compiler/ast"
	"golit/compiler/consteval"
	"golit/compiler/types"
)

// An intRange bounds the values that an integer expression is likely to have.
type intRange struct {
	width       int // with the sign bit, if there is one
	nonNegative bool
}

func (r intRange) valueBits() int {
	if r.nonNegative {
		return r.width
	}
	return r.width - 1
}

func rangeWith(valueBits int, nonNegative bool) intRange {
	if nonNegative {
		return intRange{valueBits, true}
	}
	return intRange{valueBits + 1, false}
}

func (r intRange) join(other intRange) intRange {
	return rangeWith(max(r.valueBits(), other.valueBits()), r.nonNegative && other.nonNegative)
}

func (c *Checker) rangeOfType(t types.Type) intRange {
	if t = t.Lane().Underlying(); t.IsBool() {
		return intRange{1, true}
	}
	return intRange{c.layouts.Bits(t), !t.IsSigned()}
}

// rangeOf estimates as clang's warnings do: sums and products are taken not to outgrow their operands.
func (c *Checker) rangeOf(e ast.Expr) intRange {
	e = ast.Unparen(e)
	whole := c.rangeOfType(e.Type())
	if n, ok := c.foldedInt(e); ok {
		return intRange{significantBits(n), n.Sign() >= 0}
	}
	if f := bitFieldOf(e); f != nil {
		return intRange{f.Width, whole.nonNegative}
	}
	switch e := e.(type) {
	case *ast.Cast:
		if e.Explicit || e.Kind != ast.IntCast && e.Kind != ast.NoOp {
			break
		}
		if inner := c.rangeOf(e.X); inner.width < whole.width {
			return intRange{inner.width, inner.nonNegative || whole.nonNegative}
		}
	case *ast.Conditional:
		if e.Then.Type().IsInteger() && e.Else.Type().IsInteger() {
			return c.rangeOf(e.Then).join(c.rangeOf(e.Else))
		}
	case *ast.Unary:
		if e.Op == "!" {
			return intRange{1, true}
		}
		if e.Op == "+" || e.Op == "-" || e.Op == "~" {
			inner := c.rangeOf(e.X)
			return intRange{inner.width, inner.nonNegative && e.Op == "+" || whole.nonNegative}
		}
	case *ast.Binary:
		return c.rangeOfBinary(e, whole)
	}
	return whole
}

func (c *Checker) rangeOfBinary(e *ast.Binary, whole intRange) intRange {
	switch {
	case consteval.IsComparison(e.Op) || e.Op == "&&" || e.Op == "||":
		return intRange{1, true}
	case e.Op == ",":
		return c.rangeOf(e.Y)
	case e.Op == "<<" || !e.X.Type().IsInteger():
		return whole
	}
	x, y := c.rangeOf(e.X), c.rangeOf(e.Y)
	constant, isConstant := c.foldedInt(e.Y)
	isConstant = isConstant && constant.Sign() > 0 && constant.IsInt64()
	switch {
	case e.Op == "&" && (x.nonNegative || y.nonNegative):
		if !x.nonNegative || y.nonNegative && y.width < x.width {
			return y
		}
		return x
	case e.Op == "%":
		return rangeWith(min(x.valueBits(), y.valueBits()), x.nonNegative)
	case e.Op == ">>" && isConstant:
		return rangeWith(int(max(int64(x.valueBits())-constant.Int64(), 0)), x.nonNegative)
	case e.Op == "/" && isConstant:
		return rangeWith(max(x.valueBits()-bits.Len64(constant.Uint64())+1, 0), x.nonNegative)
	case e.Op == ">>" || e.Op == "/":
		return intRange{x.width, x.nonNegative && (e.Op == ">>" || y.nonNegative)}
	}
	joined := x.join(y)
	return intRange{min(joined.width, whole.width), joined.nonNegative || whole.nonNegative}
}
