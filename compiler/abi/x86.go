package abi

import (
	"cmp"
	"slices"

	"golit/compiler/types"
)

// A class is the System V x86-64 ABI's class of one eightbyte.
type class uint8

// The classes. Where two share an eightbyte, merge picks.
const (
	noClass class = iota
	sse
	sseUp
	x87
	integer
	memory
)

func merge(a, b class) class {
	if a != b && max(a, b) == x87 && min(a, b) != noClass {
		return memory
	}
	if min(a, b) == sse && max(a, b) == sseUp {
		return sse
	}
	return max(a, b)
}

// sysV holds the rules of x86-64.
type sysV struct {
	*Classifier
	freeInt, freeSSE int
}

func newSysV(c *Classifier, s *Signature) *sysV {
	x := &sysV{c, 6, 8}
	if pinned(s.Result.Type) {
		x.freeInt--
	}
	return x
}

func (x *sysV) result(t types.Type) Arg {
	v := x.split(t, false)
	switch {
	case types.Is[*types.Complex](t) && t.Elem().Basic() == types.LongDouble:
		return direct(Pair{Like{t.Elem()}, Like{t.Elem()}})
	case v.classes[0] != memory:
		return x.inRegisters(v)
	case IsAggregate(t) || types.Is[*types.BitInt](t):
		x.freeInt--
		return x.indirect(t, true)
	}
	return scalar(t)
}

func (x *sysV) param(t types.Type, variadic bool) Arg {
	if pinned(t) {
		x.freeInt = max(x.freeInt-1, 0)
		return x.indirect(t, false)
	}
	v := x.split(t, variadic)
	ints, floats := v.count(integer), v.count(sse)
	if v.classes[0] == memory || v.classes[0] == x87 || ints > x.freeInt || floats > x.freeSSE {
		return x.onStack(t)
	}
	x.freeInt, x.freeSSE = x.freeInt-ints, x.freeSSE-floats
	return x.inRegisters(v)
}

func (x *sysV) onStack(t types.Type) Arg {
	size, align := x.layouts.Size(t), max(x.layouts.Align(t), 8)
	switch {
	case !IsAggregate(t) && !types.Is[*types.BitInt](t) && (!t.IsVector() || size > 8 && size <= x.widestVector()):
		return scalar(t)
	case x.freeInt == 0 && align == 8 && size <= 8:
		return direct(Int(size * 8))
	}
	return Arg{Kind: Indirect, ByVal: true, Align: align}
}

func (x *sysV) widestVector() int64 {
	switch _, features := x.target.Features(""); {
	case features["avx512f"]:
		return 64
	case features["avx"]:
		return 32
	}
	return 16
}

// A leaf is a scalar or a vector within a value.
type leaf struct {
	typ        types.Type // the zero Type for a bit-field
	start, end int64      // bytes
	reach      int64      // where it would end if it had the whole size of its type
}

// A value is a type split into leaves, with the class of its two eightbytes.
type value struct {
	typ     types.Type
	size    int64
	leaves  []leaf
	classes [2]class
}

func (v *value) count(c class) (n int) {
	for _, each := range v.classes {
		if each == c {
			n++
		}
	}
	return n
}

func (x *sysV) split(t types.Type, variadic bool) *value {
	v := &value{typ: t, size: x.layouts.Size(t)}
	if v.size > 16 && (variadic || v.size > x.widestVector()) || hasFlexibleArray(t) || !x.collect(v, t, 0) {
		v.classes[0] = memory
		return v
	}
	for _, l := range v.leaves {
		first, rest := x.leafClasses(l)
		for i := l.start / 8; i < min((l.end+7)/8, 2); i++ {
			v.classes[i], first = merge(v.classes[i], first), rest
		}
	}
	low, high := v.classes[0], v.classes[1]
	switch {
	case high == memory, (low == x87) != (high == x87), v.size > 16 && (len(v.leaves) != 1 || high != sseUp):
		v.classes[0] = memory
	case high == sseUp && low != sse:
		v.classes[1] = sse
	}
	return v
}

// leafClasses returns the class of a leaf's first eightbyte, and of any others.
func (x *sysV) leafClasses(l leaf) (first, rest class) {
	switch size := l.end - l.start; {
	case l.typ.Basic() == types.LongDouble:
		return x87, x87
	case l.typ.IsVector() && size == 8 && l.typ.Elem().Basic() == types.Double:
		return memory, memory
	case l.typ.IsFloat(), l.typ.IsVector() && size >= 8:
		return sse, sseUp
	}
	return integer, integer
}

// collect adds the leaves of a t at offset to v. It reports whether all are naturally aligned.
func (x *sysV) collect(v *value, t types.Type, offset int64) bool {
	aligned := offset%int64(x.layouts.Align(t.Desugar())) == 0
	switch n := t.Desugar().Node.(type) {
	case *types.Record:
		return x.collectRecord(v, n, offset) && aligned
	case *types.Array, *types.Complex:
		for at, step := int64(0), x.layouts.Size(t.Elem()); at < x.layouts.Size(t); at += step {
			aligned = x.collect(v, t.Elem(), offset+at) && aligned
		}
	default:
		end := offset + x.layouts.Size(t)
		v.leaves = append(v.leaves, leaf{t, offset, end, end})
	}
	return aligned
}

