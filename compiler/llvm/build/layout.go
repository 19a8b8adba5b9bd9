package build

import (
	"math/bits"
	"strconv"
	"strings"

	"github.com/llir/llvm/ir/types"
)

// A Layout gives sizes and alignments, in bytes, by a data layout string.
type Layout struct {
	Text                                    string
	AllocaSpace, GlobalsSpace, ProgramSpace uint32

	specs   []layoutSpec // later ones override earlier ones
	structs map[*types.StructType]structLayout
}

// A layoutSpec is an entry such as "i64:64" or "p3:32:32".
type layoutSpec struct {
	kind                   byte
	key                    int // a width, or a pointer's address space
	bits, align, preferred int
}

const defaultLayout = "i1:8-i8:8-i16:16-i32:32-i64:32:64-f16:16-f32:32-f64:64-f128:128-v64:64-v128:128-p:64:64"

// ParseLayout reads a data layout string.
func ParseLayout(text string) *Layout {
	l := &Layout{Text: text, structs: map[*types.StructType]structLayout{}}
	for entry := range strings.SplitSeq(defaultLayout+"-"+text, "-") {
		if entry == "" {
			continue
		}
		var numbers []int
		for field := range strings.SplitSeq(entry[1:], ":") {
			n, _ := strconv.Atoi(field) // an omitted number is 0
			numbers = append(numbers, n)
		}
		switch kind := entry[0]; kind {
		case 'A':
			l.AllocaSpace = uint32(numbers[0])
		case 'G':
			l.GlobalsSpace = uint32(numbers[0])
		case 'P':
			l.ProgramSpace = uint32(numbers[0])
		case 'p':
			l.specs = append(l.specs, layoutSpec{kind, numbers[0], numbers[1], numbers[2] / 8, numbers[min(3, len(numbers)-1)] / 8})
		case 'i', 'f', 'v':
			l.specs = append(l.specs, layoutSpec{kind, numbers[0], numbers[0], numbers[1] / 8, numbers[len(numbers)-1] / 8})
		}
	}
	return l
}

func (l *Layout) find(kind byte, key int) (layoutSpec, bool) {
	for i := len(l.specs) - 1; i >= 0; i-- {
		if s := l.specs[i]; s.kind == kind && s.key == key {
			return s, true
		}
	}
	return layoutSpec{}, false
}

func (l *Layout) pointer(space uint32) layoutSpec {
	s, ok := l.find('p', int(space))
	if !ok {
		s, _ = l.find('p', 0)
	}
	return s
}

// integer returns the entry of the narrowest type that holds a width, or else of the widest.
func (l *Layout) integer(width int) layoutSpec {
	for width = 1 << bits.Len(uint(max(width, 8)-1)); ; width /= 2 {
		if s, ok := l.find('i', width); ok {
			return s
		}
	}
}

// IntPtr returns the integer type as wide as a pointer into a space.
func (l *Layout) IntPtr(space uint32) *types.IntType { return IntType(l.pointer(space).bits) }

// storage returns what stands for a target type in memory.
func storage(t *TargetType) Type {
	if t.Kind == "amdgcn.named.barrier" {
		return VectorOf(4, I32)
	}
	return Ptr(0)
}

// SizeInBits returns the width of a value of type t.
func (l *Layout) SizeInBits(t Type) int64 {
	switch t := t.(type) {
	case *types.PointerType:
		return int64(l.pointer(uint32(t.AddrSpace)).bits)
	case *types.VectorType:
		return int64(t.Len) * l.SizeInBits(t.ElemType)
	case *types.ArrayType:
		return int64(t.Len) * l.Size(t.ElemType) * 8
	case *types.StructType:
		return alignUp(l.Offset(t, len(t.Fields)), l.Align(t)) * 8
	case *TargetType:
		return l.SizeInBits(storage(t))
	}
	return int64(Bits(t))
}

// StoreSize returns how many bytes a store of type t writes.
func (l *Layout) StoreSize(t Type) int64 { return (l.SizeInBits(t) + 7) / 8 }

// Size returns the distance between elements of an array of t.
func (l *Layout) Size(t Type) int64 { return alignUp(l.StoreSize(t), l.Align(t)) }

// Offset returns where field i of a struct starts; for i past the last, where that ends.
func (l *Layout) Offset(t *types.StructType, i int) int64 { return l.fields(t).offsets[i] }

// A structLayout is where each field starts and the last one ends, and the alignment of the whole.
type structLayout struct {
	offsets []int64
	align   int
}

// fields lays out a struct. A named one, which may hold others to any depth, is remembered once it has its body.
func (l *Layout) fields(t *types.StructType) structLayout {
	if known, ok := l.structs[t]; ok && len(known.offsets) == len(t.Fields)+1 {
		return known
	}
	out, offset := structLayout{make([]int64, 0, len(t.Fields)+1), 1}, int64(0)
	for _, field := range t.Fields {
		if align := l.Align(field); !t.Packed {
			offset, out.align = alignUp(offset, align), max(out.align, align)
		}
		out.offsets, offset = append(out.offsets, offset), offset+l.Size(field)
	}
	if out.offsets = append(out.offsets, offset); t.TypeName != "" {
		l.structs[t] = out
	}
	return out
}

// Align returns the alignment that the ABI requires of t.
func (l *Layout) Align(t Type) int { return l.spec(t).align }

// PreferredAlign returns the alignment that an alloca of t gets by default.
func (l *Layout) PreferredAlign(t Type) int { return l.spec(t).preferred }

func (l *Layout) spec(t Type) layoutSpec {
	kind := byte('f')
	switch t := t.(type) {
	case *types.IntType:
		return l.integer(int(t.BitSize))
	case *types.PointerType:
		return l.pointer(uint32(t.AddrSpace))
	case *types.ArrayType:
		return l.spec(t.ElemType)
	case *TargetType:
		return l.spec(storage(t))
	case *types.StructType:
		align := l.fields(t).align
		return layoutSpec{align: align, preferred: max(align, 8)}
	case *types.VectorType:
		kind = 'v'
	}
	if s, ok := l.find(kind, int(l.SizeInBits(t))); ok {
		return s
	}
	natural := 1 << bits.Len64(uint64(max(l.StoreSize(t), 1)-1))
	return layoutSpec{align: natural, preferred: natural}
}

func alignUp(n int64, align int) int64 { return (n + int64(align) - 1) &^ (int64(align) - 1) }
