package sema

import (
	"cmp"
	"slices"

	"golit/compiler/ast"
	"golit/compiler/diag"
)

// warnUnusedIn warns about the variables and parameters of a scope that nothing has named.
func (c *Checker) warnUnusedIn(s *scope) {
	variable := diag.UnusedVariable
	parameter := diag.UnusedParameter
	if pos := c.fn.decl.Pos; len(s.names) == 0 || !c.diags.Enabled(pos, variable) && !c.diags.Enabled(pos, parameter) {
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
