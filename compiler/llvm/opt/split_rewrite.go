package opt

import (
	"math/big"
	"strconv"

	"github.com/llir/llvm/ir"

	"golit/compiler/llvm/build"
)

// isRawBits reports whether values of t can be taken for an integer of their size in memory, and back.
func (o *optimizer) isRawBits(t irType) bool {
	if build.IsPointer(t) {
		return o.layout.SizeInBits(t) <= 64
	}
	return build.Bits(t) > 0 && build.Bits(build.Lane(t))%8 == 0
}

// within returns the part of a slice that lies in p, relative to p.
func (p *partition) within(s slice) (offset, size int64) {
	offset = max(s.start, p.start) - p.start
	return offset, min(s.end, p.end) - p.start - offset
}

// pieceType returns the type of a range of bytes of p's value, or nil if they cannot be singled out.
func (f *function) pieceType(p *partition, offset, size int64) irType {
	switch lane := build.Lane(p.typ); {
	case size == p.end-p.start:
		return p.typ
	case !f.isRawBits(p.typ):
		return nil
	case build.IsVector(p.typ):
		if step := f.layout.StoreSize(lane); offset%step != 0 || size%step != 0 {
			return nil
		} else if size > step {
			return build.VectorOf(int(size/step), lane)
		}
		return lane
	case build.IsInt(p.typ):
		return build.IntType(int(size) * 8)
	}
	return nil
}

// fits reports whether a slice can work on a register of p's type.
func (f *function) fits(p *partition, s slice) bool {
	offset, size := p.within(s)
	piece := f.pieceType(p, offset, size)
	if piece == nil || s.typ == nil {
		return piece != nil && f.layout.SizeInBits(piece)%8 == 0 && (f.isRawBits(piece) || !isFill(s))
	}
	return build.Same(piece, s.typ) || f.isRawBits(piece) && f.isRawBits(s.typ)
}

// isFill reports whether a bulk slice is a memset with anything but zeros.
func isFill(s slice) bool {
	b, _ := bulkOf(s.use.user.inst)
	return b.fills() && !build.IsNull(b.from)
}

// reinterpret emits the value of type t that has the bits of v.
func (f *function) reinterpret(v value, t irType) value {
	if build.Same(v.Type(), t) {
		return v
	}
	raw := build.IntType(int(f.layout.SizeInBits(t)))
	if build.IsPointer(v.Type()) || build.IsPointer(t) {
		v = f.b.Reinterpret(v, raw, "")
	}
	return f.b.Reinterpret(v, t, "")
}

// rewritePartition makes p's slices use its home. Bulk operations and markers are left for the caller to erase.
func (f *function) rewritePartition(p *partition, markers []*node) {
	for _, s := range p.slices {
		offset, size := p.within(s)
		switch n := s.use.user; {
		case s.typ == nil:
			f.rewriteBulk(p, s)
			f.place(n)
		case !p.inRegister || size == p.end-p.start && build.Same(s.typ, p.typ):
			at := f.offsetPointer(p.home, offset, "")
			f.place(n)
			if at != *s.use.slot {
				f.set(s.use, at)
			}
			lowerAlignment(n.inst, alignedAt(int(p.home.Align), offset))
		case n.value != nil:
			x := f.reinterpret(f.readPiece(p, offset, size), s.typ)
			f.place(n)
			f.substitute(n, x)
		default:
			f.writePiece(p, offset, size, n.operand(0))
			f.place(n)
			f.erase(n)
		}
	}
	if !p.inRegister {
		for _, marker := range markers {
			f.b.Intrinsic(intrinsicOf(marker.inst), build.Void, p.home)
			f.place(marker)
		}
	}
}

func lowerAlignment(inst any, align int) {
	switch inst := inst.(type) {
	case *ir.InstLoad:
		inst.Align = min(inst.Align, ir.Align(align))
	case *ir.InstStore:
		inst.Align = min(inst.Align, ir.Align(align))
	}
}

func (p *partition) nameAt(offset int64) string {
	return build.NameOf(p.home) + "." + strconv.FormatInt(p.start+offset, 10)
}

// readPiece emits some bytes of p's value.
func (f *function) readPiece(p *partition, offset, size int64) value {
	whole, piece, name := f.b.Load(p.typ, p.home, int(p.home.Align), ""), f.pieceType(p, offset, size), p.nameAt(offset)
	switch {
	case size == p.end-p.start:
		return whole
	case !build.IsVector(p.typ):
		shifted := f.b.Binary(build.LShr, whole, build.Int(p.typ, offset*8), name+".extract.shift")
		return f.b.Cast(build.Trunc, shifted, piece, name+".extract.trunc")
	}
	first := offset / f.layout.StoreSize(build.Lane(p.typ))
	if !build.IsVector(piece) {
		return f.b.ExtractElement(whole, build.Int(build.I64, first), name+".vec.extract")
	}
	return f.b.Shuffle(whole, nil, lanesOf(build.Len(piece), func(i int) int { return int(first) + i }), name+".vec.extract")
}

