package sema

import (
	"cmp"
	"slices"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/source"
)

// warnUnusedIn warns about the variables and parameters of a scope that nothing has named.
// It keeps quiet after an error there, which may have hidden a use.
func (c *Checker) warnUnusedIn(s *scope, errorsBefore int) {
	variable := diag.UnusedVariable
	parameter := diag.UnusedParameter
	if pos := c.fn.decl.Pos; len(s.names) == 0 || c.diags.Errors() > errorsBefore || !c.diags.Enabled(pos, variable) && !c.diags.Enabled(pos, parameter) {
		return
	}
	var unused []*ast.Var
	for _, meaning := range s.names {
		if v, ok := meaning.single().(*ast.Var); ok && v.Kind != ast.GlobalVar && !v.Referenced && !v.Invalid && !v.Implicit && !v.Attrs.Has("unused") {
			unused = append(unused, v)
		}
	}
	slices.SortFunc(unused, func(a, b *ast.Var) int { return cmp.Compare(a.Pos, b.Pos) })
	for _, v := range unused {
		call, constructed := v.Init.(*ast.Construct)
		if v.Kind == ast.ParamVar {
			c.report(v.Pos, parameter, v)
		} else if v.Destructor == nil && (!constructed || call.Constructor.Trivial) {
			c.report(v.Pos, variable, v)
		}
	}
}

// warnUnusedGlobals warns about what only this file can see, and that it never uses or never defines.
func (c *Checker) warnUnusedGlobals() {
	if c.diags.Errors() > 0 {
		return
	}
	seen := map[ast.Decl]bool{}
	for _, top := range c.unit.Decls {
		o := top.Decl.Common()
		if o.Linkage == ast.External && !o.Inline || seen[top.Decl] || o.Implicit || o.Instance != ast.NotInstance || o.Attrs.Has("alias") {
			continue
		}
		seen[top.Decl] = true
		if f, ok := top.Decl.(*ast.Func); ok && f.Used && f.Body == nil {
			c.warnUndefined(f)
		} else if o.Linkage == ast.Internal && !o.Referenced && !o.Used && !o.Attrs.Has("unused") && !o.Attrs.Has("used") {
			c.warnUnusedGlobal(top.Decl)
		}
	}
}

func (c *Checker) warnUndefined(f *ast.Func) {
	switch {
	case f.Deleted || f.Defaulted || f.Attrs.Has("gnu_inline") || f.Side == lang.SideGlobal && c.lang.IsDevice:
		return
	case f.Linkage != ast.External:
		c.report(f.Pos, diag.UndefinedInternal, qualifiedName{f})
	default:
		c.report(f.Pos, diag.UndefinedInline, qualifiedName{f})
	}
	c.report(f.UsedAt, diag.UsedHere)
}

func (c *Checker) warnUnusedGlobal(d ast.Decl) {
	switch d := d.(type) {
	case *ast.Func:
		if !d.Deleted && d.Record() == nil && d.Side != lang.SideGlobal && !d.Attrs.Has("constructor") && !d.Attrs.Has("destructor") && (!d.Inline || c.inMainFile(d.Pos)) {
			c.report(d.Pos, diag.UnusedFunction, d)
		}
	case *ast.Var:
		switch {
		case !c.inMainFile(d.Pos) || d.Destructor != nil || d.Init != nil && c.eval.HasSideEffects(d.Init):
		case d.Type.Quals().Const:
			c.report(d.Pos, diag.UnusedConstVariable, d)
		default:
			c.report(d.Pos, diag.UnusedVariable, d)
		}
	}
}

func (c *Checker) inMainFile(pos source.Pos) bool {
	f := c.diags.Files.File(c.diags.Files.Site(pos))
	return f != nil && f.IncludedAt == source.NoPos
}
