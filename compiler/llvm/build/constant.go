package build

import (
	"math/big"
	"slices"

	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/types"
)

// A ConstExpr is a cast, an add, a sub, a xor or a getelementptr that involves an address.
type ConstExpr struct {
	constant.Undef // holds the type
	Op             Op
	Args           []Constant
	ElemType       Type // of a getelementptr
	Flags          Flags
	InRange        [2]int64 // the bytes around a getelementptr's result that may be accessed; zero for any
}

// Int returns n, wrapped to an integer type or splatted over a vector of them.
func Int(t Type, n int64) Constant {
	if it, ok := t.(*types.IntType); ok && it.BitSize <= 64 {
		unused := 64 - it.BitSize
		return &constant.Int{Typ: it, X: big.NewInt(n << unused >> unused)}
	}
	return BigInt(t, big.NewInt(n))
}

// BigInt is Int for any width. The X of every constant.Int is signed, so true is -1.
func BigInt(t Type, n *big.Int) Constant {
	it := Lane(t).(*types.IntType)
	if width := int(it.BitSize); n.BitLen() >= width {
		if n = unsigned(n, width); n.Bit(width-1) == 1 {
			n.Sub(n, powerOfTwo(width))
		}
	}
	return Splat(t, &constant.Int{Typ: it, X: n})
}

func powerOfTwo(n int) *big.Int { return new(big.Int).Lsh(big.NewInt(1), uint(n)) }

func unsigned(n *big.Int, width int) *big.Int { return new(big.Int).Mod(n, powerOfTwo(width)) }

// Unsigned returns the bits of an integer constant as a number that is not negative.
func Unsigned(c *constant.Int) *big.Int { return unsigned(c.X, int(c.Typ.BitSize)) }

// Bool returns true or false.
func Bool(b bool) Constant {
	if b {
		return Int(I1, 1)
	}
	return Int(I1, 0)
}

// IntValue returns the signed value of v if it is an integer constant that fits.
func IntValue(v Value) (int64, bool) {
	if c, ok := v.(*constant.Int); ok && c.X.IsInt64() {
		return c.X.Int64(), true
	}
	return 0, false
}

// Null returns the value of any type whose bits are all zero.
func Null(t Type) Constant {
	switch t := t.(type) {
	case *types.IntType:
		return Int(t, 0)
	case *types.FloatType:
		return Float(t, 0)
	case *types.PointerType:
		return &constant.Null{Typ: t}
	}
	return &constant.ZeroInitializer{Typ: t}
}

// Undef returns undef.
func Undef(t Type) Constant { return &constant.Undef{Typ: t} }

// Poison returns poison.
func Poison(t Type) Constant { return &constant.Poison{Typ: t} }

// IsNull reports whether v is a constant whose bits are all zero.
func IsNull(v Value) bool {
	switch c := v.(type) {
	case *constant.Int:
		return c.X.Sign() == 0
	case *FloatConst:
		return !c.NaN && c.X.Sign() == 0 && !c.X.Signbit()
	case *constant.Null, *constant.ZeroInitializer:
		return true
	}
	return false
}

// IsPoison reports whether v is poison.
func IsPoison(v Value) bool { _, ok := v.(*constant.Poison); return ok }

// IsUndef reports whether v is undef or poison.
func IsUndef(v Value) bool { _, ok := v.(*constant.Undef); return ok || IsPoison(v) }

// IsConstant reports whether v is a constant.
func IsConstant(v Value) bool { _, ok := v.(Constant); return ok }

// Bytes returns an array of i8 that holds text, with no terminator added.
func Bytes(text string) Constant {
	array := &constant.CharArray{Typ: ArrayOf(int64(len(text)), I8), X: []byte(text)}
	if !slices.ContainsFunc(array.X, func(b byte) bool { return b != 0 }) {
		return Null(array.Typ)
	}
	return array
}

// Aggregate returns a vector, an array or a struct in LLVM's canonical form,
// which may be zeroinitializer, undef or poison.
func Aggregate(t Type, elems []Constant) Constant {
	all := func(is func(Value) bool) bool {
		return !slices.ContainsFunc(elems, func(c Constant) bool { return !is(c) })
	}
	switch {
	case all(IsNull):
		return Null(t)
	case all(IsPoison):
		return Poison(t)
	case all(func(v Value) bool { return IsUndef(v) && !IsPoison(v) }):
		return Undef(t)
	}
	switch t := t.(type) {
	case *types.VectorType:
		return &constant.Vector{Typ: t, Elems: elems}
	case *types.ArrayType:
		return &constant.Array{Typ: t, Elems: elems}
	}
	return &constant.Struct{Typ: t.(*types.StructType), Fields: elems}
}

