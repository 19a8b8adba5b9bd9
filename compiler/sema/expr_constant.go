package sema

import (
	"golit/compiler/ast"
	"golit/compiler/consteval"
	"golit/compiler/diag"
	"golit/compiler/types"
)

// intConstant evaluates an integer constant expression. If e is not one it reports
// kind with args, or with a nil kind the general error.
func (c *Checker) intConstant(e ast.Expr, kind diag.Kind, args ...any) (value int64, ok bool) {
	if c.isClass(e.Type()) {
		e = c.toIntegral(e)
	}
	if e = c.rvalue(e); invalid(e) {
		return 0, false
	}
	if !e.Type().IsInteger() && kind == nil {
		c.reject(e, diag.ConstantNotInteger, c.lang.IsCXX(), e.Type())
		return 0, false
	}
	result := c.eval.Evaluate(e)
	n, isInt := result.Value.(consteval.Int)
	switch {
	case isInt && e.Type().IsInteger() && c.isICE(e, result):
		c.warnOverflow(e)
		return n.Bits(), true
	case kind != nil:
		c.reject(e, kind, args...)
		return 0, false
	case isInt && !c.lang.IsCXX():
		c.reject(e, diag.FoldedConstant)
		return n.Bits(), true
	}
	c.rejectNonConstant(e, result, diag.NotIntegerConstant, c.lang.IsCXX())
	return 0, false
}

func (c *Checker) isICE(e ast.Expr, result consteval.Result) bool {
	if c.lang.IsCXX() {
		return result.Constant()
	}
	return result.Value != nil && c.eval.NonICE(e) == nil
}

// integerConstant returns the value of e if it is an integer constant expression, and reports nothing.
func (c *Checker) integerConstant(e ast.Expr) (n consteval.Int, ok bool) {
	if !e.Type().IsInteger() || consteval.PlainlyVariable(e) || !c.lang.IsCXX() && c.eval.NonICE(e) != nil {
		return n, false
	}
	result := c.eval.Evaluate(e)
	if n, ok = result.Value.(consteval.Int); ok && c.isICE(e, result) {
		c.markValueOnly(e)
		return n, true
	}
	return n, false
}

// rejectNonConstant reports that e is not a constant, and why. A note that only
// points at the culprit moves the error there.
func (c *Checker) rejectNonConstant(e ast.Expr, result consteval.Result, kind diag.Kind, args ...any) {
	pos := e.Info().Pos
	if len(result.Notes) == 1 && result.Notes[0].Kind == diag.ConstInvalidSubexpression {
		pos, result.Notes = result.Notes[0].Pos, nil
	}
	c.report(pos, kind, append(args, e.Info().Range)...)
	c.constantNotes(result)
}

// constantNotes explains why an evaluation gave no constant.
func (c *Checker) constantNotes(result consteval.Result) {
	for _, note := range result.Notes {
		c.report(note.Pos, note.Kind, note.Args...)
	}
}

// isNull reports whether e is a null pointer constant.
func (c *Checker) isNull(e ast.Expr) bool {
	e = ast.Bare(e)
	if e.Type().Basic() == types.NullPtr {
		return true
	}
	if c.lang.CPlusPlus >= 2011 {
		literal, ok := e.(*ast.IntLit)
		return ok && literal.Value == 0 && !literal.Computed && literal.Typ.Basic() >= types.Int && literal.Typ.IsInteger()
	}
	if cast, ok := e.(*ast.Cast); ok && !c.lang.IsCXX() && cast.Typ.IsPointer() {
		pointee := cast.Typ.Elem()
		return pointee.IsVoid() && pointee.Quals() == types.Quals{Space: c.plainPointeeSpace()} && cast.X.Type().IsInteger() && c.isNull(cast.X)
	}
	return c.eval.IsNullConstant(e)
}
