package sema

import (
	"slices"
	"strings"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/types"
)

// warnStaticArray warns of an argument that is too short for a parameter declared [static n].
func (c *Checker) warnStaticArray(e *ast.Call, arg ast.Expr, p *ast.Var) {
	needed, given := types.As[*types.Array](p.Written), types.As[*types.Array](uncast(arg).Type())
	switch {
	case c.isNull(ast.Bare(arg)):
		c.report(e.Begin, diag.NullArgument, arg.Info().Range)
	case given == nil || given.Len < 0 || needed.Len < 0:
		return
	case types.SameUnqualified(given.Elem, needed.Elem) && given.Len < needed.Len:
		c.report(e.Begin, diag.ArrayArgumentTooSmall, false, given.Len, needed.Len, arg.Info().Range)
	case c.layouts.Size(types.Of(given)) < c.layouts.Size(p.Written):
		c.report(e.Begin, diag.ArrayArgumentTooSmall, true, c.layouts.Size(types.Of(given)), c.layouts.Size(p.Written), arg.Info().Range)
	default:
		return
	}
	c.report(p.Pos, diag.StaticArrayHere)
}

// An absoluteFunction is one of C's functions for the absolute value.
type absoluteFunction struct {
	name  string
	takes types.Basic
}

// absoluteFunctions has each kind's narrowest first.
var absoluteFunctions = [...]absoluteFunction{
	{"abs", types.Int}, {"labs", types.Long}, {"llabs", types.LongLong},
	{"fabsf", types.Float}, {"fabs", types.Double}, {"fabsl", types.LongDouble},
}

// warnAbsoluteValue warns of a call of abs or its kin that does not suit its argument.
func (c *Checker) warnAbsoluteValue(e *ast.Call, f *ast.Func) {
	name := strings.TrimPrefix(f.Name, "__builtin_")
	if f.Builtin == nil || len(e.Args) != 1 || !slices.ContainsFunc(absoluteFunctions[:], func(a absoluteFunction) bool { return a.name == name }) {
		return
	}
	switch given, taken := ast.Bare(e.Args[0]).Type(), e.Args[0].Type(); {
	case !given.IsArithmetic():
	case given.IsInteger() && !given.IsSigned():
		c.report(e.Pos, diag.AbsoluteOfUnsigned, given)
		c.report(e.Pos, diag.RemoveAbsolute, f.Name)
	case given.IsFloat() != taken.IsFloat():
		c.report(e.Pos, diag.AbsoluteOfOtherKind, f, taken.IsFloat(), given.IsFloat())
		c.suggestAbsolute(e, strings.TrimSuffix(f.Name, name), given)
	case c.layouts.Size(given) > c.layouts.Size(taken):
		c.report(e.Pos, diag.AbsoluteTruncates, f, given, taken)
		c.suggestAbsolute(e, strings.TrimSuffix(f.Name, name), given)
	}
}

// suggestAbsolute names the function that suits a type, and its header unless it is declared.
func (c *Checker) suggestAbsolute(e *ast.Call, prefix string, t types.Type) {
	suits := func(taken types.Type) bool {
		return taken.IsArithmetic() && taken.IsFloat() == t.IsFloat() && c.layouts.Size(taken) >= c.layouts.Size(t)
	}
	var best string
	for _, a := range absoluteFunctions {
		if suits(a.takes.Type()) && (best == "" || a.takes == t.Basic()) {
			best = prefix + a.name
		}
	}
	if best == "" {
		return
	}
	header, declared := "stdlib", c.file.names[best]
	if t.IsFloat() {
		header = "math"
	}
	if c.lang.IsCXX() {
		best, header, declared = "std::abs", "c"+header, nil
		if std := c.scopes[c.file.names["std"].single()]; std != nil {
			declared = std.names["abs"]
		}
	} else if header += ".h"; prefix != "" {
		header = ""
	}
	c.report(e.Pos, diag.UseOtherAbsolute, best)
	if header != "" && !slices.ContainsFunc(declared, func(d types.Entity) bool {
		f, ok := d.(*ast.Func)
		return ok && len(f.Params) == 1 && suits(f.Params[0].Type)
	}) {
		c.report(e.Pos, diag.IncludeOrDeclare, header, best)
	}
}
