package layout

import (
	"slices"

	"golit/compiler/lang"
	"golit/compiler/types"
)

// A Record is the layout of a struct, union or class. Sizes are in bytes.
type Record struct {
	Size     int64
	DataSize int64 // without tail padding that a derived class may reuse
	Align    int

	// BaseSize and BaseAlign are those of the record as a base class.
	BaseSize  int64
	BaseAlign int

	FieldBits []int64 // the offset of each field in bits, by Field.Index
	Bases     []int64 // the offset of each direct base, in the order of Record.Bases

	Empty   bool // a C++ class with no data, which takes no room as a base
	OwnVPtr bool // starts with a vtable pointer that no base provides

	empties []subobject
	virtual []*types.Record
}

// A subobject is an object of an empty class. Two of one class cannot share an address.
type subobject struct {
	class  *types.Record
	offset int64
}

// Offset returns the offset of a field in bytes, rounded down for a bit-field.
func (l *Layouts) Offset(f *types.Field) int64 { return l.Record(f.Record()).FieldBits[f.Index] / 8 }

// BaseOffset returns the offset of the last class of path in derived. Each class
// of path is a direct base of the one before it.
func (l *Layouts) BaseOffset(derived *types.Record, path ...*types.Record) (offset int64) {
	for _, base := range path {
		if i := slices.IndexFunc(derived.Bases, func(b types.Base) bool { return b.Record == base }); i >= 0 {
			offset += l.Record(derived).Bases[i]
		}
		derived = base
	}
	return offset
}

// Record returns the layout of r. An incomplete or invalid record has no size.
func (l *Layouts) Record(r *types.Record) *Record {
	if known := l.records[r]; known != nil {
		return known
	}
	out := &Record{Align: 1, BaseAlign: 1, FieldBits: make([]int64, len(r.Fields)), Bases: make([]int64, len(r.Bases))}
	if !r.Complete {
		return out
	}
	l.records[r] = out // also ends the recursion of an invalid record that holds itself
	b := builder{Layouts: l, record: r, out: out}
	b.placeBases()
	for _, f := range r.Fields {
		b.placeField(f)
	}
	b.finish()
	return out
}

// A builder places the parts of one record.
type builder struct {
	*Layouts
	record *types.Record
	out    *Record
	next   int64 // the first free bit
	size   int64 // bytes, counting empty bases that lie past next
}

func (b *builder) nextByte() int64 { return (b.next + 7) / 8 }

func (b *builder) raiseAlign(align int) { b.out.Align = max(b.out.Align, align) }

// capped applies #pragma pack.
func (b *builder) capped(align int) int {
	if b.record.MaxAlign != 0 {
		return min(align, b.record.MaxAlign)
	}
	return align
}

func (b *builder) placeBases() {
	bases := b.record.Bases
	primary := slices.IndexFunc(bases, func(base types.Base) bool { return base.Record.Dynamic && !base.Virtual })
	if primary >= 0 {
		b.out.Bases[primary] = b.placeBase(bases[primary].Record)
	} else if b.record.Dynamic {
		size, align := b.pointer(lang.Default)
		b.out.OwnVPtr, b.next = true, size*8
		if !b.record.Packed {
			b.raiseAlign(b.capped(align))
		}
	}
	for i, base := range bases {
		if base.Virtual {
			b.inheritVirtual(base.Record)
		} else if i != primary {
			b.out.Bases[i] = b.placeBase(base.Record)
		}
		b.inheritVirtual(b.Record(base.Record).virtual...)
	}
}

func (b *builder) inheritVirtual(bases ...*types.Record) {
	for _, base := range bases {
		if !slices.Contains(b.out.virtual, base) {
			b.out.virtual = append(b.out.virtual, base)
		}
	}
}

func (b *builder) placeBase(class *types.Record) (offset int64) {
	base := b.Record(class)
	align := b.capped(base.BaseAlign)
	b.raiseAlign(align)
	if !base.Empty || b.collides(base, 0) {
		offset = AlignUp(b.nextByte(), align)
	}
	offset = b.claim(base, offset, align)
	if base.Empty {
		b.size = max(b.size, offset+base.Size)
	} else {
		b.next = (offset + base.BaseSize) * 8
	}
	return offset
}

