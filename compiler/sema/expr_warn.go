package sema

import (
	"math/big"
	"slices"
	"strings"

	"golit/compiler/ast"
	"golit/compiler/consteval"
	"golit/compiler/diag"
	"golit/compiler/types"
)

func (c *Checker) warnDivisionByZero(o *operation) {
	if (o.op == "/" || o.op == "%") && c.mayRun() && o.y.Type().IsInteger() {
		if n, ok := c.eval.Int(o.y); ok && n == 0 {
			c.report(o.pos, diag.DivisionByZero, o.op == "/", o.y.Info().Range)
		}
	}
}

// warnBadShift warns of a shift by a constant that C leaves undefined. OpenCL defines them all.
func (c *Checker) warnBadShift(o *operation) {
	if c.lang.IsOpenCL() || !c.mayRun() {
		return
	}
	count, ok := c.eval.Int(o.y)
	t := o.x.Type()
	switch width := c.layouts.Bits(t); {
	case !ok:
	case count < 0 && o.y.Type().IsSigned():
		c.report(o.pos, diag.NegativeShiftCount, o.y.Info().Range)
	case count < 0 || count >= int64(width):
		c.report(o.pos, diag.LargeShiftCount, o.y.Info().Range)
	case o.op == "<<" && t.IsSigned() && c.lang.CPlusPlus < 2020:
		n, _ := c.eval.Int(o.x)
		if shifted := new(big.Int).Lsh(big.NewInt(n), uint(count)); n < 0 {
			c.report(o.pos, diag.ShiftOfNegative, o.x.Info().Range)
		} else if shifted.BitLen() > width {
			c.report(o.pos, diag.ShiftOverflows, strings.ToUpper(shifted.Text(16)), shifted.BitLen()+1, t, width)
		}
	}
}

// warnConstantLogicalOperand warns of x && 4, where & is likelier meant.
func (c *Checker) warnConstantLogicalOperand(o *operation) {
	if !o.x.Type().IsInteger() || o.x.Type().IsBool() || !o.y.Type().IsInteger() || o.y.Type().IsBool() || o.pos.FromMacro() || c.inInstantiation() {
		return
	}
	if n, ok := c.eval.Int(o.y); ok && (n != 0 && n != 1 || c.lang.IsCXX() && !o.y.Info().Pos.FromMacro()) {
		c.report(o.pos, diag.ConstantLogicalOperand, o.op, o.y.Info().Range)
		if c.report(o.pos, diag.UseBitwiseOperator, o.op[:1]); o.op == "&&" {
			c.report(o.pos, diag.RemoveConstant)
		}
	}
}

// warnNullArgument warns if an argument that must point somewhere is a constant zero.
func (c *Checker) warnNullArgument(arg ast.Expr) {
	if truth, known := c.eval.Bool(arg); known && !truth && c.mayRun() {
		c.reject(arg, diag.NullArgument)
	}
}

// warnBadAccess warns of reading or writing through a null pointer or outside an array.
func (c *Checker) warnBadAccess(e ast.Expr) {
	deref, ok := ast.Unparen(e).(*ast.Unary)
	if !ok || deref.Op != "*" {
		c.warnIndexBounds(ast.Unparen(e), false)
		return
	}
	_, numbered := e.Type().Space().Number()
	if c.mayRun() && !numbered && !e.Type().Quals().Volatile && c.isNull(uncast(deref.X)) {
		c.report(deref.Pos, diag.NullDereference, deref.X.Info().Range)
		c.report(deref.Pos, diag.ConsiderTrap)
	}
}

// warnIndexBounds warns of a constant index outside its array. An address may be one past the end.
func (c *Checker) warnIndexBounds(x ast.Expr, isAddress bool) {
	e, ok := x.(*ast.Index)
	if !ok || !c.mayRun() {
		return
	}
	base := ast.Bare(e.X)
	array := types.As[*types.Array](base.Type())
	if array == nil || array.Len <= 0 {
		return
	}
	var declared types.Entity
	switch base := base.(type) {
	case *ast.Ref:
		declared = base.Decl
	case *ast.Member:
		if declared = base.Field; array.Len == 1 && base.Field.Index == len(base.Field.Record().Fields)-1 {
			return
		}
	}
	c.warnIndexBounds(base, false)
	switch n, ok := c.eval.Int(e.Index); {
	case !ok || n >= 0 && (n < array.Len || n == array.Len && isAddress):
		return
	case n < 0:
		c.report(base.Info().Begin, diag.IndexBeforeArray, n, e.Index.Info().Range)
	default:
		c.report(base.Info().Begin, diag.IndexPastArray, n, base.Type().Desugar(), e.Index.Info().Range)
	}
	if declared != nil {
		c.report(declared.Naming().Pos, diag.ArrayHere, declared)
	}
}

// warnOverflow warns of constant arithmetic that overflows a signed type.
func (c *Checker) warnOverflow(e ast.Expr) {
	if !c.unevaluated && (c.global == nil || !c.global.Constexpr) && c.warnOverflowWithin(e) {
		c.warnConstantOverflow(e)
	}
}

// warnOverflowWithin warns of the largest constant parts of an operation. If all of it is constant it only says so.
func (c *Checker) warnOverflowWithin(e ast.Expr) (isConstant bool) {
	switch e := uncast(e).(type) {
	case *ast.Unary:
		return c.warnOverflowWithin(e.X)
	case *ast.Binary:
		x := c.warnOverflowWithin(e.X)
		if e.Op == "&&" || e.Op == "||" {
			return x && isMadeOfConstants(e.Y)
		}
		y := c.warnOverflowWithin(e.Y)
		if x && !y {
			c.warnConstantOverflow(e.X)
		} else if y && !x {
			c.warnConstantOverflow(e.Y)
		}
		return x && y
	case *ast.Call, *ast.Assign:
		return false
	default:
		return isMadeOfConstants(e)
	}
}

func (c *Checker) warnConstantOverflow(e ast.Expr) {
	switch e := uncast(e).(type) {
	case *ast.Binary, *ast.Unary:
		if isGLValue(e) || !e.Type().IsInteger() {
			return
		}
		if result := c.eval.Evaluate(e); result.Overflow != nil {
			c.reject(result.Overflow, diag.IntegerOverflow, groupedDigits(result.Overflowed.String()), result.Overflow.Type())
		}
	}
}

// isMadeOfConstants is a quick test that spares most expressions an evaluation.
func isMadeOfConstants(e ast.Expr) bool {
	if v := namedVar(e); v != nil {
		return consteval.IsReadOnly(v.Type)
	}
	return !slices.ContainsFunc(ast.Operands(e), func(x ast.Expr) bool { return !isMadeOfConstants(x) })
}

// groupedDigits writes 1234567 as 1'234'567.
func groupedDigits(n string) string {
	if len(strings.TrimPrefix(n, "-")) <= 3 {
		return n
	}
	return groupedDigits(n[:len(n)-3]) + "'" + n[len(n)-3:]
}
