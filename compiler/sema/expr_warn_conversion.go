package sema

import (
	"math/big"
	"strings"

	"golit/compiler/ast"
	"golit/compiler/consteval"
	"golit/compiler/diag"
	"golit/compiler/types"
)

// warnChangedValue warns if the implicit conversions at the top of e may change its value.
func (c *Checker) warnChangedValue(e ast.Expr) { c.warnChangedValueAs(e, e.Type().Unqualified()) }

// warnChangedValueAs is warnChangedValue with the name that the message gives the new type.
func (c *Checker) warnChangedValueAs(e ast.Expr, to types.Type) {
	if cast, ok := e.(*ast.Cast); ok && !cast.Explicit && cast.Kind != ast.Load && !c.unevaluated {
		c.warnConversion(ast.Bare(e), to)
	}
}

func (c *Checker) warnConversion(e ast.Expr, to types.Type) {
	if c.warnNullConversion(e, to); to.IsBool() {
		c.warnKnownTruth(e)
	}
	if choice, ok := e.(*ast.Conditional); ok && choice.Shared == nil {
		c.warnConversion(ast.Bare(choice.Then), to)
		c.warnConversion(ast.Bare(choice.Else), to)
		return
	}
	switch from, lane := e.Type(), to.Lane(); {
	case from.IsVector() || types.SameUnqualified(from, lane) || isWrittenAs(e, ast.NullForm):
	case from.IsFloat() && lane.IsInteger():
		c.warnFloatToInteger(e, to)
	case from.IsFloat() && lane.IsFloat():
		c.warnFloatToFloat(e, to)
	case from.IsInteger() && lane.IsFloat():
		c.warnIntegerToFloat(e, to)
	case lane.IsBool():
	case areDifferentEnums(enumOf(e), types.As[*types.Enum](to)):
		c.reject(e, diag.ConvertsEnum, types.Of(enumOf(e)), to)
	case from.IsInteger() && lane.IsInteger():
		c.warnIntegerToInteger(e, to)
	}
}

// enumOf returns the enumeration that e belongs to, even where C gives its constants the type int.
func enumOf(e ast.Expr) *types.Enum {
	if ref, ok := e.(*ast.Ref); ok {
		if enum, ok := ref.Decl.Naming().Parent.(*types.Enum); ok {
			return enum
		}
	}
	return types.As[*types.Enum](e.Type())
}

func (c *Checker) warnOfConversion(e ast.Expr, kind diag.Warning, to types.Type, values ...any) {
	c.reject(e, kind, append([]any{e.Type().Unqualified(), to}, values...)...)
}

// foldedInt returns the value of e if it is plainly constant.
func (c *Checker) foldedInt(e ast.Expr) (n consteval.Int, ok bool) {
	if isMadeOfConstants(e) {
		value, _ := c.eval.Fold(e)
		n, ok = value.(consteval.Int)
	}
	return n, ok
}

func (c *Checker) warnFloatToInteger(e ast.Expr, to types.Type) {
	literal := e
	if signed, ok := e.(*ast.Unary); ok && (signed.Op == "-" || signed.Op == "+") {
		literal = ast.Bare(signed.X)
	}
	if _, ok := literal.(*ast.FloatLit); !ok {
		c.warnOfConversion(e, diag.FloatToIntegerConversion, to)
		return
	}
	value, _ := c.eval.Fold(e)
	x := value.(consteval.Float)
	whole, accuracy := x.Int(nil)
	fits := whole != nil && c.eval.Wrap(whole, to.Lane()).Cmp(whole) == 0
	text := consteval.Decimal(x.Float, (c.eval.Format(e.Type()).Precision*59+195)/196)
	switch {
	case fits && accuracy == big.Exact:
	case to.IsBool():
		c.warnOfConversion(e, diag.LiteralChangesValue, to, text, true)
	case !fits:
		c.warnOfConversion(e, diag.LiteralOutOfRange, to)
	default:
		c.warnOfConversion(e, diag.LiteralChangesValue, to, text, whole.String())
	}
}

func (c *Checker) warnFloatToFloat(e ast.Expr, to types.Type) {
	if e.Type().Basic() < to.Lane().Basic() || !c.diags.Enabled(e.Info().Pos, diag.FloatLosesPrecision) {
		return
	}
	value, _ := c.eval.Fold(e)
	if x, ok := value.(consteval.Float); !ok || x.Float != nil && c.eval.Format(to.Lane()).Round(x.Float).Cmp(x.Float) != 0 {
		c.warnOfConversion(e, diag.FloatLosesPrecision, to)
	}
}

