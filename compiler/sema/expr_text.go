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
		return c.memberPrefix(e) + c.writtenName(e.Field)
	case *ast.IntLit:
		if value, _ := c.eval.Fold(e); !e.Computed && e.Form == ast.NumberForm && e.Typ.Basic() == types.Int {
			return c.eval.Text(value, e.Typ)
		}
	}
	c.diags.NotImplemented(e.Info().Pos, "quoting this expression in a diagnostic")
	return ""
}

// memberPrefix returns what is printed before a member's name. Captures and anonymous members add nothing.
func (c *Checker) memberPrefix(e *ast.Member) string {
	switch outer, _ := e.X.(*ast.Member); {
	case isCapture(e.Field):
		return ""
	case outer != nil && e.Field.Record().Anonymous:
		return c.memberPrefix(outer)
	case e.Arrow:
		return c.spelling(e.X) + "->"
	}
	return c.spelling(e.X) + "."
}

func isCapture(f *types.Field) bool { return f.Record().Lambda != nil }

// writtenName returns an entity's name, or that of the variable which it captures.
func (c *Checker) writtenName(e types.Entity) string {
	if f, ok := e.(*types.Field); ok && isCapture(f) {
		return c.tokenText(f.Pos)
	}
	return e.Naming().Name
}
