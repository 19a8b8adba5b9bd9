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