// holdsExactly reports whether a floating-point type has the value n.
func (c *Checker) holdsExactly(t types.Type, n consteval.Int) bool {
	exact := new(big.Float).SetInt(n.Int)
	return c.eval.Format(t).Round(exact).Cmp(exact) == 0
}

func (c *Checker) warnIntegerToFloat(e ast.Expr, to types.Type) {
	format := c.eval.Format(to.Lane())
	switch n, isConstant := c.foldedInt(e); {
	case !isConstant && c.diags.Enabled(e.Info().Pos, diag.IntegerToFloatMayLose) && c.rangeOf(e).width > format.Precision:
		c.warnOfConversion(e, diag.IntegerToFloatMayLose, to)
	case isConstant && c.mayRun() && !c.holdsExactly(to.Lane(), n):
		rounded := format.Round(new(big.Float).SetInt(n.Int))
		c.warnOfConversion(e, diag.IntegerToFloatChangesValue, to, n.String(), consteval.Decimal(rounded, format.Precision))
	}
}

// significantBits returns the width that n needs: with its sign only if it is negative.
func significantBits(n consteval.Int) int {
	if n.Sign() < 0 {
		return new(big.Int).Not(n.Int).BitLen() + 1
	}
	return n.BitLen()
}

func (c *Checker) warnIntegerToInteger(e ast.Expr, to types.Type) {
	from, lane, pos := e.Type(), to.Lane(), e.Info().Pos
	n, isConstant := c.foldedInt(e)
	if !isConstant && !c.diags.Enabled(pos, diag.IntegerLosesPrecision) && !c.diags.Enabled(pos, diag.Shortens64To32) && !c.diags.Enabled(pos, diag.ChangesSign) {
		return
	}
	source, target := c.rangeOf(e), c.rangeOfType(lane)
	needsSignBit := !target.nonNegative && source.nonNegative && source.width == target.width
	switch {
	case isConstant && source.width > target.width && !c.mayRun():
	case isConstant && (source.width > target.width || needsSignBit && from.IsSigned() && !c.spellsBits(e)):
		c.warnOfConversion(e, diag.ConstantChangesValue, to, n.String(), c.eval.Wrap(n.Int, lane).String())
	case source.width > target.width && target.width == 32 && c.layouts.Bits(from.Lane()) == 64:
		c.warnOfConversion(e, diag.Shortens64To32, to)
	case source.width > target.width:
		c.warnOfConversion(e, diag.IntegerLosesPrecision, to)
	case needsSignBit || target.nonNegative && !source.nonNegative:
		c.warnOfConversion(e, diag.ChangesSign, to)
	}
}

// isByte reports whether e is a constant from 0 to 255, which a list may give to a char.
func (c *Checker) isByte(e ast.Expr) bool {
	n, ok := c.foldedInt(e)
	return ok && n.Sign() >= 0 && n.BitLen() <= 8
}

// spellsBits reports whether e is a hexadecimal, octal or binary literal, whose sign bit is no accident.
func (c *Checker) spellsBits(e ast.Expr) bool {
	return isWrittenAs(e, ast.NumberForm) && strings.HasPrefix(c.tokenText(e.Info().Pos), "0")
}

// truncatesBitField warns of a constant that a bit-field, which may be nil, cannot hold.
func (c *Checker) truncatesBitField(f *types.Field, e ast.Expr) bool {
	if f == nil || f.Type.IsBool() || !e.Type().IsInteger() {
		return false
	}
	n, ok := c.foldedInt(e)
	if !ok || significantBits(n) <= f.Width && (n.Sign() < 0 || !f.Type.IsSigned() || n.BitLen() < f.Width) {
		return false
	}
	kept := new(big.Int).Mod(n.Int, new(big.Int).Lsh(big.NewInt(1), uint(f.Width)))
	if f.Type.IsSigned() && kept.BitLen() == f.Width {
		kept.Sub(kept, new(big.Int).Lsh(big.NewInt(1), uint(f.Width)))
	}
	if f.Width == 1 && n.Bits() == 1 {
		c.reject(e, diag.OneBitFieldTruncation, e.Type())
	} else {
		c.reject(e, diag.BitFieldTruncation, e.Type(), n.String(), kept.String())
	}
	return true
}
