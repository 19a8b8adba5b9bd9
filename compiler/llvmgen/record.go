package llvmgen

import (
	"cmp"
	"slices"

	lltypes "github.com/llir/llvm/ir/types"

	"golit/compiler/ast"
	"golit/compiler/layout"
	"golit/compiler/llvm/build"
	"golit/compiler/types"
)

// A record is how a struct, union or class is represented.
type record struct {
	typ     *lltypes.StructType
	baseTyp *lltypes.StructType // as a base class, without reusable tail padding
	fields  []fieldSlot         // by Field.Index
	bases   []int               // the element of each direct base, or -1

	zeroBits bool // its zero value has no bit set
}

// A fieldSlot says where a field is.
type fieldSlot struct {
	// index is the element of the struct that holds the field. It is 0 in a union,
	// and -1 for a field that has no storage, which is addressed by its offset.
	index int

	// A bit-field is bits [offset, offset+width) of an integer of storageBits that starts at byte storage.
	storage                    int64
	storageBits, offset, width int
}

// A piece is one element of a struct type that is being laid out.
type piece struct {
	offset int64
	typ    build.Type
	owners []*int // the indices to set to its position
}

// recordOf returns the representation of r.
func (g *generator) recordOf(r *types.Record) *record {
	if known := g.records[r]; known != nil {
		return known
	}
	out := &record{typ: g.module.NewStruct(g.recordName(r)), fields: make([]fieldSlot, len(r.Fields)), bases: make([]int, len(r.Bases))}
	g.records[r], out.baseTyp = out, out.typ
	switch {
	case !r.Complete:
	case r.Tag == types.Union:
		g.lowerUnion(r, out)
	default:
		g.lowerStruct(r, out)
	}
	out.zeroBits = !slices.ContainsFunc(r.Fields, func(f *types.Field) bool { return !g.isZeroBits(f.Type) }) &&
		!slices.ContainsFunc(r.Bases, func(b types.Base) bool { return !g.recordOf(b.Record).zeroBits })
	return out
}

func (g *generator) recordName(r *types.Record) string {
	name := cmp.Or(r.Name, r.TypedefName)
	if name == "" {
		return r.Tag.String() + ".anon"
	}
	if _, local := r.Parent.(*ast.Func); !local && g.lang.IsCXX() {
		name = types.Printer{Lang: g.lang, Files: g.diags.Files, Canonical: true}.Scope(r) + name
	}
	return r.Tag.String() + "." + name
}

// takesNoRoom reports whether a field is left out of its struct type: it holds nothing but empty records.
func takesNoRoom(f *types.Field) bool {
	if f.BitField {
		return f.Width == 0
	}
	r := types.As[*types.Record](f.Type)
	return r != nil && holdsNothing(r)
}

func holdsNothing(r *types.Record) bool {
	return !r.Dynamic && !slices.ContainsFunc(r.Fields, func(f *types.Field) bool { return !takesNoRoom(f) }) &&
		!slices.ContainsFunc(r.Bases, func(b types.Base) bool { return !holdsNothing(b.Record) })
}

func byteArray(n int64) build.Type {
	if n == 1 {
		return build.I8
	}
	return build.ArrayOf(n, build.I8)
}

// lowerUnion stores a union as its most aligned, and then largest, member.
func (g *generator) lowerUnion(r *types.Record, out *record) {
	data, size := g.module.Layout, g.layouts.Record(r).Size
	var best build.Type
	for _, f := range r.Fields {
		t := g.memoryType(f.Type)
		if f.BitField {
			if f.Width == 0 {
				continue
			}
			t = build.IntType(int(min(layout.AlignUp(int64(f.Width), 8), data.Size(t)*8)))
			out.fields[f.Index] = fieldSlot{storageBits: int(data.Size(t)) * 8, width: f.Width}
		}
		if best == nil || cmp.Or(data.Align(t)-data.Align(best), cmp.Compare(data.Size(t), data.Size(best))) > 0 {
			best = t
		}
	}
	out.typ.Opaque = false
	if best != nil && data.Size(best) <= size {
		out.typ.Fields, out.typ.Packed = []build.Type{best}, size%int64(data.Align(best)) != 0
		size -= data.Size(best)
	}
	if size > 0 {
		out.typ.Fields = append(out.typ.Fields, byteArray(size))
	}
}

func (g *generator) lowerStruct(r *types.Record, out *record) {
	placed := g.layouts.Record(r)
	pieces := append(g.basePieces(r, out), g.fieldPieces(r, out)...)
	slices.SortStableFunc(pieces, func(a, b piece) int { return cmp.Compare(a.offset, b.offset) })
	align, packed := 1, false
	for _, p := range pieces {
		own := g.module.Layout.Align(p.typ)
		align, packed = max(align, own), packed || p.offset%int64(own) != 0
	}
	packed = packed || placed.Size%int64(align) != 0 || placed.BaseSize%int64(align) != 0
	g.fillStruct(out.typ, pieces, placed.Size, align, packed && len(pieces) > 0)
	if placed.BaseSize != placed.Size && !isFinal(r) {
		out.baseTyp = g.module.NewStruct(g.recordName(r) + ".base")
		pieces = slices.DeleteFunc(pieces, func(p piece) bool { return p.offset >= placed.BaseSize })
		g.fillStruct(out.baseTyp, pieces, placed.BaseSize, align, packed)
	}
}

