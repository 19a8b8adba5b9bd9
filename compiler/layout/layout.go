// Package layout gives the size and alignment of types, and the place of each
// field and base in a record, as the Itanium C++ ABI and the System V C ABI set them.
package layout

import (
	"math/bits"

	"golit/compiler/ast"
	"golit/compiler/lang"
	"golit/compiler/target"
	"golit/compiler/types"
)

// Layouts lays out the types of one compilation.
type Layouts struct {
	opts    *lang.Options
	target  *target.Target
	records map[*types.Record]*Record
}

// New returns the layouts of a language on a target.
func New(opts *lang.Options, t *target.Target) *Layouts {
	return &Layouts{opts: opts, target: t, records: map[*types.Record]*Record{}}
}

// Size returns the bytes that an object of type t takes. A reference is a
// pointer; void and functions have GNU's size of 1; an incomplete or
// variable-length type has 0.
func (l *Layouts) Size(t types.Type) int64 {
	size, _ := l.measure(t)
	return size
}

// Align returns the alignment of t, in bytes.
func (l *Layouts) Align(t types.Type) int {
	_, align := l.measure(t)
	return align
}

// Bits returns the width of an integer or enum type: 1 for bool.
func (l *Layouts) Bits(t types.Type) int {
	t = t.Underlying()
	if n := types.As[*types.BitInt](t); n != nil {
		return n.Bits
	}
	if t.IsBool() {
		return 1
	}
	return int(l.Size(t)) * 8
}

// DataSize returns the size of t without the tail padding that a derived class may reuse.
func (l *Layouts) DataSize(t types.Type) int64 {
	if r := types.As[*types.Record](t); r != nil {
		return l.Record(r).DataSize
	}
	return l.Size(t)
}

// PreferredAlign returns the alignment that a free-standing object of type t
// gets. It exceeds Align only for the 8-byte scalars of 32-bit x86.
func (l *Layouts) PreferredAlign(t types.Type) int {
	align, elem := l.Align(t), t.Innermost()
	if l.target.Arch != target.X86 || typedefAlign(elem) != 0 {
		return align
	}
	if types.Is[*types.Complex](elem) {
		elem = elem.Elem()
	}
	switch elem.Underlying().Basic() {
	case types.Double, types.LongLong, types.ULongLong:
		return max(align, 8)
	}
	return align
}

// VarAlign returns the alignment of a variable's storage.
func (l *Layouts) VarAlign(v *ast.Var) int {
	align := 0
	for _, attr := range v.Attrs {
		if attr.Name == "aligned" {
			align = max(align, l.attrAlign(attr))
		}
	}
	if align != 0 {
		return align
	}
	align = l.PreferredAlign(v.Type)
	if array, large := types.As[*types.Array](v.Type), l.target.LargeArrayAlign; array != nil && large != 0 &&
		(array.Len == types.Variable || l.Size(v.Type) >= int64(large)) {
		return max(align, large)
	}
	return align
}

func (l *Layouts) attrAlign(attr *ast.Attr) int {
	if len(attr.Ints) == 0 {
		return l.target.MaxAlign
	}
	return int(attr.Ints[0])
}

// typedefAlign returns the alignment that the outermost aligned typedef gives t, or 0.
func typedefAlign(t types.Type) int {
	for {
		switch n := t.Node.(type) {
		case *types.Typedef:
			if n.Align != 0 {
				return n.Align
			}
			t = n.Type
		case *types.Written:
			t = n.Type
		default:
			return 0
		}
	}
}

func (l *Layouts) measure(t types.Type) (size int64, align int) {
	size, align = l.measureNode(t.Desugar())
	if own := typedefAlign(t); own != 0 {
		align = own
	}
	return size, align
}

func (l *Layouts) measureNode(t types.Type) (size int64, align int) {
	if kind := t.Opaque(); kind != lang.NotOpaque && l.target.OpaqueSpace(kind) == lang.Default {
		return l.pointer(lang.Generic) // as wide as any pointer, even where the default space is a narrow one
	} else if kind != lang.NotOpaque {
		return l.pointer(l.target.OpaqueSpace(kind))
	}
	switch n := t.Node.(type) {
	case types.Basic:
		s := l.basic(n)
		return int64(s.Size), s.Align
	case *types.Pointer, *types.Reference, *types.BlockPointer:
		return l.pointer(t.Elem().Space())
	case *types.MemberPointer:
		if size, align = l.pointer(lang.Default); n.Elem.IsFunc() {
			size *= 2
		}
		return size, align
	case *types.Array:
		size, align = l.measure(n.Elem)
		return AlignUp(size*max(n.Len, 0), align), align
	case *types.Vector:
		return l.vector(n)
	case *types.Complex:
		size, align = l.measure(n.Elem)
		return 2 * size, align
	case *types.Atomic:
		return l.atomic(n)
	case *types.BitInt:
		align = min(powerOfTwo(int64(n.Bits+7)/8), l.target.LongLong.Align)
		return AlignUp(int64(n.Bits+7)/8, align), align
	case *types.Enum:
		return l.measure(n.Underlying)
	case *types.Record:
		r := l.Record(n)
		return r.Size, r.Align
	case *types.Func:
		return 1, 4
	}
	return 1, 1
}

func (l *Layouts) pointer(space lang.AddrSpace) (size int64, align int) {
	align = l.target.PointerSize(space)
	return int64(align), align
}

func (l *Layouts) basic(b types.Basic) target.Scalar {
	size := 1
	switch b {
	case types.Long, types.ULong:
		return l.target.Long
	case types.LongLong, types.ULongLong:
		return l.target.LongLong
	case types.Double:
		return l.target.Double
	case types.LongDouble:
		return l.target.LongDouble
	case types.NamedBarrier:
		return target.Scalar{Size: 16, Align: 4}
	case types.Short, types.UShort, types.Char16, types.BFloat16, types.Float16, types.Half:
		size = 2
	case types.Int, types.UInt, types.WChar, types.Char32, types.Float:
		size = 4
	case types.Int128, types.UInt128, types.Float128, types.BufferResource:
		size = 16
	case types.TextureHandle:
		size = 32
	case types.NullPtr:
		size = l.target.PointerSize(lang.Default)
	}
	return target.Scalar{Size: size, Align: size}
}

func (l *Layouts) vector(v *types.Vector) (size int64, align int) {
	size = l.Size(v.Elem) * int64(v.Len)
	if v.Ext && v.Elem.IsBool() {
		size = int64(v.Len+7) / 8
	}
	align = powerOfTwo(size)
	if l.target.MachO { // Darwin aligns no vector further than an SSE register
		return int64(align), min(align, 16)
	}
	return int64(align), align
}

// atomic pads a type that the target can make atomic up to a power of two.
func (l *Layouts) atomic(a *types.Atomic) (size int64, align int) {
	size, align = l.measure(a.Elem)
	limit := l.target.MaxAtomicInline
	if l.target.Arch == target.X86_64 {
		limit = 16
	}
	if size <= int64(limit) {
		align = powerOfTwo(size)
		size = int64(align)
	}
	return size, align
}

// powerOfTwo returns the least power of two that is at least n.
func powerOfTwo(n int64) int { return 1 << bits.Len64(uint64(max(n, 1)-1)) }

// AlignUp rounds n up to a multiple of align.
func AlignUp(n int64, align int) int64 { return (n + int64(align) - 1) / int64(align) * int64(align) }

// AlignAt returns the alignment of the address that lies offset bytes past one aligned to align.
func AlignAt(align int, offset int64) int {
	return 1 << bits.TrailingZeros64(uint64(align)|uint64(offset))
}
