package sema

import (
	"slices"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/source"
	"golit/compiler/types"
)

// warnVexingParse warns about a function declared in a block that was more likely meant as a variable.
func (c *Checker) warnVexingParse(d *declared) {
	chunk, result := d.Func(), types.As[*types.Func](d.typ).Result
	if chunk == nil || len(chunk.Params) > 0 || chunk.Variadic != source.NoPos || chunk.Trailing != nil || d.spec.storage != "" ||
		d.broken || result.IsVoid() || result.IsReference() || c.inInstantiation() {
		return
	}
	c.report(chunk.Pos, diag.VexingParse)
	if r := types.As[*types.Record](result); r != nil && (c.layouts.Record(r).Empty || slices.ContainsFunc(ast.ClassOf(r).Methods, isWrittenDefaultConstructor)) {
		c.report(chunk.Pos, diag.DropEmptyParentheses)
	} else {
		c.report(chunk.Pos, diag.ReplaceParentheses)
	}
}

func isWrittenDefaultConstructor(f *ast.Func) bool {
	return f.Kind == ast.Constructor && len(f.Params) == 0 && isUserProvided(f)
}

// warnResultForeignToC warns about a function with C linkage whose result C cannot have.
func (c *Checker) warnResultForeignToC(f *ast.Func) {
	switch t := f.Signature().Result; {
	case t.IsRecord() && !c.complete(f.Pos, t):
		c.report(f.Pos, diag.ExternCIncompleteResult, f, t)
	case t.IsReference() || t.IsRecord() && !c.isPOD(t):
		c.report(f.Pos, diag.ExternCClassResult, f, t)
	}
}

// warnStaticInInline warns about a changeable static local of a C inline definition, which each file has its own of.
func (c *Checker) warnStaticInInline(d *declared, v *ast.Var) {
	if f := c.fn.decl; f.InlineOnly && v.Storage == ast.Static && !v.Type.Quals().Const {
		c.report(d.spec.Storage.Pos, diag.StaticLocalInInline)
		c.report(f.Pos, diag.MakeInlineStatic, f)
	}
}