// fillStruct gives t its pieces, and padding wherever LLVM would not leave the gap by itself.
func (g *generator) fillStruct(t *lltypes.StructType, pieces []piece, size int64, align int, packed bool) {
	t.Opaque, t.Packed = false, packed
	end := int64(0)
	padTo := func(offset int64, next build.Type) {
		if natural := layout.AlignUp(end, g.module.Layout.Align(next)); offset > end && (packed || offset != natural) {
			t.Fields = append(t.Fields, byteArray(offset-end))
		}
	}
	for _, p := range pieces {
		padTo(p.offset, p.typ)
		for _, index := range p.owners {
			*index = len(t.Fields)
		}
		t.Fields, end = append(t.Fields, p.typ), p.offset+g.module.Layout.Size(p.typ)
	}
	padTo(size, build.IntType(align*8))
}

func (g *generator) basePieces(r *types.Record, out *record) (pieces []piece) {
	placed := g.layouts.Record(r)
	g.symbols.CheckBases(r)
	if placed.OwnVPtr {
		pieces = append(pieces, piece{typ: build.Ptr(0)})
	}
	for i, base := range r.Bases {
		out.bases[i] = -1
		if t := g.recordOf(base.Record).baseTyp; !holdsNothing(base.Record) {
			pieces = append(pieces, piece{placed.Bases[i], t, []*int{&out.bases[i]}})
		}
	}
	return pieces
}

func (g *generator) fieldPieces(r *types.Record, out *record) (pieces []piece) {
	for i := 0; i < len(r.Fields); {
		f, slot := r.Fields[i], &out.fields[i]
		switch {
		case takesNoRoom(f):
			slot.index = -1
			i++
		case f.BitField:
			var unit piece
			unit, i = g.accessUnit(r, out, i)
			pieces = append(pieces, unit)
		default:
			pieces = append(pieces, piece{g.layouts.Offset(f), g.memoryType(f.Type), []*int{&slot.index}})
			i++
		}
	}
	return pieces
}

// accessUnit returns the storage of the bit-fields from first on that are loaded
// together, and the field after them. Bit-fields that share a byte always are. More
// join while one aligned register holds them and reaches into nothing that follows.
func (g *generator) accessUnit(r *types.Record, out *record, first int) (unit piece, next int) {
	placed, data := g.layouts.Record(r), g.module.Layout
	unit.offset = placed.FieldBits[first] / 8
	for end := first; end < len(r.Fields) && r.Fields[end].BitField && r.Fields[end].Width > 0; {
		end = spanEnd(r, placed, end)
		bytes := (placed.FieldBits[end-1]+int64(r.Fields[end-1].Width)+7)/8 - unit.offset
		integer := build.IntType(int(bytes) * 8)
		if unit.typ == nil {
			unit.typ, next = integer, end
			if data.Size(integer) != bytes {
				unit.typ = byteArray(bytes)
			}
		} else if bytes > int64(g.sizeType().BitSize/8) {
			break
		}
		cheap := g.target.IsX86()
		if align := data.Align(integer); !cheap && (align > placed.Align || unit.offset%int64(align) != 0) {
			break
		}
		if unit.offset+data.Size(integer) <= nextStorage(r, placed, end) {
			unit.typ, next = build.IntType(int(data.Size(integer))*8), end
		}
	}
	for _, f := range r.Fields[first:next] {
		slot := &out.fields[f.Index]
		*slot = fieldSlot{0, unit.offset, int(data.Size(unit.typ)) * 8, int(placed.FieldBits[f.Index] - unit.offset*8), f.Width}
		unit.owners = append(unit.owners, &slot.index)
	}
	return unit, next
}

// spanEnd returns the first field after field i that starts a byte.
func spanEnd(r *types.Record, placed *layout.Record, i int) int {
	for i++; i < len(r.Fields) && placed.FieldBits[i]%8 != 0; {
		i++
	}
	return i
}

// nextStorage returns the offset of the first thing from field i on that has storage.
func nextStorage(r *types.Record, placed *layout.Record, i int) int64 {
	for _, f := range r.Fields[i:] {
		if !takesNoRoom(f) {
			return placed.FieldBits[f.Index] / 8
		}
	}
	return placed.BaseSize
}

func isFinal(r *types.Record) bool { return ast.ClassOf(r).Attrs.Has("final") }
