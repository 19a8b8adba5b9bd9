package sema

import (
	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/types"
)

// warnTested warns of an operand that is tested for truth, and whose form gives the answer.
func (c *Checker) warnTested(e ast.Expr) {
	if invalid(e) || c.unevaluated {
		return
	}
	if literal, ok := ast.Bare(e).(*ast.FloatLit); ok {
		c.warnFloatToInteger(literal, types.Bool.Type())
	}
	c.warnNullConversion(ast.Bare(e), types.Bool.Type())
	c.warnKnownTruth(ast.Bare(e))
}

// warnKnownTruth warns of a shift, a choice or an address whose conversion to bool has one result.
func (c *Checker) warnKnownTruth(e ast.Expr) {
	switch e := e.(type) {
	case *ast.Binary:
		x, xIsLiteral := literalOf(e.X, ast.NumberForm)
		if _, yIsLiteral := literalOf(e.Y, ast.NumberForm); e.Op == "<<" && xIsLiteral && (x == 0 || yIsLiteral) {
			truth, _ := c.eval.Bool(e)
			c.report(e.Pos, diag.ShiftAsTruth, truth)
		}
	case *ast.Conditional:
		if x, y := signedLiteral(e.Then), signedLiteral(e.Else); x != 0 && y != 0 && (x != 1 || y != 1) {
			c.report(e.Pos, diag.ChoiceAsTruth)
		}
	default:
		c.warnNeverNull(e, diag.AddressAlwaysTrue, false)
	}
}

// signedLiteral returns the value of an integer literal with or without a minus, and 0 for anything else.
func signedLiteral(e ast.Expr) int64 {
	if minus, ok := ast.Bare(e).(*ast.Unary); ok && minus.Op == "-" {
		return -signedLiteral(minus.X)
	}
	n, _ := literalOf(ast.Bare(e), ast.NumberForm)
	return n
}

// warnNullConversion warns if e is NULL or nullptr, and becomes a number.
func (c *Checker) warnNullConversion(e ast.Expr, to types.Type) {
	_, isCall := e.(*ast.Call)
	if isNullPtr := e.Type().Basic() == types.NullPtr && !isCall; to.IsArithmetic() && (isNullPtr || isWrittenAs(e, ast.NullForm)) {
		c.report(c.diags.Files.Site(e.Info().Pos), diag.NullToNumber, isNullPtr, to)
	}
}

// warnComparedWithNull warns if the pointer that an equality compares with null cannot be null.
func (c *Checker) warnComparedWithNull(o *operation) {
	for _, e := range []ast.Expr{o.x, o.y} {
		c.warnNeverNull(ast.Bare(e), diag.AddressNeverNull, o.op == "==")
	}
}

// warnNeverNull gives a warning if e is plainly this, or the address of a variable, a function or an array.
func (c *Checker) warnNeverNull(e ast.Expr, kind diag.Warning, isEquality bool) {
	const variable, function, array = 0, 1, 2
	pos, what := e.Info().Pos, array
	if address, ok := e.(*ast.Unary); ok && address.Op == "&" {
		e, what = ast.Unparen(address.X), variable
	}
	var declared types.Type
	switch e := e.(type) {
	case *ast.This:
	case *ast.Member:
		if declared = e.Field.Type; isCapture(e.Field) {
			declared = e.Typ
		}
	case *ast.Ref:
		if declared = e.Decl.Common().Type; e.Decl.Common().Attrs.Has("weak") {
			return
		}
	default:
		return
	}
	undefined := diag.UndefinedAsTruth
	if kind == diag.AddressNeverNull {
		undefined = diag.UndefinedComparison
	}
	switch {
	case e.Info().Pos.FromMacro() || c.unevaluated:
	case !declared.Valid() || declared.IsReference() && what == variable:
		c.report(pos, undefined, declared.Valid(), !isEquality)
	case what == variable && declared.IsFunc(): // writing & is how a user silences the warning
	case what == variable || declared.IsArray():
		c.report(pos, kind, what, diag.Name(c.spelling(e)), isEquality)
	case declared.IsFunc():
		c.report(pos, kind, function, diag.Name(c.spelling(e)), isEquality)
		c.report(pos, diag.AddressOfToSilence)
	}
}
