package opt

import (
	"slices"
	"strconv"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/types"

	"golit/compiler/llvm/build"
)

// rewriteMemory simplifies allocas, loads, stores and address arithmetic.
func (f *function) rewriteMemory(n *node) value {
	switch inst := n.inst.(type) {
	case *ir.InstAlloca:
		if !f.removeIfOnlyWritten(n) {
			f.readOriginal(n)
		}
	case *ir.InstFence:
		if next, ok := n.next.inst.(*ir.InstFence); ok && next.Ordering == inst.Ordering && next.SyncScope == inst.SyncScope &&
			attachment(next, "mmra") == attachment(inst, "mmra") {
			f.erase(n)
		}
	case *ir.InstLoad:
		if plainLoad(inst) != nil {
			f.retypeLoad(n, inst)
		}
	case *ir.InstStore:
		if plainStore(inst) == nil {
			return nil
		}
		if build.IsUndef(inst.Src) {
			f.eraseWithOperands(n)
		} else if cast := castOf(inst.Src, build.BitCast); cast != nil && f.isRawBits(cast.To) && f.isRawBits(cast.From.Type()) {
			f.setOperand(n, 0, cast.From)
		}
	case *build.GEP:
		if build.IsPointer(inst.Typ) && all(inst.Indices, func(v value) bool { return !build.IsVector(v.Type()) }) {
			return f.rewriteAddress(n, inst)
		}
	}
	return nil
}

// rewriteAddress leaves each getelementptr one index, of the target's width, which counts bytes if it is constant.
func (f *function) rewriteAddress(n *node, inst *build.GEP) value {
	indexType := f.indexType(inst)
	if offset, known := indexOffset(f.layout, inst.ElemType, inst.Indices); known {
		return f.rewriteConstantOffset(inst, offset)
	}
	if len(inst.Indices) > 1 {
		return f.splitIndices(inst)
	}
	if index := inst.Indices[0]; !build.Same(index.Type(), indexType) {
		f.setOperand(n, 1, f.b.IntCast(index, indexType, true, ""))
	} else if inst.Flags&build.InBounds != 0 && f.isNonNegative(index) {
		f.addFlags(inst, build.NUW)
	}
	return nil
}

func (f *function) rewriteConstantOffset(inst *build.GEP, offset int64) value {
	base, flags := inst.Src, inst.Flags
	if inner, ok := base.(*build.GEP); ok {
		if more, known := indexOffset(f.layout, inner.ElemType, inner.Indices); known {
			base, offset, flags = inner.Src, offset+more, flags&inner.Flags
		}
	}
	if offset == 0 {
		return base
	}
	if offset > 0 && offset <= f.extent(base) {
		flags = build.InBounds
	}
	if offset > 0 && flags&build.InBounds != 0 {
		flags |= build.NUW
	}
	index := build.Int(f.indexType(inst), offset)
	if base == inst.Src && flags == inst.Flags && len(inst.Indices) == 1 && build.Same(inst.ElemType, build.I8) && build.Equal(index, inst.Indices[0]) {
		return nil
	}
	return f.b.GEP(build.I8, base, flags, "", index)
}

func (f *function) splitIndices(inst *build.GEP) value {
	p, elem := inst.Src, inst.ElemType
	for i, index := range inst.Indices {
		if record, ok := elem.(*types.StructType); ok && i > 0 {
			field, _ := build.IntValue(index)
			p = f.b.GEP(build.I8, p, inst.Flags, "", build.Int(f.indexType(p), f.layout.Offset(record, int(field))))
			elem = record.Fields[field]
			continue
		}
		if i > 0 {
			elem = build.ElemType(elem, 0)
		}
		if !build.IsNull(index) {
			p = f.b.GEP(elem, p, inst.Flags, "", index)
		}
	}
	return p
}

// rewriteBulkCall turns a small copy or fill into a load and a store, and records what a larger one implies.
func (f *function) rewriteBulkCall(n *node, b bulk) {
	switch {
	case b.length == 0 || b.to == b.from:
		f.eraseWithOperands(n)
	case b.length > 0 && b.length <= 8 && b.length&(b.length-1) == 0 && (!b.fills() || build.IsConstant(b.from)):
		f.copyAsInteger(n, b)
	default:
		f.describeBulkPointer(b, 0)
		if !b.fills() {
			f.describeBulkPointer(b, 1)
		}
	}
}

func (f *function) copyAsInteger(n *node, b bulk) {
	t, tag := build.IntType(int(b.length)*8), fieldTag(b.call, 0, b.length)
	var x value
	if b.fills() {
		x = f.filled(t, b.from)
	} else {
		x = f.b.Load(t, b.from, b.align(1), "")
		f.module.Attach(x, "tbaa", tag)
	}
	f.module.Attach(f.b.Store(x, b.to, b.align(0)), "tbaa", tag)
	f.place(n)
	f.erase(n)
}

func (f *function) describeBulkPointer(b bulk, arg int) {
	p := b.call.Args[arg]
	text := "align " + strconv.Itoa(max(b.align(arg), f.alignmentOf(p)))
	if b.length > 0 {
		if text += " noundef dereferenceable(" + strconv.FormatInt(b.length, 10) + ")"; f.nullIsInvalid(p) {
			text += " nonnull"
		}
	}
	b.call.Attrs.SetParam(arg, b.call.Attrs.Param(arg).With(text))
}

// readOriginal makes the loads from an alloca that only holds a copy of a constant read that constant.
func (f *function) readOriginal(alloca *node) {
	var original *ir.Global
	addresses := []*node{alloca}
	for i := 0; i < len(addresses); i++ {
		for u := range addresses[i].uses {
			b, isBulk := bulkOf(u.user.inst)
			switch g, _ := b.from.(*ir.Global); {
			case is[*build.GEP](u.user.inst):
				addresses = append(addresses, u.user)
			case isBulk && original == nil && i == 0 && g != nil && fixedContents(g) != nil && b.length == f.allocaSize(alloca.inst) &&
				g.Align >= alloca.inst.(*ir.InstAlloca).Align:
				original = g
			case plainLoad(u.user.inst) == nil && !isLifetimeMarker(u.user.inst):
				return
			}
		}
	}
	if original == nil {
		return
	}
	moved := map[*node]value{alloca: original}
	for _, n := range addresses {
		if gep, ok := n.inst.(*build.GEP); ok {
			moved[n] = f.b.GEP(gep.ElemType, moved[n.operands[0].of], gep.Flags, "", slices.Clone(gep.Indices)...)
			f.place(n)
			f.takeName(moved[n], gep)
		}
		for u := range n.uses {
			if is[*ir.InstLoad](u.user.inst) {
				f.set(u, moved[n])
			}
		}
	}
	f.removeIfOnlyWritten(alloca)
}
