package sema

import (
	"cmp"
	"slices"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/types"
)

// finishFull gives the warnings that depend on all of a full expression, and returns it.
func (c *Checker) finishFull(e ast.Expr) ast.Expr {
	if e == nil || invalid(e) || c.unevaluated {
		return e
	}
	var changed []types.Entity
	var visit func(x ast.Expr, use types.Type)
	visit = func(x ast.Expr, use types.Type) {
		c.warnPackedAddress(x, use)
		switch x.(type) {
		case *ast.Cast:
			use = x.Type()
		case *ast.Paren:
		default:
			use = types.Type{}
		}
		for _, operand := range ast.Operands(x) {
			if v := changedVariable(operand); v != nil && len(changed) < maxSequenced && !slices.Contains(changed, v) {
				changed = append(changed, v)
			}
			visit(operand, use)
		}
	}
	if visit(e, types.Type{}); c.mayRun() {
		c.warnUnsequenced(e, changed)
	}
	return e
}

// warnPackedAddress warns if e is the address of a member that packing has misaligned.
// use is the type that it is converted to, or none.
func (c *Checker) warnPackedAddress(e ast.Expr, use types.Type) {
	address, ok := e.(*ast.Unary)
	if !ok || address.Op != "&" {
		return
	}
	culprit, align := c.misalignedField(address.X)
	switch {
	case culprit == nil || use.IsInteger():
	case use.IsPointer() && (!use.Elem().IsComplete() || c.layouts.Align(use.Elem()) <= align):
	default:
		owner := culprit.Record()
		c.report(ast.Unparen(address.X).Info().Begin, diag.PackedMemberAddress, culprit, diag.Name(cmp.Or(owner.Name, owner.TypedefName)), address.X.Info().Range)
	}
}

// misalignedField returns the innermost packed field in a chain a.b.c, if the
// member that the chain ends at may be misaligned, and that field's alignment.
func (c *Checker) misalignedField(e ast.Expr) (culprit *types.Field, align int) {
	var offset int64
	var outermost *ast.Member
	for m, ok := ast.Unparen(e).(*ast.Member); ok; m, ok = ast.Unparen(m.X).(*ast.Member) {
		owner := m.Field.Record()
		if owner.Invalid || !owner.Complete {
			return nil, 0
		}
		if culprit == nil && (m.Field.Packed || owner.Packed) {
			culprit = m.Field
		}
		offset, outermost = offset+c.layouts.Offset(m.Field), m
	}
	if culprit == nil {
		return nil, 0
	}
	needed, given := c.layouts.Align(e.Type()), c.layouts.Record(outermost.Field.Record()).Align
	switch base := ast.Bare(outermost.X).(type) {
	case *ast.This:
	case *ast.Ref:
		if v := namedVar(base); v != nil && !outermost.Arrow && !v.Type.IsReference() {
			given = max(given, c.layouts.VarAlign(v))
		}
	default:
		return nil, 0 // clang follows only chains that start at a name
	}
	if offset%int64(needed) == 0 && given >= needed {
		return nil, 0
	}
	return culprit, min(c.layouts.Align(culprit.Type), c.layouts.Record(culprit.Record()).Align)
}
