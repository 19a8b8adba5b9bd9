package sema

import (
	"slices"

	"golit/compiler/ast"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

// A property is a member declared with __declspec(property(get = f)), as CUDA's
// index variables have. Reading it calls f.
type property struct {
	types.Named
	getter *syntax.Name
}

// declareProperty reports whether a data member is a property, and if so enters it.
func (c *Checker) declareProperty(r *types.Record, d *declared) bool {
	i := slices.IndexFunc(d.attrs, func(a *syntax.Attr) bool { return a.Syntax == syntax.DeclspecAttr && a.Name == "property" })
	if i < 0 {
		return false
	}
	getter := getterOf(d.attrs[i])
	if getter == nil {
		c.diags.NotImplemented(d.attrs[i].Pos, "a property with anything but a getter")
	}
	c.scopeOf(r).add(&property{types.Named{Name: d.name, Pos: d.Pos, Parent: r}, getter})
	return true
}

func getterOf(a *syntax.Attr) *syntax.Name {
	if len(a.Args) != 1 {
		return nil
	}
	if setting, ok := a.Args[0].(*syntax.Binary); ok && setting.Op == "=" {
		key, _ := setting.X.(*syntax.NameExpr)
		if value, ok := setting.Y.(*syntax.NameExpr); ok && key != nil && key.Name.Name == "get" {
			return value.Name
		}
	}
	return nil
}

// readProperty calls the getter of a property of object.
func (c *Checker) readProperty(e *syntax.Member, object ast.Expr, p *property) ast.Expr {
	name := *e.Name
	name.Name = p.getter.Name
	getters, ok := c.membersNamed(p.Parent.(*types.Record), &name)
	if !ok {
		return bad(e.Range)
	}
	if !overloads(getters[0]) {
		c.diags.NotImplemented(name.Pos, "a property whose getter is not a function")
	}
	set := &overloadSet{ExprInfo: rvalueInfo(e.Range, name.Pos, types.Placeholder.Type()), name: &name, candidates: getters, object: object}
	c.lastRead = propertyRead{c.callOverloaded(e.Range, set, nil), p}
	return c.lastRead.value
}

// A propertyRead is the call that a property stands for.
type propertyRead struct {
	value ast.Expr
	of    *property
}

// propertyOf returns the property that e has just read, or nil.
func (c *Checker) propertyOf(e ast.Expr) *property {
	if ast.Unparen(e) == c.lastRead.value {
		return c.lastRead.of
	}
	return nil
}