// writePiece emits the replacement of some bytes of p's value by x.
func (f *function) writePiece(p *partition, offset, size int64, x value) {
	if x = f.reinterpret(x, f.pieceType(p, offset, size)); size < p.end-p.start {
		old := f.b.Load(p.typ, p.home, int(p.home.Align), "")
		if build.IsVector(p.typ) {
			x = f.insertLanes(old, x, int(offset/f.layout.StoreSize(build.Lane(p.typ))), p.nameAt(offset))
		} else {
			x = f.insertBits(old, x, offset*8, p.nameAt(offset))
		}
	}
	f.b.Store(x, p.home, int(p.home.Align))
}

func (f *function) insertBits(old, x value, shift int64, name string) value {
	t := old.Type()
	field := new(big.Int).Lsh(big.NewInt(1), uint(laneBits(x)))
	field.Sub(field, big.NewInt(1)).Lsh(field, uint(shift))
	x = f.b.Binary(build.Shl, f.b.Cast(build.ZExt, x, t, name+".insert.ext"), build.Int(t, shift), name+".insert.shift")
	kept := f.b.Binary(build.And, old, build.BigInt(t, field.Not(field)), name+".insert.mask")
	return f.b.Binary(build.Or, kept, x, name+".insert.insert")
}

func (f *function) insertLanes(old, x value, first int, name string) value {
	if !build.IsVector(x.Type()) {
		return f.b.InsertElement(old, x, build.Int(build.I64, int64(first)), name+".vec.insert")
	}
	n, count := build.Len(old.Type()), build.Len(x.Type())
	widened := f.b.Shuffle(x, nil, lanesOf(n, func(i int) int {
		if i < first || i >= first+count {
			return -1
		}
		return i - first
	}), name+".vec.expand")
	return f.b.Shuffle(widened, old, lanesOf(n, func(i int) int {
		if i < first || i >= first+count {
			return n + i
		}
		return i
	}), name+".vecblend")
}

func lanesOf(n int, lane func(i int) int) []int {
	lanes := make([]int, n)
	for i := range lanes {
		lanes[i] = lane(i)
	}
	return lanes
}

// rewriteBulk emits the part of a memset, a memcpy or a memmove that concerns p.
func (f *function) rewriteBulk(p *partition, s slice) {
	b, _ := bulkOf(s.use.user.inst)
	offset, size := p.within(s)
	length, homeAlign := build.Int(b.call.Args[2].Type(), size), alignedAt(int(p.home.Align), offset)
	if b.fills() && p.inRegister {
		f.writePiece(p, offset, size, f.filled(f.pieceType(p, offset, size), b.from))
		return
	} else if b.fills() {
		f.b.MemSet("memset", f.offsetPointer(p.home, offset, ""), homeAlign, b.from, length, false)
		return
	}
	incoming, otherArg := s.use.slot == &b.call.Args[0], 0
	if incoming {
		otherArg = 1
	}
	skipped := p.start + offset - s.start
	other := b.call.Args[otherArg]
	other = f.offsetPointer(other, skipped, p.nameAt(offset-p.start)+"."+build.NameOf(other)+".sroa_idx")
	align := alignedAt(b.align(otherArg), skipped)
	switch {
	case !p.inRegister && incoming:
		f.b.MemTransfer("memcpy", f.offsetPointer(p.home, offset, ""), homeAlign, other, align, length, false)
	case !p.inRegister:
		f.b.MemTransfer("memcpy", other, align, f.offsetPointer(p.home, offset, ""), homeAlign, length, false)
	case incoming:
		x := f.b.Load(f.pieceType(p, offset, size), other, align, p.nameAt(offset-p.start)+".copyload")
		f.module.Attach(x, "tbaa", fieldTag(b.call, skipped, size))
		f.writePiece(p, offset, size, x)
	default:
		f.module.Attach(f.b.Store(f.readPiece(p, offset, size), other, align), "tbaa", fieldTag(b.call, skipped, size))
	}
}

// fieldTag returns the TBAA tag of the field that is exactly some bytes of a copy, or nil.
func fieldTag(call *build.Call, offset, size int64) *build.Node {
	fields := attachment(call, "tbaa.struct")
	for i := 0; fields != nil && i+2 < len(fields.Fields); i += 3 {
		if isNumber(fields.Fields[i].(value), offset) && isNumber(fields.Fields[i+1].(value), size) {
			tag, _ := fields.Fields[i+2].(*build.Node)
			return tag
		}
	}
	return nil
}

// filled returns the value of type t whose every byte is a constant.
func (f *function) filled(t irType, fill value) value {
	if build.IsNull(fill) {
		return build.Null(t)
	}
	n, _ := build.IntValue(fill)
	bytes := make([]byte, f.layout.StoreSize(t))
	for i := range bytes {
		bytes[i] = byte(n)
	}
	return f.fromBytes(t, bytes)
}
