package types

import "golit/compiler/lang"

// Valid reports whether t is not the zero Type.
func (t Type) Valid() bool { return t.Node != nil }

// Merge returns q with the qualifiers of other added. other's space wins, if it has one.
func (q Quals) Merge(other Quals) Quals {
	if other.Space != lang.Default {
		q.Space = other.Space
	}
	return Quals{q.Const || other.Const, q.Volatile || other.Volatile, q.Restrict || other.Restrict, q.Space}
}

// Covers reports whether q has every one of other's const, volatile and restrict.
func (q Quals) Covers(other Quals) bool {
	other.Space = lang.Default
	return q.Merge(other) == q
}

// With returns t with more qualifiers.
func (t Type) With(q Quals) Type { return Type{t.Node, t.Local.Merge(q)} }

// step removes one layer of sugar.
func (t Type) step() (Type, bool) {
	switch n := t.Node.(type) {
	case *Typedef:
		return n.Type.With(t.Local), true
	case *Written:
		return n.Type.With(t.Local), true
	}
	return t, false
}

// Desugar removes the sugar at the top of t, and keeps its qualifiers.
func (t Type) Desugar() Type {
	for more := true; more; {
		t, more = t.step()
	}
	return t
}

// As returns the node under t's sugar if it is an N, or else the zero N.
func As[N Node](t Type) N {
	n, _ := t.Desugar().Node.(N)
	return n
}

// Is reports whether the node under t's sugar is an N.
func Is[N Node](t Type) bool {
	_, ok := t.Desugar().Node.(N)
	return ok
}

// Quals returns all of t's qualifiers; an array has those of its elements.
func (t Type) Quals() Quals {
	t = t.Desugar()
	if array, ok := t.Node.(*Array); ok {
		return array.Elem.Quals().Merge(t.Local)
	}
	return t.Local
}

// Space returns the address space that an object of type t lives in.
func (t Type) Space() lang.AddrSpace { return t.Quals().Space }

// Unqualified removes t's qualifiers and address space, and as little sugar as it can.
func (t Type) Unqualified() Type {
	for {
		bare := Of(t.Node)
		if bare.Quals() == (Quals{}) {
			return bare
		}
		if array, ok := t.Node.(*Array); ok {
			plain := *array
			plain.Elem = array.Elem.Unqualified()
			return Of(&plain)
		}
		t, _ = t.step()
	}
}

// InSpace returns t moved to an address space, which may be the default one.
func (t Type) InSpace(space lang.AddrSpace) Type {
	q := t.Quals()
	if q.Space == lang.Default || q.Space == space {
		return t.With(Quals{Space: space})
	}
	q.Space = space
	return t.Unqualified().With(q)
}

// Elem returns what t points to, refers to or is made of, or the zero Type.
func (t Type) Elem() Type {
	switch t = t.Desugar(); n := t.Node.(type) {
	case *Pointer:
		return n.Elem
	case *BlockPointer:
		return n.Elem
	case *Reference:
		return n.Elem
	case *MemberPointer:
		return n.Elem
	case *Array:
		return n.Elem.With(t.Local)
	case *Vector:
		return n.Elem
	case *Complex:
		return n.Elem
	case *Atomic:
		return n.Elem
	case *Pipe:
		return n.Elem
	}
	return Type{}
}

// Innermost returns the element type under all of t's array dimensions.
func (t Type) Innermost() Type {
	for t.IsArray() {
		t = t.Elem()
	}
	return t
}

// LaneCount returns the length of a vector, and 1 for any other type.
func (t Type) LaneCount() int {
	if v := As[*Vector](t); v != nil {
		return v.Len
	}
	return 1
}

// Lane returns a vector's element type, or any other type itself.
func (t Type) Lane() Type {
	if v := As[*Vector](t); v != nil {
		return v.Elem
	}
	return t
}

// NonReference returns what a reference refers to, or any other type itself.
func (t Type) NonReference() Type {
	if r := As[*Reference](t); r != nil {
		return r.Elem
	}
	return t
}

// Basic returns the basic type that t is, or NotBasic.
func (t Type) Basic() Basic { return As[Basic](t) }

// Underlying returns an enum's underlying type, or any other type itself.
func (t Type) Underlying() Type {
	if e := As[*Enum](t); e != nil {
		return e.Underlying
	}
	return t
}

// IsInteger reports whether t is bool, a character, an integer or an unscoped enum.
func (t Type) IsInteger() bool {
	switch n := t.Desugar().Node.(type) {
	case Basic:
		return n >= Bool && n <= UInt128
	case *Enum:
		return n.Complete && !n.Scoped
	case *BitInt:
		return true
	}
	return false
}

// IsSigned reports whether t, its underlying type or its lanes are signed integers.
func (t Type) IsSigned() bool {
	switch n := t.Lane().Underlying().Desugar().Node.(type) {
	case Basic:
		return basics[n].signed
	case *BitInt:
		return !n.Unsigned
	}
	return false
}

// IsFloat reports whether t is a real floating-point type.
func (t Type) IsFloat() bool { b := t.Basic(); return b >= BFloat16 && b <= Float128 }

// IsArithmetic reports whether t is an integer, a float or a complex number.
func (t Type) IsArithmetic() bool { return t.IsInteger() || t.IsFloat() || Is[*Complex](t) }

// IsScalar reports whether t is a number, an enum or any kind of pointer.
func (t Type) IsScalar() bool {
	switch t.Desugar().Node.(type) {
	case *Pointer, *BlockPointer, *MemberPointer, *Enum:
		return true
	}
	return t.IsArithmetic() || t.Basic() == NullPtr
}

// IsVoid reports whether t is void.
func (t Type) IsVoid() bool { return t.Basic() == Void }

// IsBool reports whether t is bool.
func (t Type) IsBool() bool { return t.Basic() == Bool }

// IsPointer reports whether t is an ordinary pointer.
func (t Type) IsPointer() bool { return Is[*Pointer](t) }

// IsReference reports whether t is a reference.
func (t Type) IsReference() bool { return Is[*Reference](t) }

// IsArray reports whether t is an array.
func (t Type) IsArray() bool { return Is[*Array](t) }

// IsVector reports whether t is a vector.
func (t Type) IsVector() bool { return Is[*Vector](t) }

// IsFunc reports whether t is a function type.
func (t Type) IsFunc() bool { return Is[*Func](t) }

// IsRecord reports whether t is a struct, union or class.
func (t Type) IsRecord() bool { return Is[*Record](t) }

// IsComplete reports whether objects of type t have a known size.
func (t Type) IsComplete() bool {
	switch n := t.Desugar().Node.(type) {
	case *Record:
		return n.Complete
	case *Enum:
		return n.Complete
	case *Array:
		return n.Len != Unbounded && n.Elem.IsComplete()
	}
	return t.Valid() && !t.IsVoid()
}

// Opaque returns which of OpenCL's opaque types t is.
func (t Type) Opaque() lang.OpaqueKind {
	switch n := t.Desugar().Node.(type) {
	case *Image:
		return lang.Image
	case *Pipe:
		return lang.Pipe
	case *MotionEstimation:
		return lang.MotionEstimation
	case Basic:
		return basics[n].opaque
	}
	return lang.NotOpaque
}

// IsMember reports whether e is declared in a class.
func IsMember(e Entity) bool {
	_, member := e.Naming().Parent.(*Record)
	return member
}
