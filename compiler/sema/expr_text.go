package sema

import (
	"golit/compiler/ast"
	"golit/compiler/types"
)

// spelling returns a simple expression as clang prints it.
func (c *Checker) spelling(e ast.Expr) string {
	switch e := e.(type) {
	case *ast.Ref:
		return e.Decl.Naming().Name
	case *ast.This:
		return "this"
	case *ast.Paren:
		return "(" + c.spelling(e.X) + ")"
	case *ast.Cast:
		if !e.Explicit {
			return c.spelling(e.X)
		}
	case *ast.Unary:
		if !e.Postfix {
			return string(e.Op) + c.spelling(e.X)
		}
	case *ast.Binary:
		return c.spelling(e.X) + " " + string(e.Op) + " " + c.spelling(e.Y)
	case *ast.Index:
		return c.spelling(e.X) + "[" + c.spelling(e.Index) + "]"
	case *ast.Member:
		if e.Arrow {
			return c.spelling(e.X) + "->" + e.Field.Name
		}
		return c.spelling(e.X) + "." + e.Field.Name
	case *ast.IntLit:
		if value, _ := c.eval.Fold(e); !e.Computed && e.Form == ast.NumberForm && e.Typ.Basic() == types.Int {
			return c.eval.Text(value, e.Typ)
		}
	}
	c.diags.NotImplemented(e.Info().Pos, "quoting this expression in a diagnostic")
	return ""
}
