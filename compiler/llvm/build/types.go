package build

import (
	"slices"

	"github.com/llir/llvm/ir/types"
)

// KindBFloat is the kind of bfloat, which llir lacks.
const KindBFloat = types.FloatKindPPC_FP128 + 1

// The types with no parts.
var (
	Void                        = types.Void
	I1, I8, I16, I32, I64, I128 = types.I1, types.I8, types.I16, types.I32, types.I64, types.I128
	F16, F32, F64, F80, F128    = types.Half, types.Float, types.Double, types.X86_FP80, types.FP128
	BF16                        = &types.FloatType{Kind: KindBFloat}
)

// A TargetType is target("Kind", Types…, Ints…).
type TargetType struct {
	types.TokenType
	Kind  string
	Types []Type
	Ints  []int
}

// IntType returns the integer type of a width.
func IntType(bits int) *types.IntType {
	for _, t := range [...]*types.IntType{I32, I64, I8, I1, I16} {
		if t.BitSize == uint64(bits) {
			return t
		}
	}
	return &types.IntType{BitSize: uint64(bits)}
}

// Ptr returns the opaque pointer type of an address space.
func Ptr(space uint32) *types.PointerType {
	return &types.PointerType{ElemType: I8, AddrSpace: types.AddrSpace(space)}
}

// VectorOf returns <n x elem>.
func VectorOf(n int, elem Type) *types.VectorType {
	return &types.VectorType{Len: uint64(n), ElemType: elem}
}

// ArrayOf returns [n x elem].
func ArrayOf(n int64, elem Type) *types.ArrayType {
	return &types.ArrayType{Len: uint64(n), ElemType: elem}
}

// StructOf returns a literal struct type.
func StructOf(fields ...Type) *types.StructType { return &types.StructType{Fields: fields} }

// FuncOf returns a function type.
func FuncOf(result Type, params ...Type) *types.FuncType {
	return &types.FuncType{RetType: result, Params: params}
}

// TypesOf returns the types of values.
func TypesOf[V Value](values []V) []Type {
	list := make([]Type, len(values))
	for i, v := range values {
		list[i] = v.Type()
	}
	return list
}

// Same reports whether two types are identical. Types are not interned, so == does not.
func Same(a, b Type) bool {
	if a == b {
		return true
	}
	switch x := a.(type) {
	case *types.IntType:
		y, ok := b.(*types.IntType)
		return ok && x.BitSize == y.BitSize
	case *types.FloatType:
		y, ok := b.(*types.FloatType)
		return ok && x.Kind == y.Kind
	case *types.PointerType:
		y, ok := b.(*types.PointerType)
		return ok && x.AddrSpace == y.AddrSpace
	case *types.VectorType:
		y, ok := b.(*types.VectorType)
		return ok && x.Len == y.Len && Same(x.ElemType, y.ElemType)
	case *types.ArrayType:
		y, ok := b.(*types.ArrayType)
		return ok && x.Len == y.Len && Same(x.ElemType, y.ElemType)
	case *types.StructType:
		y, ok := b.(*types.StructType)
		return ok && x.TypeName == "" && y.TypeName == "" && x.Packed == y.Packed && slices.EqualFunc(x.Fields, y.Fields, Same)
	case *types.FuncType:
		y, ok := b.(*types.FuncType)
		return ok && x.Variadic == y.Variadic && Same(x.RetType, y.RetType) && slices.EqualFunc(x.Params, y.Params, Same)
	case *TargetType:
		y, ok := b.(*TargetType)
		return ok && x.Kind == y.Kind && slices.Equal(x.Ints, y.Ints) && slices.EqualFunc(x.Types, y.Types, Same)
	}
	return false
}

// Lane returns a vector's element type, or any other type itself.
func Lane(t Type) Type {
	if v, ok := t.(*types.VectorType); ok {
		return v.ElemType
	}
	return t
}

// WithLane returns lane, or a vector of it if t is a vector.
func WithLane(t, lane Type) Type {
	if v, ok := t.(*types.VectorType); ok {
		return VectorOf(int(v.Len), lane)
	}
	return lane
}

// Len returns how many elements a vector, an array or a struct has, and 0 for any other type.
func Len(t Type) int {
	switch t := t.(type) {
	case *types.VectorType:
		return int(t.Len)
	case *types.ArrayType:
		return int(t.Len)
	case *types.StructType:
		return len(t.Fields)
	}
	return 0
}

// ElemType returns the type of an element of a vector, an array or a struct.
func ElemType(t Type, i int) Type {
	switch t := t.(type) {
	case *types.ArrayType:
		return t.ElemType
	case *types.StructType:
		return t.Fields[i]
	}
	return Lane(t)
}

// IsInt reports whether t is an integer or a vector of them.
func IsInt(t Type) bool { return types.IsInt(Lane(t)) }

// IsFloat reports whether t is a floating-point type or a vector of them.
func IsFloat(t Type) bool { return types.IsFloat(Lane(t)) }

// IsPointer reports whether t is a pointer.
func IsPointer(t Type) bool { return types.IsPointer(t) }

// IsVector reports whether t is a vector.
func IsVector(t Type) bool { return types.IsVector(t) }

// IsStruct reports whether t is a struct.
func IsStruct(t Type) bool { return types.IsStruct(t) }

// IsArray reports whether t is an array.
func IsArray(t Type) bool { return types.IsArray(t) }

// IsVoid reports whether t is void.
func IsVoid(t Type) bool { return types.IsVoid(t) }

// Bits returns the width of an integer, a float or a vector of them, and 0 for any other type.
func Bits(t Type) int {
	switch t := t.(type) {
	case *types.IntType:
		return int(t.BitSize)
	case *types.FloatType:
		return formatOf(t).bits
	case *types.VectorType:
		return int(t.Len) * Bits(t.ElemType)
	}
	return 0
}

// SpaceOf returns the address space that a pointer points into.
func SpaceOf(pointer Value) uint32 {
	return uint32(Lane(pointer.Type()).(*types.PointerType).AddrSpace)
}