func (x *sysV) collectRecord(v *value, r *types.Record, offset int64) bool {
	placed, aligned := x.layouts.Record(r), true
	for i, base := range r.Bases {
		aligned = x.collectRecord(v, base.Record, offset+placed.Bases[i]) && aligned
	}
	for _, f := range r.Fields {
		if bit := placed.FieldBits[f.Index]; !f.BitField {
			aligned = x.collect(v, f.Type, offset+bit/8) && aligned
		} else if f.Name != "" {
			v.leaves = append(v.leaves, leaf{start: offset + bit/8, end: offset + (bit+int64(f.Width)+7)/8,
				reach: offset + (bit+7)/8 + x.layouts.Size(f.Type)})
		}
	}
	return aligned
}

func (x *sysV) inRegisters(v *value) Arg {
	t, low, high := v.typ, v.classes[0], v.classes[1]
	switch {
	case !IsAggregate(t) && !types.Is[*types.BitInt](t) && (!t.IsVector() || v.size > 8):
		return scalar(t)
	case types.Is[*types.BitInt](t) && x.layouts.Bits(t) < 32:
		return scalar(t)
	case low == noClass && high == noClass:
		return Arg{Kind: Ignore}
	case low == x87 || high == sseUp || v.leaves[0].typ.Basic().Unsigned() == types.UInt128:
		return direct(Like{v.leaves[0].typ})
	case high == noClass:
		return direct(x.eightbyte(v, 0))
	case low == noClass:
		return Arg{Coerce: x.eightbyte(v, 1), Offset: 8, Flatten: true}
	}
	return direct(x.pair(v))
}

// pair widens the low half where the high one would otherwise not start at the second eightbyte.
func (x *sysV) pair(v *value) Pair {
	p := Pair{x.eightbyte(v, 0), x.eightbyte(v, 1)}
	if x.shapeSize(p.Low) < 8 && x.shapeSize(p.High) <= 4 {
		p.Low = Int(64)
		if v.classes[0] == sse {
			p.Low = Like{types.Double.Type()}
		}
	}
	return p
}

func (x *sysV) shapeSize(s Shape) int64 {
	if like, ok := s.(Like); ok {
		return x.layouts.Size(like.Type)
	}
	return int64(s.(Int)) / 8
}

// storedAt returns the scalar or vector that starts at offset in the stored form of t, or the zero Type.
// That form has one member for a union, and its arrays run on into any implicit padding after them.
func (x *sysV) storedAt(t types.Type, offset int64) types.Type {
	switch n := t.Desugar().Node.(type) {
	case *types.Array, *types.Complex:
		return x.storedAt(t.Elem(), offset%max(x.layouts.Size(t.Elem()), 1))
	case *types.Record:
		if part, start := x.storedPart(n, offset); part.Valid() {
			return x.storedAt(part, offset-start)
		}
	default:
		if offset == 0 {
			return t
		}
	}
	return types.Type{}
}

// storedPart returns the base or the field of a record that holds an offset, or else the last one before it.
func (x *sysV) storedPart(r *types.Record, offset int64) (part types.Type, start int64) {
	placed := x.layouts.Record(r)
	consider := func(t types.Type, at int64) {
		switch {
		case at > offset || x.IsEmpty(t):
		case !part.Valid(), at > start, r.Tag == types.Union &&
			cmp.Or(x.layouts.Align(t)-x.layouts.Align(part), cmp.Compare(x.layouts.Size(t), x.layouts.Size(part))) > 0:
			part, start = t, at
		}
	}
	for i, base := range r.Bases {
		consider(types.Of(base.Record), placed.Bases[i])
	}
	for _, f := range r.Fields {
		if !f.BitField {
			consider(f.Type, placed.FieldBits[f.Index]/8)
		} else if f.Width > 0 {
			consider(types.Char.Type(), placed.FieldBits[f.Index]/8)
		}
	}
	explicitPadding := r.Tag == types.Union || r.Packed || r.Align != 0 || placed.BaseSize%int64(placed.Align) != 0
	if offset >= placed.Size || explicitPadding && part.Valid() && offset >= start+x.layouts.Size(part) {
		return types.Type{}, 0
	}
	return part, start
}

func (x *sysV) eightbyte(v *value, i int64) Shape {
	start := i * 8
	if v.classes[i] == sse {
		return Like{x.floats(v, start)}
	}
	t := x.storedAt(v.typ, start)
	size := x.layouts.Size(t)
	alone := !slices.ContainsFunc(v.leaves, func(l leaf) bool { return l.start < start+8 && l.reach > start+size })
	switch {
	case size == 8 && (t.IsPointer() || t.IsReference() || t.Opaque() != 0):
		return Like{t}
	case alone && (size == 1 || size == 2 || size == 4) && !t.IsFloat() && !t.IsVector():
		return Int(size * 8)
	}
	return Int(min(v.size-start, 8) * 8)
}

// floats returns the type that carries the floating-point parts of the eightbyte at start.
func (x *sysV) floats(v *value, start int64) types.Type {
	sizeAt := func(offset int64) int64 {
		if t := x.storedAt(v.typ, start+offset); t.IsFloat() && start+offset < v.size {
			return x.layouts.Size(t)
		}
		return 0
	}
	lanes := func(elem types.Type, n int) types.Type { return types.Of(&types.Vector{Elem: elem, Len: n}) }
	switch first, size := x.storedAt(v.typ, start), sizeAt(0); {
	case size == 0 || size == 8:
		return types.Double.Type()
	case sizeAt(size) == 0 && sizeAt(4) == 0:
		return first
	case size == 4 && sizeAt(4) == 4, size == 2 && sizeAt(4) == 0:
		return lanes(first, 2)
	case size == 2 && sizeAt(4) == 2:
		return lanes(first, 4)
	}
	return lanes(types.Float16.Type(), 4)
}
