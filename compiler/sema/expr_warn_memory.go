package sema

import (
	"strings"

	"golit/compiler/ast"
	"golit/compiler/consteval"
	"golit/compiler/diag"
)

// warnMemoryCall warns of a call of memset or its kin whose size is probably wrong.
func (c *Checker) warnMemoryCall(e *ast.Call, f *ast.Func) {
	if f.Builtin == nil || len(e.Args) != 3 {
		return
	}
	name, pointers := strings.TrimPrefix(f.Name, "__builtin_"), e.Args[:2]
	switch name {
	case "memset":
		pointers = pointers[:1]
		c.warnTransposedMemset(e)
	case "memcpy", "memmove", "memcmp":
	default:
		return
	}
	size := ast.Bare(e.Args[2])
	if test, ok := size.(*ast.Binary); ok && (consteval.IsComparison(test.Op) || test.Op == "&&" || test.Op == "||") {
		c.report(test.Pos, diag.SizeIsComparison, f, test.Range)
		c.report(e.Begin, diag.CompareResultInstead, f)
		c.report(test.Begin, diag.CastToSizeToSilence)
		return
	}
	for _, pointer := range pointers {
		if c.warnSizeOfPointer(f, ast.Bare(pointer), c.measurements[size].operand) {
			break
		}
	}
	if name != "memcmp" {
		c.warnOverrun(e, name)
	}
}

func (c *Checker) warnTransposedMemset(e *ast.Call) {
	value, size := ast.Bare(e.Args[1]), ast.Bare(e.Args[2])
	isZero := func(x ast.Expr) bool { return isWrittenAs(x, ast.NumberForm) && signedLiteral(x) == 0 }
	switch {
	case isZero(size) && !isZero(value) && size.Info().Range == e.Args[2].Info().Range && !size.Info().Pos.FromMacro():
		c.report(size.Info().Pos, diag.TransposedMemset, false)
		c.report(size.Info().Pos, diag.SilenceTransposed, false)
	case c.isByteCount(value) && !c.isByteCount(size):
		c.report(value.Info().Pos, diag.TransposedMemset, true)
		c.report(value.Info().Pos, diag.SilenceTransposed, true)
	}
}

// isByteCount reports whether e is a sizeof, or a sum or product with one.
func (c *Checker) isByteCount(e ast.Expr) bool {
	if e, ok := ast.Bare(e).(*ast.Binary); ok {
		return (e.Op == "+" || e.Op == "*") && (c.isByteCount(e.X) || c.isByteCount(e.Y))
	}
	return c.measurements[ast.Bare(e)].of.Valid()
}

// warnSizeOfPointer warns of memset(p, 0, sizeof(p)), and reports whether it did. measured may be nil.
func (c *Checker) warnSizeOfPointer(f *ast.Func, pointer, measured ast.Expr) bool {
	t := pointer.Type()
	if measured == nil || !t.IsPointer() || t.Elem().IsVoid() || !sameOperand(pointer, measured) {
		return false
	}
	pos := ast.Bare(measured).Info().Pos
	c.report(pos, diag.SizeOfPointerArgument, f.Name, t.Elem(), t)
	c.report(pos, diag.FixSizeOfPointer, t.Elem().IsComplete() && c.layouts.Size(t.Elem()) == 1)
	return true
}

// warnOverrun warns of writing a constant number of bytes to a variable that is smaller.
func (c *Checker) warnOverrun(e *ast.Call, name string) {
	target := uncast(e.Args[0])
	if address, ok := target.(*ast.Unary); ok && address.Op == "&" {
		target = address.X
	} else if !target.Type().IsArray() {
		return
	}
	v := namedVar(target)
	if v == nil || v.Type.IsReference() || !v.Type.IsComplete() || hasVariableLength(v.Type) || !c.mayRun() {
		return
	}
	if n, ok := c.eval.Int(e.Args[2]); ok && uint64(n) > uint64(c.layouts.Size(v.Type)) {
		c.report(e.Begin, diag.AlwaysOverruns, name, c.layouts.Size(v.Type), uint64(n))
	}
}
