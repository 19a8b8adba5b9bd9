package sema

import (
	"slices"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/source"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

// An inheritance is a using-declaration that names a base's constructors.
type inheritance struct {
	base *types.Record
	pos  source.Pos
	made map[*ast.Func]*ast.Func // the derived class's constructor for each of the base's that is used
}

// inheritConstructors handles using Base::Base, and reports whether d is that.
func (c *Checker) inheritConstructors(info *classInfo, d *syntax.Using) bool {
	name := d.Name
	if n := len(name.Qualifier); d.Directive || n == 0 || name.Qualifier[n-1].Name != name.Name {
		return false
	}
	in, ok := c.qualifier(name)
	switch {
	case !ok:
	case slices.ContainsFunc(info.record.Bases, func(b types.Base) bool { return b.Record == in.record() }):
		info.inherits = append(info.inherits, &inheritance{in.record(), name.Pos, map[*ast.Func]*ast.Func{}})
	default:
		c.report(name.Pos, diag.NotADirectBase, in, types.Of(info.record))
	}
	return true
}

// inheritedConstructors returns the constructors of bases that a class takes on, and that its own do not hide.
func (c *Checker) inheritedConstructors(info *classInfo, own found) (list found) {
	for _, from := range info.inherits {
		for _, e := range c.constructors(from.base) {
			if !slices.ContainsFunc(own, func(hider types.Entity) bool {
				f, g := shapeOf(hider), shapeOf(e)
				return isFunctionTemplate(hider) == isFunctionTemplate(e) && f.Signature().SameParams(g.Signature()) && (f.Implicit || c.overridesAcrossSides(f, g))
			}) {
				list = append(list, e)
			}
		}
	}
	return list
}

// inheritanceOf returns the using-declaration that brings a constructor into r, or nil if it is r's own.
func (c *Checker) inheritanceOf(r *types.Record, f *ast.Func) *inheritance {
	for _, from := range c.class(r).inherits {
		if from.base == f.Record() || len(basePaths(from.base, f.Record())) > 0 {
			return from
		}
	}
	return nil
}

// ownConstructor returns f, or if r inherits it, the constructor of r that calls it.
func (c *Checker) ownConstructor(r *types.Record, f *ast.Func) *ast.Func {
	from := c.inheritanceOf(r, f)
	if from == nil {
		return f
	}
	if f = c.ownConstructor(from.base, f); from.made[f] == nil {
		own := &ast.Func{Object: f.Object, Kind: f.Kind, Side: f.Side, Explicit: f.Explicit, Inherits: f}
		for _, param := range f.Params {
			unnamed := *param
			unnamed.Name, unnamed.Parent = "", own
			own.Params = append(own.Params, &unnamed)
		}
		own.Named = types.Named{Name: r.Name, Pos: from.pos, Parent: r}
		own.Inline, own.Implicit, own.Used, own.Instance = true, true, false, memberInstance(r)
		c.lazy[own] = &lazyDefinition{eager: true, define: func() { c.defineDefaulted(own) }}
		from.made[f] = own
	}
	return from.made[f]
}

// forwardedParams returns the parameters of an inheriting constructor as arguments, which no constructor copies.
func forwardedParams(f *ast.Func) (args []ast.Expr) {
	for _, param := range f.Params {
		var arg ast.Expr = &ast.Ref{ExprInfo: infoAt(f.Pos, param.Type.NonReference(), ast.LValue), Decl: param}
		if !param.Type.IsReference() {
			arg = glvalueCast(arg, ast.Load, param.Type.Unqualified(), ast.RValue)
		}
		args = append(args, arg)
	}
	return args
}