func (b *builder) collides(part *Record, offset int64) bool {
	return slices.ContainsFunc(part.empties, func(s subobject) bool {
		return slices.Contains(b.out.empties, subobject{s.class, s.offset + offset})
	})
}

// emptyReach bounds the offsets at which empty subobjects are remembered, so
// that deeply nested records take linear time. Only a run of that many empty
// bases could collide with one that lies further in.
const emptyReach = 256

// claim returns the first offset from the given one at which part's empty subobjects fit, and records them.
func (b *builder) claim(part *Record, offset int64, align int) int64 {
	for b.collides(part, offset) {
		offset += int64(align)
	}
	b.remember(part, offset)
	return offset
}

func (b *builder) remember(part *Record, offset int64) {
	for _, s := range part.empties {
		if s.offset += offset; s.offset < emptyReach && !slices.Contains(b.out.empties, s) {
			b.out.empties = append(b.out.empties, s)
		}
	}
}

func (b *builder) placeField(f *types.Field) {
	end := b.next
	if b.record.Tag == types.Union {
		b.next = 0
	}
	if f.BitField {
		b.placeBitField(f)
	} else {
		b.placeWholeField(f)
	}
	b.next = max(b.next, end)
}

func (b *builder) placeWholeField(f *types.Field) {
	size, align := b.measure(f.Type)
	class := types.As[*types.Record](f.Type.Innermost())
	if f.Packed || b.record.Packed && (class == nil || f.Type.IsArray() || !class.NonPOD || class.Packed) {
		align = 1
	}
	align = b.capped(max(align, f.Align))
	b.raiseAlign(align)
	offset := AlignUp(b.nextByte(), align)
	if class != nil && b.record.Tag == types.Union {
		b.remember(b.Record(class), 0)
	} else if class != nil {
		offset = b.claim(b.Record(class), offset, align)
	}
	b.out.FieldBits[f.Index], b.next = offset*8, (offset+size)*8
}

// placeBitField keeps a bit-field within one aligned unit of its type, unless it is packed.
func (b *builder) placeBitField(f *types.Field) {
	unit, align := b.measure(f.Type)
	width, offset := int64(f.Width), b.next
	packed := f.Packed || b.record.Packed
	straddles := offset%int64(align*8)+width > unit*8
	switch {
	case width == 0, straddles && !packed && b.record.MaxAlign == 0:
		offset = AlignUp(offset, max(align, f.Align)*8)
	case f.Align != 0:
		offset = AlignUp(offset, b.capped(f.Align)*8)
	}
	if packed && b.record.MaxAlign == 0 {
		align = 1
	}
	if f.Name != "" {
		b.raiseAlign(b.capped(max(align, f.Align)))
	}
	b.out.FieldBits[f.Index], b.next = offset, offset+width
}

func (b *builder) finish() {
	out, r := b.out, b.record
	b.raiseAlign(r.Align)
	out.BaseSize, out.BaseAlign = max(b.size, b.nextByte()), out.Align
	b.placeVirtualBases()
	out.DataSize, out.Empty = b.nextByte(), b.opts.IsCXX() && b.isEmpty()
	size := max(b.size, out.DataSize)
	if out.Empty {
		size = max(size, 1)
		out.empties = append(out.empties, subobject{r, 0})
	}
	out.Size = AlignUp(size, out.Align)
	if !r.NonPOD && len(r.Bases) == 0 && !r.Dynamic {
		out.DataSize, out.BaseSize = out.Size, out.Size
	}
}

func (b *builder) placeVirtualBases() {
	for _, class := range b.out.virtual {
		offset := b.placeBase(class)
		if i := slices.IndexFunc(b.record.Bases, func(base types.Base) bool { return base.Virtual && base.Record == class }); i >= 0 {
			b.out.Bases[i] = offset
		}
	}
}

func (b *builder) isEmpty() bool {
	r := b.record
	return !r.Dynamic &&
		!slices.ContainsFunc(r.Fields, func(f *types.Field) bool { return !f.BitField || f.Width != 0 }) &&
		!slices.ContainsFunc(r.Bases, func(base types.Base) bool { return !b.Record(base.Record).Empty })
}
