package sema

import (
	"math/big"
	"math/bits"
	"slices"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

// enumSpec resolves, declares or defines an enumeration.
func (c *Checker) enumSpec(spec *syntax.EnumSpec) types.Type {
	use := tagUse{syntax.Ident{Pos: spec.Begin, Name: "enum"}, spec.Name, spec.Defines, spec.Defines || spec.Alone}
	earlier, ok := c.earlierTag(use)
	if !ok {
		return types.Type{}
	}
	e, _ := earlier.(*types.Enum)
	if e == nil {
		e = c.newEnum(use, spec)
		c.enterTag(use, e)
	} else if _, defined := c.enumerators[e]; !c.agreesWithEnum(e, use, spec) || spec.Defines && !c.allowsDefinition(use, e, defined) {
		return types.Type{}
	}
	if attrs := c.declAttrs(spec.Attrs, e); len(attrs) > 0 {
		c.tagAttrs[e] = append(c.tagAttrs[e], attrs...)
	}
	if spec.Defines {
		c.defineEnum(e, spec)
	}
	return c.elaborated(use, e)
}

func (c *Checker) newEnum(use tagUse, spec *syntax.EnumSpec) *types.Enum {
	e := &types.Enum{Named: c.tagName(use), Underlying: types.Int.Type(), Scoped: spec.Scoped, Fixed: spec.Scoped || spec.Underlying != nil}
	if spec.Underlying != nil {
		if t := c.typeName(spec.Underlying); t.IsInteger() && !types.Is[*types.Enum](t) {
			e.Underlying = t.Unqualified()
		} else if t.Valid() {
			c.report(spec.Underlying.Begin, diag.InvalidUnderlyingType, t)
		}
	}
	if e.Fixed && !c.lang.IsCXX() && c.lang.C < 2023 {
		c.report(spec.Underlying.Begin, diag.FixedEnumInC)
	}
	e.Promoted, e.Complete = c.promotedType(c.computedInt(spec.Range, 0, e.Underlying)), e.Fixed
	switch {
	case spec.Defines || e.Fixed:
	case c.lang.IsCXX():
		c.report(e.Pos, diag.ForwardEnumInCXX)
	default:
		c.report(e.Pos, diag.ForwardEnum)
	}
	return e
}

// agreesWithEnum reports whether a later declaration gives e the same kind and underlying type.
func (c *Checker) agreesWithEnum(e *types.Enum, use tagUse, spec *syntax.EnumSpec) bool {
	if !spec.Defines && !spec.Scoped && spec.Underlying == nil {
		return true
	}
	switch again := c.newEnum(use, spec); {
	case again.Scoped != e.Scoped:
		c.report(again.Pos, diag.EnumScopeMismatch, e.Scoped)
	case again.Fixed != e.Fixed:
		c.report(again.Pos, diag.EnumFixedMismatch, e.Fixed)
	case e.Fixed && !types.Same(again.Underlying, e.Underlying):
		c.report(again.Pos, diag.EnumTypeMismatch, again.Underlying, e.Underlying)
	default:
		return true
	}
	c.report(e.Pos, diag.PreviousDeclaration)
	return false
}

func (c *Checker) defineEnum(e *types.Enum, spec *syntax.EnumSpec) {
	visibleIn := c.tagScope(tagUse{declares: true})
	members := c.scopeOf(e)
	if e.Scoped {
		visibleIn = members
	}
	defer c.leave(c.scope)
	c.scope, c.defining[e] = members, true
	if len(spec.Enumerators) == 0 && !c.lang.IsCXX() {
		c.report(spec.End, diag.EmptyEnum)
	}
	var list []*ast.Enumerator
	for i := range spec.Enumerators {
		k := c.enumerator(e, &spec.Enumerators[i], list)
		if old := visibleIn.names[k.Name]; len(old) > 0 {
			c.reportEnumeratorClash(k, old[0])
			continue
		}
		visibleIn.add(k)
		members.add(k)
		list, e.Values = append(list, k), append(e.Values, k.Value)
	}
	delete(c.defining, e)
	if c.enumerators[e], e.Complete = list, true; !e.Fixed {
		c.chooseUnderlying(e, list)
	}
	for _, k := range list {
		if c.lang.IsCXX() || e.Fixed || c.layouts.Bits(e.Underlying) > 32 || k.Value != int64(int32(k.Value)) {
			k.Type = types.Of(e)
		}
	}
}

func (c *Checker) reportEnumeratorClash(k *ast.Enumerator, old types.Entity) {
	if _, ok := old.(*ast.Enumerator); ok {
		c.report(k.Pos, diag.EnumeratorRedefinition, k)
	} else {
		c.report(k.Pos, diag.Redefinition, k)
	}
	c.notePrevious(old, diag.PreviousDefinition)
}

// enumerator builds a constant with the type that it has until the closing brace.
func (c *Checker) enumerator(e *types.Enum, written *syntax.Enumerator, before []*ast.Enumerator) *ast.Enumerator {
	k := &ast.Enumerator{}
	k.Named, k.Type = types.Named{Name: written.Name, Pos: written.Pos, Parent: e}, e.Underlying
	if n := len(before); n > 0 {
		k.Value, k.Type = before[n-1].Value+1, before[n-1].Type
	}
	if written.Value != nil {
		c.setEnumeratorValue(e, k, c.constantExpr(written.Value))
	}
	switch fits := c.eval.Wrap(big.NewInt(k.Value), k.Type).Bits() == k.Value; {
	case fits:
	case !e.Fixed:
		k.Type = types.FromTarget(c.target.Int64Type).Type()
	case written.Value == nil:
		c.report(k.Pos, diag.EnumeratorWraps, k.Value, k.Type)
	case c.lang.IsCXX():
		c.report(written.Value.Span().Begin, diag.EnumeratorNarrowed, k.Value, k.Type)
	default:
		c.report(k.Pos, diag.EnumeratorTooLarge, k.Type)
	}
	k.Attrs = c.declAttrs(written.Attrs, k)
	return k
}

func (c *Checker) setEnumeratorValue(e *types.Enum, k *ast.Enumerator, x ast.Expr) {
	value, ok := c.intConstant(x, nil)
	if !ok {
		return
	}
	switch k.Value = value; {
	case e.Fixed:
	case !x.Type().IsInteger(), !c.lang.IsCXX() && value == int64(int32(value)) && (value >= 0 || x.Type().IsSigned()):
		k.Type = types.Int.Type()
	default:
		k.Type = x.Type().Underlying().Unqualified()
	}
}

// chooseUnderlying gives an enum the first type that holds all its values.
func (c *Checker) chooseUnderlying(e *types.Enum, list []*ast.Enumerator) {
	signed, width := false, 0
	for _, k := range list {
		if k.Value < 0 && k.Type.IsSigned() {
			signed, width = true, max(width, bits.Len64(uint64(^k.Value)))
		} else {
			width = max(width, bits.Len64(uint64(k.Value)))
		}
	}
	if signed {
		width++
	}
	choices := []types.Basic{types.SChar, types.Short, types.Int, types.Long}
	if !c.tagAttrs[e].Has("packed") {
		choices = choices[2:]
	}
	chosen := types.LongLong
	if i := slices.IndexFunc(choices, func(b types.Basic) bool { return c.layouts.Bits(b.Type()) >= width }); i >= 0 {
		chosen = choices[i]
	}
	promoted := max(chosen, types.Int)
	if !signed {
		if chosen = chosen.Unsigned(); width == c.layouts.Bits(promoted.Type()) || !c.lang.IsCXX() && chosen >= types.UInt {
			promoted = chosen
		}
	}
	e.Underlying, e.Promoted = chosen.Type(), promoted.Type()
}
