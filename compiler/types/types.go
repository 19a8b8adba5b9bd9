// Package types represents the types of C, C++, OpenCL and CUDA.
//
// A Type keeps the sugar it was written with, because diagnostics and kernel
// metadata print it. Types are not interned: compare them with Same.
package types

import (
	"golit/compiler/lang"
	"golit/compiler/source"
)

// A Type is a Node with qualifiers. The zero Type is invalid: it stands for a
// type whose error has been reported.
type Type struct {
	Node  Node
	Local Quals // only those written here; Quals also sees through sugar
}

// Quals are the qualifiers of a type.
type Quals struct {
	Const, Volatile, Restrict bool
	Space                     lang.AddrSpace
}

// A Node is a type without qualifiers.
type Node interface{ isNode() }

type node struct{}

func (node) isNode() {}

// Of returns the unqualified type of a node.
func Of(n Node) Type { return Type{Node: n} }

// PointerTo returns the type of a pointer to t.
func PointerTo(t Type) Type { return Of(&Pointer{Elem: t}) }

// A Basic is a type with no parts.
type Basic uint8

func (Basic) isNode() {}

// Type returns b as a Type.
func (b Basic) Type() Type { return Of(b) }

// The basic types. Integers and floats are each in order of rank.
const (
	NotBasic Basic = iota
	Void
	Bool
	Char  // plain char, where it is signed
	CharU // plain char, where it is unsigned
	SChar
	UChar
	Char8
	Short
	UShort
	Char16
	Int
	UInt
	WChar
	Char32
	Long
	ULong
	LongLong
	ULongLong
	Int128
	UInt128
	BFloat16
	Float16 // _Float16
	Half    // half and __fp16
	Float
	Double
	LongDouble
	Float128
	NullPtr
	Sampler
	Event
	ClkEvent
	Queue
	ReserveID
	BufferResource // __amdgpu_buffer_rsrc_t
	NamedBarrier   // __amdgpu_named_workgroup_barrier_t
	TextureHandle  // __amdgpu_texture_t
	Placeholder    // of an overload set, a bound member function or a braced list
)

type (
	// A Pointer points to Elem. The address space it points into is a qualifier of Elem.
	Pointer struct {
		node
		Elem Type
	}

	// A BlockPointer is a block; Elem is a function type.
	BlockPointer struct {
		node
		Elem Type
	}

	// A Reference is T& or T&&.
	Reference struct {
		node
		Elem   Type
		RValue bool
	}

	// A MemberPointer is Elem Class::*.
	MemberPointer struct {
		node
		Class, Elem Type
	}

	// An Array has Len elements. Qualifiers of an array are its elements'.
	Array struct {
		node
		Elem Type
		Len  int64 // or Unbounded, or Variable
		// Size is the ast.Expr of a Variable length, or the *Param or *Dependent
		// that gives the length in a template.
		Size any
		// SizeText is how a Variable length was written.
		SizeText string
	}

	// A Vector is an ext_vector_type or a vector_size type.
	Vector struct {
		node
		Elem Type
		Len  int
		Ext  bool
		Size Node // the *Param or *Dependent that gives the length in a template, or nil
	}

	// A Complex is _Complex Elem.
	Complex struct {
		node
		Elem Type
	}

	// An Atomic is _Atomic(Elem).
	Atomic struct {
		node
		Elem Type
	}

	// A BitInt is _BitInt(Bits).
	BitInt struct {
		node
		Bits     int
		Unsigned bool
	}

	// An Image is an OpenCL image type.
	Image struct {
		node
		Shape  string // what stands between "image" and "_t": "2d_array_depth"
		Access lang.Access
	}

	// A MotionEstimation is one of the opaque types of cl_intel_device_side_avc_motion_estimation.
	MotionEstimation struct {
		node
		Role string // what stands between "intel_sub_group_avc_" and "_t": "ime_result"
	}

	// A Pipe is an OpenCL pipe of Elem.
	Pipe struct {
		node
		Elem   Type
		Access lang.Access
	}

	// A Func is a function type. Params have decayed; top-level qualifiers on them are ignored by Same.
	Func struct {
		node
		Result   Type
		Params   []Type
		Variadic bool
		NoProto  bool // C's f()
		NoReturn bool
		NoExcept bool
		Trailing bool  // the result was written after the parameters
		This     Quals // of a member function
		Ref      RefQual
		Conv     string // a calling convention attribute, or empty
	}

	// A Typedef is a typedef or alias name. It is sugar.
	Typedef struct {
		node
		Named
		Type     Type
		Align    int // bytes, from an attribute; 0 for none
		MayAlias bool
	}

	// A Written type is sugar that prints as Text: "struct S", "ns::T", "typeof (x)", "V<int>".
	Written struct {
		node
		Text string
		Type Type
		// Hides says that Text conceals Type as a typedef does, so diagnostics show both.
		Hides  bool
		Tagged bool // Text starts with struct, union, class or enum
	}
)

// Lengths of arrays that have no constant one.
const (
	Unbounded = -1
	Variable  = -2
)

// A RefQual is the & or && after a member function's parameters.
type RefQual uint8

// The reference qualifiers.
const (
	NoRef RefQual = iota
	LValueRef
	RValueRef
)

// An Entity is anything with a name in a scope: a namespace, record, enum or
// typedef here, and a function, variable or template in package ast.
type Entity interface{ Naming() *Named }

// Named is what printing and mangling need to know of an Entity.
type Named struct {
	Name   string // empty when anonymous; "operator+", "~S" and "S" for special functions
	Pos    source.Pos
	Parent Entity // nil at file scope

	// Template is the template that this entity specialises, with Args.
	Template Entity
	Args     []Arg
	Defaults int // how many of the last Args are defaults, which are not printed

	// Number tells apart the lambdas, unnamed types and same-named locals of
	// one Parent, counting from 1. It is 0 where mangling needs none.
	Number int
}

// Naming returns n.
func (n *Named) Naming() *Named { return n }

// A Namespace is a C++ namespace.
type Namespace struct {
	Named
	Inline bool
}
