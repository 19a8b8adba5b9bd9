package sema

import (
	"slices"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/source"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

// A binding is a name that a structured binding gives to a field or an element of its hidden variable.
type binding struct {
	types.Named
	whole *ast.Var
	field *types.Field // nil for an element
	index int
}

// structuredBinding checks auto [a, b] = e, and returns the variable that holds e.
func (c *Checker) structuredBinding(d *declared) *ast.Var {
	if !d.in.isLocal() || d.spec.storage != "" || !hasAuto(d.typ) || d.Init.Style == syntax.NoInit || c.lang.CPlusPlus < 2017 {
		c.diags.NotImplemented(d.Pos, "a structured binding that is not an initialized automatic variable of C++17")
	}
	v := c.newVar(d)
	c.initializeVar(d, v)
	v.Invalid = v.Invalid || v.Init == nil || invalid(v.Init)
	var fields []*types.Field
	if !v.Invalid {
		fields = c.decompose(d, v)
	}
	for i, name := range d.Bindings {
		part := &binding{Named: types.Named{Name: name.Name, Pos: name.Pos, Parent: v.Parent}, whole: v, index: i}
		if i < len(fields) {
			part.field = fields[i]
		}
		if old := d.in.names[name.Name]; len(old) > 0 {
			c.report(name.Pos, diag.Redefinition, part)
			c.notePrevious(old[0], diag.PreviousDefinition)
		}
		d.in.set(name.Name, found{part})
	}
	return v
}

// decompose checks that v has one part for each name, and returns the parts if they are fields.
func (c *Checker) decompose(d *declared, v *ast.Var) (fields []*types.Field) {
	t, count := v.Type.NonReference(), 0
	switch record := types.As[*types.Record](t); {
	case t.IsArray():
		count = int(types.As[*types.Array](t).Len)
	case record == nil || len(record.Bases) > 0 || record.Tag == types.Union || record.Lambda != nil || len(c.lookupMember(record, "get")) > 0 ||
		len(c.namespaceAround(record).names["get"]) > 0 || slices.ContainsFunc(record.Fields, func(f *types.Field) bool { return f.Name == "" }):
		c.diags.NotImplemented(d.Pos, "a structured binding to anything but an array or a plain class")
	default:
		fields, count = record.Fields, len(record.Fields)
	}
	if v.Invalid = count != len(d.Bindings); v.Invalid {
		c.report(d.Pos, diag.BindingCount, t, count, len(d.Bindings), len(d.Bindings) < count, len(d.Bindings) == 1)
		return nil
	}
	for i, field := range fields {
		c.checkAccess(d.Bindings[i].Pos, nil, field)
	}
	return fields
}

// boundPart returns the lvalue that a binding names.
func (c *Checker) boundPart(r source.Range, b *binding) (part ast.Expr) {
	if c.isOuter(b.whole) && !c.unevaluated && !c.dependent {
		c.diags.NotImplemented(r.Begin, "capturing a structured binding")
	}
	switch whole := c.ref(r, b.whole); {
	case invalid(whole):
		return whole
	case b.field != nil:
		part = c.field(r.Begin, whole, false, b.field)
	default:
		part = c.subscript(r, r.Begin, whole, c.computedInt(r, int64(b.index), types.Int.Type()))
	}
	part.Info().Range = r
	return part
}
