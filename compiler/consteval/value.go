// Package consteval evaluates expressions at compile time, for the checker and the generators.
package consteval

import (
	"math/big"

	"golit/compiler/ast"
	"golit/compiler/types"
)

// A Value is a constant. Its type is that of the expression that gave it. Values are never changed.
type Value interface{ isValue() }

type (
	// An Int is an integer, a bool or an enum, within the range of its type.
	Int struct{ *big.Int }

	// A Float is a floating-point number, rounded to its type. A NaN has no
	// Float, and keeps its bits as a double would.
	Float struct {
		*big.Float
		NaN uint64
	}

	// An Address is a pointer, or the object that a reference is bound to. With no
	// Decl and no Expr it is the null pointer, or else the integer Offset.
	Address struct {
		Decl   ast.Decl // a *ast.Var or a *ast.Func
		Expr   ast.Expr // a *ast.StringLit, *ast.CompoundLit, *ast.Materialize or *ast.BlockLit
		Offset int64    // bytes
		Null   bool

		local   *object // storage that an evaluation made
		path    []step  // from the whole object to the part addressed
		unknown bool    // a cast or stray arithmetic has lost the path
	}

	// An Aggregate is an array, a vector or a record, with the elements of the
	// matching ast.InitList; a vector's are its lanes.
	Aggregate struct {
		Elems  []Value
		Filler Value        // for the rest of an array
		Field  *types.Field // the active member of a union
	}

	// An Undefined is a value that nothing has initialised.
	Undefined struct{}
)

func (Int) isValue()        {}
func (Float) isValue()      {}
func (Address) isValue()    {}
func (*Aggregate) isValue() {}
func (Undefined) isValue()  {}

// NewInt returns the Int with a value.
func NewInt(n int64) Int { return Int{big.NewInt(n)} }

func truth(b bool) Int {
	if b {
		return NewInt(1)
	}
	return NewInt(0)
}

// Bits returns the low 64 bits of i in two's complement.
func (i Int) Bits() int64 {
	if i.IsInt64() {
		return i.Int64()
	}
	return int64(new(big.Int).And(i.Int, new(big.Int).SetUint64(1<<64-1)).Uint64())
}

// hasBase reports whether a is the address of something, rather than a number.
func (a Address) hasBase() bool { return a.Decl != nil || a.Expr != nil || a.local != nil }

func (a Address) sameBase(b Address) bool {
	return a.Decl == b.Decl && a.Expr == b.Expr && a.local == b.local
}

// Elem returns an element of an array, which may be its filler.
func (a *Aggregate) Elem(i int64) Value {
	if i < int64(len(a.Elems)) {
		return a.Elems[i]
	}
	if a.Filler == nil {
		return Undefined{}
	}
	return a.Filler
}
