package sema

import "golit/compiler/ast"

func (c *Checker) builtinCall(e *ast.Call, f *ast.Func) ast.Expr {
	if f.Builtin.Signature == "" {
		c.diags.NotImplemented(e.Pos, "the builtin %s", f.Name)
	}
	return c.finishCall(e, f, f.Signature())
}

func (c *Checker) checkFormat(e *ast.Call, f *ast.Func) {}
