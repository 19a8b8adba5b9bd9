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
	enabled := func(w diag.Warning) bool { return c.diags.Enabled(c.fn.decl.Pos, w) }
	if len(s.names) == 0 || c.diags.Errors() > errorsBefore ||
		!slices.ContainsFunc([]diag.Warning{diag.UnusedVariable, diag.UnusedParameter, diag.VariableOnlySet, diag.ParameterOnlySet}, enabled) {
		return
	}
	var unused []*ast.Var
	for _, meaning := range s.names {
		if v, ok := meaning.single().(*ast.Var); ok && v.Kind != ast.GlobalVar && v.References == v.Stores && !v.Invalid && !v.Implicit && !v.Attrs.Has("unused") {
			unused = append(unused, v)
		}
	}
	slices.SortFunc(unused, func(a, b *ast.Var) int { return cmp.Compare(a.Pos, b.Pos) })
	for _, v := range unused {
		call, constructed := v.Init.(*ast.Construct)
		switch {
		case v.Kind == ast.ParamVar && v.Stores > 0:
			c.report(v.Pos, diag.ParameterOnlySet, v)
		case v.Kind == ast.ParamVar:
			c.report(v.Pos, diag.UnusedParameter, v)
		case v.Stores > 0:
			c.report(v.Pos, diag.VariableOnlySet, v)
		case v.Destructor == nil && (!constructed || call.Constructor.Trivial && !call.Constructor.Record().Dynamic):
			c.report(v.Pos, diag.UnusedVariable, v)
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
		} else if o.Linkage == ast.Internal && o.References == 0 && !o.Used && !o.Attrs.Has("unused") && !o.Attrs.Has("used") {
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

// countStore notes a statement that does nothing with a variable but change it.
func countStore(e ast.Expr) {
	var target ast.Expr
	switch e := e.(type) {
	case *ast.Assign:
		target = e.X
	case *ast.Unary:
		if e.Op == "++" || e.Op == "--" {
			target = e.X
		}
	}
	if ref, ok := target.(*ast.Ref); ok {
		if v, ok := ref.Decl.(*ast.Var); ok && !v.Type.IsReference() && !v.Type.Quals().Volatile {
			v.Stores++
		}
	}
}
