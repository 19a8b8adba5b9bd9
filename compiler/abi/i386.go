package abi

import (
	"slices"

	"golit/compiler/types"
)

// i386Slot is the alignment of an argument on the stack of 32-bit x86.
const i386Slot = 4

// i386 holds the rules of 32-bit x86, where every argument goes on the stack. Darwin differs in results and vectors.
type i386 struct{ *Classifier }

func (x i386) darwin() bool { return x.target.OS == "darwin" }

func (x i386) result(t types.Type) Arg {
	switch size, only := x.layouts.Size(t), x.singleElement(t); {
	case types.Is[*types.Complex](t):
		return Arg{Kind: Unsupported}
	case !IsAggregate(t) && !(x.darwin() && t.IsVector()):
		return scalar(t)
	case !x.darwin():
		return x.indirect(t, false)
	case t.IsVector() && size == 16:
		return direct(Like{types.Of(&types.Vector{Elem: types.Of(&types.BitInt{Bits: 64}), Len: 2})})
	case t.IsVector() && x.isIntegerSized(t):
		return direct(Int(size * 8))
	case x.IsEmpty(t):
		return Arg{Kind: Ignore}
	case !x.fitsRegisters(t):
		return x.indirect(t, false)
	case only.Valid() && (only.IsFloat() || only.IsPointer()):
		return direct(Like{only})
	default:
		return direct(Int(size * 8))
	}
}

// isIntegerSized reports whether Darwin treats a vector as an integer.
func (x i386) isIntegerSized(t types.Type) bool {
	size := x.layouts.Size(t)
	return size <= 4 || size == 8 && types.As[*types.Vector](t).Len == 1
}

// fitsRegisters reports whether t, and each of its parts, has the size of one or two integer registers.
func (x i386) fitsRegisters(t types.Type) bool {
	size := x.layouts.Size(t)
	if size != 1 && size != 2 && size != 4 && size != 8 {
		return false
	}
	switch n := t.Desugar().Node.(type) {
	case *types.Vector:
		return size != 8
	case *types.Array:
		return x.fitsRegisters(n.Elem)
	case *types.Record:
		return !hasFlexibleArray(t) && !slices.ContainsFunc(n.Fields, func(f *types.Field) bool { return !x.isEmptyField(f) && !x.fitsRegisters(f.Type) })
	}
	return true
}

func (x i386) param(t types.Type, _ bool) Arg {
	switch size := x.layouts.Size(t); {
	case pinned(t):
		return Arg{Kind: Indirect, Align: x.layouts.Align(t)}
	case t.IsVector() && (x.darwin() && x.isIntegerSized(t) || size == 8 && t.Elem().IsInteger() && x.layouts.Size(t.Elem()) != 8):
		return direct(Int(size * 8))
	case !IsAggregate(t):
		return scalar(t)
	case x.IsEmpty(t):
		return Arg{Kind: Ignore}
	case size <= 4*i386Slot && x.isPlainWords(t):
		return Arg{Kind: Expand}
	}
	arg := Arg{Kind: Indirect, ByVal: true, Align: i386Slot}
	if x.darwin() && x.layouts.Align(t) >= 16 && x.holdsSSEVector(t) {
		arg.Align = 16
	}
	arg.Realign = x.layouts.Align(t) > arg.Align
	return arg
}

// isPlainWords reports whether a record lies on the stack just as its fields would, if each were an argument.
func (x i386) isPlainWords(t types.Type) bool {
	r := types.As[*types.Record](t)
	if r == nil || len(r.Bases) > 0 || r.Tag == types.Class || r.NonPOD {
		return false
	}
	total := int64(0)
	for _, f := range r.Fields {
		size := x.layouts.Size(f.Type)
		if f.BitField || !f.Type.IsScalar() || IsAggregate(f.Type) || size != 4 && size != 8 {
			return false
		}
		total += size
	}
	return total == x.layouts.Size(t)
}

func (x i386) holdsSSEVector(t types.Type) bool {
	if r := types.As[*types.Record](t); r != nil {
		return slices.ContainsFunc(r.Fields, func(f *types.Field) bool { return x.holdsSSEVector(f.Type) })
	}
	return t.IsVector() && x.layouts.Size(t) == 16
}
