package sema

import (
	"slices"

	"golit/compiler/types"
)

// compatible reports whether two types are compatible in C, or the same in C++.
func (c *Checker) compatible(a, b types.Type) bool {
	return types.Same(a, b) || !c.lang.IsCXX() && c.composite(a, b).Valid()
}

// composite returns the type that has all that two compatible types of C say, or else the zero Type.
func (c *Checker) composite(a, b types.Type) types.Type {
	if types.Same(a, b) {
		return b
	}
	if a.Quals() != b.Quals() {
		return types.Type{}
	}
	switch x, y := a.Desugar(), b.Desugar(); {
	case x.IsFunc() && y.IsFunc():
		return c.compositeFunc(types.As[*types.Func](x), types.As[*types.Func](y)).With(y.Local)
	case types.Is[*types.Enum](x) != types.Is[*types.Enum](y):
		if types.SameUnqualified(x.Underlying(), y.Underlying()) {
			return b
		}
	case c.sameLanes(x, y):
		return b
	case x.IsArray() && y.IsArray():
		return c.compositeArray(x, y)
	case x.IsPointer() && y.IsPointer():
		if elem := c.composite(x.Elem(), y.Elem()); elem.Valid() {
			return types.PointerTo(elem).With(y.Local)
		}
	case isBlockType(x) && isBlockType(y):
		if c.composite(x.Elem(), y.Elem()).Valid() {
			return b
		}
	}
	return types.Type{}
}

func (c *Checker) compositeArray(a, b types.Type) types.Type {
	x, merged := types.As[*types.Array](a), *types.As[*types.Array](b)
	if x.Len >= 0 && merged.Len >= 0 && x.Len != merged.Len {
		return types.Type{}
	}
	if x.Len >= 0 || merged.Len == types.Unbounded {
		merged = *x
	}
	if merged.Elem = c.composite(a.Elem(), b.Elem()); !merged.Elem.Valid() {
		return types.Type{}
	}
	return types.Of(&merged)
}

func (c *Checker) compositeFunc(x, y *types.Func) types.Type {
	if y.NoProto {
		x, y = y, x
	}
	merged := *y
	if merged.Result = c.composite(x.Result.Unqualified(), y.Result.Unqualified()); !merged.Result.Valid() || x.Conv != y.Conv {
		return types.Type{}
	}
	if x.NoProto {
		if y.Variadic || slices.ContainsFunc(y.Params, changesByPromotion) {
			return types.Type{}
		}
		return types.Of(&merged)
	}
	if x.Variadic != y.Variadic || !slices.EqualFunc(x.Params, y.Params, func(p, q types.Type) bool {
		return c.compatible(p.Unqualified(), q.Unqualified())
	}) {
		return types.Type{}
	}
	return types.Of(&merged)
}

// changesByPromotion reports whether an argument of type t is widened when no prototype is in sight.
func changesByPromotion(t types.Type) bool {
	b := t.Underlying().Basic()
	return b >= types.Bool && b < types.Int || b == types.Float
}
