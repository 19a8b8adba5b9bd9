package abi

import (
	"slices"

	"golit/compiler/types"
)

// generic holds the rules of a target that has none of its own, such as SPIR:
// aggregates go by address, and everything else in a register.
type generic struct{ *Classifier }

func (g generic) result(t types.Type) Arg { return g.param(t, false) }

func (g generic) param(t types.Type, _ bool) Arg {
	if IsAggregate(t) || g.isWideBitInt(t) {
		return g.indirect(t, !pinned(t))
	}
	return scalar(t)
}

func (c *Classifier) isWideBitInt(t types.Type) bool {
	n := types.As[*types.BitInt](t)
	return n != nil && (n.Bits > 128 || n.Bits > 64 && !c.target.HasInt128)
}

func (c *Classifier) indirect(t types.Type, byVal bool) Arg {
	return Arg{Kind: Indirect, ByVal: byVal, Align: c.layouts.Align(t), Space: c.target.AllocaSpace}
}

func direct(shape Shape) Arg { return Arg{Coerce: shape, Flatten: true} }

// scalar passes a value as it is, extended if it is narrower than int.
func scalar(t types.Type) Arg {
	t = t.Underlying()
	b, n := t.Basic(), types.As[*types.BitInt](t)
	if b >= types.Bool && b <= types.Char16 || b == types.WChar || b == types.Char32 || n != nil && n.Bits < 32 {
		return Arg{Kind: Extend}
	}
	return direct(nil)
}

// pinned reports whether t is a class whose objects cannot move to registers.
func pinned(t types.Type) bool {
	r := types.As[*types.Record](t)
	return r != nil && r.NonTrivialCalls
}

func hasFlexibleArray(t types.Type) bool {
	r := types.As[*types.Record](t)
	if r == nil || len(r.Fields) == 0 {
		return false
	}
	last := r.Fields[len(r.Fields)-1].Type
	if array := types.As[*types.Array](last); array != nil {
		return array.Len == types.Unbounded
	}
	return hasFlexibleArray(last)
}

// IsEmpty reports whether t is a record with nothing to pass.
func (c *Classifier) IsEmpty(t types.Type) bool {
	r := types.As[*types.Record](t)
	return r != nil && !r.Dynamic && !hasFlexibleArray(t) &&
		!slices.ContainsFunc(r.Bases, func(b types.Base) bool { return !c.IsEmpty(types.Of(b.Record)) }) &&
		!slices.ContainsFunc(r.Fields, func(f *types.Field) bool { return !c.isEmptyField(f) })
}

// isEmptyField reports whether a field holds nothing. In C++ an empty class as a member still has its byte.
func (c *Classifier) isEmptyField(f *types.Field) bool {
	if f.BitField {
		return f.Name == ""
	}
	for t := f.Type; t.IsArray(); t = t.Elem() {
		if types.As[*types.Array](t).Len == 0 {
			return true
		}
	}
	return !c.opts.IsCXX() && c.IsEmpty(f.Type.Innermost())
}

// singleElement returns the only scalar in a record that it fills, or the zero Type.
func (c *Classifier) singleElement(t types.Type) types.Type {
	r := types.As[*types.Record](t)
	if r == nil || hasFlexibleArray(t) {
		return types.Type{}
	}
	var parts []types.Type
	for _, base := range r.Bases {
		if class := types.Of(base.Record); !c.IsEmpty(class) {
			parts = append(parts, class)
		}
	}
	for _, f := range r.Fields {
		if !c.isEmptyField(f) {
			parts = append(parts, f.Type)
		}
	}
	if len(parts) != 1 {
		return types.Type{}
	}
	only := parts[0]
	for only.IsArray() && types.As[*types.Array](only).Len == 1 {
		only = only.Elem()
	}
	if IsAggregate(only) {
		only = c.singleElement(only)
	}
	if !only.Valid() || c.layouts.Size(only) != c.layouts.Size(t) {
		return types.Type{}
	}
	return only
}