// Struct returns a constant of a literal struct type.
func Struct(packed bool, fields ...Constant) Constant {
	return Aggregate(&types.StructType{Packed: packed, Fields: TypesOf(fields)}, fields)
}

// Splat returns c in every lane of t, or c itself if t is not a vector.
func Splat(t Type, c Constant) Constant {
	if !IsVector(t) {
		return c
	}
	return Aggregate(t, slices.Repeat([]Constant{c}, Len(t)))
}

// Parts returns the constants that c is directly made of.
func Parts(c Constant) []Constant {
	switch c := c.(type) {
	case *constant.Vector:
		return c.Elems
	case *constant.Array:
		return c.Elems
	case *constant.Struct:
		return c.Fields
	case *ConstExpr:
		return c.Args
	}
	return nil
}

// Element returns element i of an aggregate or a vector, or nil if c is an expression.
func Element(c Constant, i int) Constant {
	switch c := c.(type) {
	case *constant.ZeroInitializer:
		return Null(ElemType(c.Typ, i))
	case *constant.Undef:
		return Undef(ElemType(c.Typ, i))
	case *constant.Poison:
		return Poison(ElemType(c.Typ, i))
	case *constant.CharArray:
		return Int(I8, int64(c.X[i]))
	case *ConstExpr:
		return nil
	}
	return Parts(c)[i]
}

// Equal reports whether two values are the same value, or equal constants.
func Equal(a, b Value) bool {
	if a == b {
		return true
	}
	if !IsConstant(a) || !IsConstant(b) || identOf(a) != nil || identOf(b) != nil || !Same(a.Type(), b.Type()) {
		return false
	}
	sameParts := slices.EqualFunc(Parts(a.(Constant)), Parts(b.(Constant)), func(x, y Constant) bool { return Equal(x, y) })
	switch x := a.(type) {
	case *constant.Int:
		y, ok := b.(*constant.Int)
		return ok && x.X.Cmp(y.X) == 0
	case *FloatConst:
		y, ok := b.(*FloatConst)
		return ok && x.Encode().Cmp(y.Encode()) == 0
	case *constant.CharArray:
		y, ok := b.(*constant.CharArray)
		return ok && slices.Equal(x.X, y.X)
	case *ConstExpr:
		y, ok := b.(*ConstExpr)
		return ok && x.Op == y.Op && x.Flags == y.Flags && Same(x.ElemType, y.ElemType) && sameParts
	case *constant.Vector, *constant.Array, *constant.Struct:
		return sameParts
	}
	return IsNull(a) && IsNull(b) || IsUndef(a) && IsUndef(b) && IsPoison(a) == IsPoison(b)
}

// SplatValue returns what every lane of a constant vector holds, or nil if they differ. A scalar is its own.
func SplatValue(c Constant) Constant {
	if !IsVector(c.Type()) {
		return c
	}
	first := Element(c, 0)
	if first == nil || slices.ContainsFunc(Parts(c), func(lane Constant) bool { return !Equal(lane, first) }) {
		return nil
	}
	return first
}

// ConstGEP returns a constant getelementptr.
func ConstGEP(elem Type, base Constant, flags Flags, indices ...Constant) Constant {
	switch {
	case IsUndef(base), !slices.ContainsFunc(indices, func(c Constant) bool { return !IsNull(c) && !IsUndef(c) }):
		return base
	}
	expr := newExpr(GetElementPtr, base.Type(), append([]Constant{base}, indices...)...)
	expr.ElemType, expr.Flags = elem, flags
	return expr
}

func newExpr(op Op, t Type, args ...Constant) *ConstExpr {
	return &ConstExpr{Undef: constant.Undef{Typ: t}, Op: op, Args: args}
}

// InSpace returns a constant pointer cast to an address space, if it is not there already.
func InSpace(pointer Constant, space uint32) Constant {
	return ConstCast(AddrSpaceCast, pointer, Ptr(space))
}

// StripCasts returns a pointer without the constant casts of address space around it.
func StripCasts(v Value) Value {
	for {
		expr, ok := v.(*ConstExpr)
		if !ok || expr.Op != AddrSpaceCast {
			return v
		}
		v = expr.Args[0]
	}
}
