package types

import "slices"

// Same reports whether two types are identical, qualifiers included, sugar aside.
func Same(a, b Type) bool { return a.Quals() == b.Quals() && SameUnqualified(a, b) }

// SameUnqualified is Same without the top-level qualifiers and address space.
func SameUnqualified(a, b Type) bool {
	a, b = a.Desugar(), b.Desugar()
	if a.Node == b.Node {
		return true
	}
	switch x := a.Node.(type) {
	case *Pointer:
		return Is[*Pointer](b) && Same(x.Elem, b.Elem())
	case *BlockPointer:
		return Is[*BlockPointer](b) && Same(x.Elem, b.Elem())
	case *Complex:
		return Is[*Complex](b) && Same(x.Elem, b.Elem())
	case *Atomic:
		return Is[*Atomic](b) && Same(x.Elem, b.Elem())
	case *Reference:
		y := As[*Reference](b)
		return y != nil && x.RValue == y.RValue && Same(x.Elem, y.Elem)
	case *MemberPointer:
		y := As[*MemberPointer](b)
		return y != nil && Same(x.Class, y.Class) && Same(x.Elem, y.Elem)
	case *Array:
		y := As[*Array](b)
		return y != nil && x.Len == y.Len && sameDependentLength(x, y) && SameUnqualified(x.Elem, y.Elem)
	case *Vector:
		y := As[*Vector](b)
		return y != nil && x.Len == y.Len && x.Ext == y.Ext && Same(Of(x.Size), Of(y.Size)) && Same(x.Elem, y.Elem)
	case *Pipe:
		y := As[*Pipe](b)
		return y != nil && x.Access == y.Access && Same(x.Elem, y.Elem)
	case *BitInt:
		y := As[*BitInt](b)
		return y != nil && *x == *y
	case *MotionEstimation:
		y := As[*MotionEstimation](b)
		return y != nil && *x == *y
	case *Image:
		y := As[*Image](b)
		return y != nil && *x == *y
	case *Func:
		y := As[*Func](b)
		return y != nil && Same(x.Result, y.Result) && x.NoProto == y.NoProto && x.NoExcept == y.NoExcept && x.SameParams(y)
	}
	return sameDependent(a, b)
}

// SameParams reports whether two functions have the same parameters and the same qualifiers on this.
func (f *Func) SameParams(g *Func) bool {
	return f.Variadic == g.Variadic && f.This == g.This && f.Ref == g.Ref && slices.EqualFunc(f.Params, g.Params, SameUnqualified)
}

func sameDependent(a, b Type) bool {
	switch x := a.Node.(type) {
	case *Param:
		y := As[*Param](b)
		return y != nil && x.Depth == y.Depth && x.Index == y.Index
	case *Specialization:
		y := As[*Specialization](b)
		return y != nil && x.Template == y.Template && SameArgs(x.Args, y.Args)
	case *Member:
		y := As[*Member](b)
		return y != nil && x.Name == y.Name && Same(x.Owner, y.Owner)
	case *Expansion:
		y := As[*Expansion](b)
		return y != nil && Same(x.Pattern, y.Pattern)
	case *Dependent:
		y := As[*Dependent](b)
		return y != nil && x.Key == y.Key
	case *Auto:
		y := As[*Auto](b)
		return y != nil && *x == *y
	}
	return false
}

// SameArgs reports whether two lists of template arguments are identical.
func SameArgs(a, b []Arg) bool {
	return slices.EqualFunc(a, b, func(x, y Arg) bool {
		return x.Kind == y.Kind && x.Int == y.Int && x.Entity == y.Entity && Same(x.Type, y.Type) && SameArgs(x.Pack, y.Pack)
	})
}

func sameDependentLength(a, b *Array) bool {
	x, _ := a.Size.(Node)
	y, _ := b.Size.(Node)
	return x == nil || y == nil || Same(Of(x), Of(y))
}
