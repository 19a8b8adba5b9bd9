package sema

import (
	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/source"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

func (c *Checker) memberExpr(e *syntax.Member) ast.Expr {
	x := c.settled(c.expr(e.X))
	if e.Arrow {
		x = c.arrowOperand(e, x)
	}
	if invalid(x) {
		return bad(e.Range)
	}
	t, arrow := x.Type(), e.Arrow
	switch {
	case arrow && t.IsPointer():
		t = t.Elem()
	case arrow && t.IsRecord():
		c.report(e.OpPos, diag.MemberOperatorMistaken, t, true, x.Info().Range)
		arrow = false
	case arrow:
		return c.rejectAt(e.Range, e.Name.Pos, diag.ArrowOnNonPointer, t, x.Info().Range)
	case t.IsPointer() && t.Elem().IsRecord() && e.Name.Kind != syntax.DestructorName:
		c.report(e.OpPos, diag.MemberOperatorMistaken, t, false, x.Info().Range)
		x, t, arrow = c.rvalue(x), t.Elem(), true
	}
	switch {
	case e.Name.Kind == syntax.DestructorName:
		return c.namedSpecialMember(e.Range, x, e.Name)
	case isExtVector(t):
		return c.swizzle(e, x, t)
	case !t.IsRecord():
		return c.rejectAt(e.Range, e.OpPos, diag.MemberOfNonRecord, t, x.Info().Range, e.Name.Range)
	case c.lang.IsCXX() && !arrow:
		x = c.materialize(x)
	}
	return c.recordMember(e, x, arrow, t)
}

// maxArrowChain is how many overloaded operator-> one expression may pass through.
const maxArrowChain = 256

func (c *Checker) arrowOperand(e *syntax.Member, x ast.Expr) ast.Expr {
	for n := 0; c.isClass(x.Type()) && c.complete(e.OpPos, x.Type()) && len(c.lookupMember(types.As[*types.Record](x.Type()), "operator->")) > 0; n++ {
		if n == maxArrowChain {
			return c.rejectAt(e.Range, e.OpPos, diag.ArrowChainTooLong, x.Type(), maxArrowChain)
		}
		if x = c.overloadedOperator(e.Range, e.OpPos, "->", false, []ast.Expr{x}); x == nil {
			return bad(e.Range)
		}
	}
	return c.rvalue(x)
}

func (c *Checker) recordMember(e *syntax.Member, x ast.Expr, arrow bool, t types.Type) ast.Expr {
	record := types.As[*types.Record](t)
	beingDefined := c.lang.IsCXX() && c.scopes[record] != nil && c.scopes[record].encloses(c.scope)
	if !beingDefined && !c.requireComplete(e.OpPos, t, diag.MemberOfIncomplete, c.lang.IsCXX(), t) {
		return bad(e.Range)
	}
	members, ok := c.membersNamed(record, e.Name)
	if !ok {
		return bad(e.Range)
	}
	if overloads(members[0]) {
		return c.newOverloadSet(e.Range, e.Name, members, x)
	}
	if c.lang.IsCXX() {
		c.checkAccess(e.Name.Pos, record, members[0])
	}
	if t, ok := members[0].(*template); ok && e.Name.HasArgs {
		if members = (found{c.specialize(t, e.Name.NamePart)}); members[0] == nil {
			return bad(e.Range)
		}
	}
	switch member := members[0].(type) {
	case *types.Field:
		if e.Name.IsSimple() && !c.checkOneSubobject(e.Name.Pos, record, member) {
			return bad(e.Range)
		}
		return c.fieldPath(e.Name.Pos, x, arrow, []*types.Field{member})
	case *indirectField:
		return c.fieldPath(e.Name.Pos, x, arrow, member.path)
	case ast.Decl:
		return c.afterObject(x, c.ref(e.Name.Range, member))
	case *property:
		return c.readProperty(e, x, member)
	}
	return c.rejectAt(e.Range, e.Name.Pos, diag.TypeMemberAsValue, e.Name, t, arrow)
}

func (c *Checker) membersNamed(record *types.Record, name *syntax.Name) (members found, ok bool) {
	if name.IsSimple() {
		members = c.lookupMember(record, c.nameOf(name.NamePart))
	} else if members, ok = c.lookup(name); !ok {
		return nil, false
	}
	if len(members) == 0 {
		c.report(name.Pos, diag.NoMember, name, types.Of(record))
	}
	return members, len(members) > 0 && c.unambiguous(name.Ident, members)
}

// implicitMember checks a field that is named without an object.
func (c *Checker) implicitMember(name *syntax.Name, member types.Entity, path []*types.Field) ast.Expr {
	owner := path[0].Record()
	this := c.this(name.Pos)
	switch {
	case this != nil && invalid(this):
		return this
	case this != nil && (types.SameUnqualified(this.Type().Elem(), types.Of(owner)) || c.derivesFrom(this.Type().Elem(), types.Of(owner))):
		c.checkAccess(name.Pos, types.As[*types.Record](this.Type().Elem()), member)
		return c.fieldPath(name.Pos, this, true, path)
	case c.unevaluated:
		return c.fieldPath(name.Pos, &ast.Zero{ExprInfo: lvalueInfo(name.Range, name.Pos, types.Of(owner))}, false, path)
	case c.fn != nil && c.fn.decl.Record() == owner:
		return c.rejectAt(name.Range, name.Pos, diag.FieldInStaticFunction, name)
	}
	return c.rejectAt(name.Range, name.Pos, diag.FieldWithoutObject, name)
}

func (c *Checker) fieldPath(pos source.Pos, x ast.Expr, arrow bool, path []*types.Field) ast.Expr {
	for _, f := range path {
		x, arrow = c.field(pos, x, arrow, f), false
	}
	return x
}

// field selects a field of an object, or of the one that x points to.
func (c *Checker) field(pos source.Pos, x ast.Expr, arrow bool, f *types.Field) ast.Expr {
	r := source.Range{Begin: x.Info().Begin, End: pos}
	object, category := x.Type(), x.Info().Category
	if arrow {
		object, category = object.Elem(), ast.LValue
	}
	if !invalid(x) && types.As[*types.Record](object) != f.Record() {
		x = c.toBase(x, f.Record())
	}
	if invalid(x) || !f.Type.Valid() {
		return bad(r)
	}
	quals := object.Quals()
	quals.Const = quals.Const && !f.Mutable
	info := ast.ExprInfo{Range: r, Pos: pos, Typ: f.Type.With(quals), Category: category}
	if f.Type.IsReference() {
		info = lvalueInfo(r, pos, f.Type.Elem())
	}
	return &ast.Member{ExprInfo: info, X: x, Arrow: arrow, Field: f}
}

// afterObject returns a use of a static member that was named through an object, which is evaluated first.
func (c *Checker) afterObject(object, member ast.Expr) ast.Expr {
	if v := namedVar(object); v != nil && v.IsAutomatic() && !v.Type.IsReference() || c.unevaluated || invalid(member) {
		c.markValueOnly(object)
		return member
	}
	return &ast.Binary{ExprInfo: *member.Info(), Op: ",", X: object, Y: member}
}
