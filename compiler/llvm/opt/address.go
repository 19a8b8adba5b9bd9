package opt

import (
	"math"
	"slices"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/types"

	"golit/compiler/llvm/build"
)

// maxDepth bounds every search through the operands of operands.
const maxDepth = 6

// indexOffset returns the bytes that constant indices of a getelementptr add.
func indexOffset[V value](layout *build.Layout, elem irType, indices []V) (offset int64, known bool) {
	for i, index := range indices {
		n, ok := build.IntValue(index)
		if !ok {
			return 0, false
		}
		if record, ok := elem.(*types.StructType); ok && i > 0 {
			offset, elem = offset+layout.Offset(record, int(n)), record.Fields[n]
			continue
		}
		if i > 0 {
			elem = build.ElemType(elem, 0)
		}
		offset += n * layout.Size(elem)
	}
	return offset, true
}

// elementOffset returns where element i of a struct, an array or a vector starts.
func (o *optimizer) elementOffset(t irType, i int) int64 {
	if record, ok := t.(*types.StructType); ok {
		return o.layout.Offset(record, i)
	}
	return int64(i) * o.layout.Size(build.ElemType(t, i))
}

// elementAt returns the element of a struct or an array that holds the byte at an offset, or -1.
func (o *optimizer) elementAt(t irType, offset int64) int {
	if record, ok := t.(*types.StructType); ok {
		for i, field := range slices.Backward(record.Fields) {
			if start := o.layout.Offset(record, i); start <= offset && offset < start+o.layout.Size(field) {
				return i
			}
		}
	} else if build.IsArray(t) && offset >= 0 && offset < o.layout.Size(t) {
		return int(offset / o.layout.Size(build.ElemType(t, 0)))
	}
	return -1
}

// step returns the pointer that p is derived from, or nil, and by how many bytes p lies beyond it.
func (o *optimizer) step(p value) (from value, offset int64, known bool) {
	switch p := p.(type) {
	case *build.GEP:
		offset, known = indexOffset(o.layout, p.ElemType, p.Indices)
		return p.Src, offset, known
	case *build.Cast:
		if p.Op == build.AddrSpaceCast {
			return p.From, 0, true
		}
	case *build.ConstExpr:
		if p.Op == build.GetElementPtr {
			offset, known = indexOffset(o.layout, p.ElemType, p.Args[1:])
			return p.Args[0], offset, known
		} else if p.Op == build.AddrSpaceCast {
			return p.Args[0], 0, true
		}
	}
	return nil, 0, false
}

// A place is a range of memory.
type place struct {
	base         value // the pointer without constant offsets
	offset, size int64
	object       value       // the pointer without any offsets
	tag          *build.Node // the TBAA access tag, if any
}

// unbounded is the size of a place that may lie anywhere in its object.
const unbounded = math.MaxInt64

// placeAt returns the size bytes at p.
func (o *optimizer) placeAt(p value, size int64) place {
	at := place{base: p, object: p, size: size}
	for range 4 * maxDepth {
		from, offset, known := o.step(at.object)
		if from == nil {
			break
		}
		if known && at.base == at.object {
			at.base, at.offset = from, at.offset+offset
		}
		at.object = from
	}
	return at
}

// addressOf returns the pointer and the type of a load, a store or an atomic operation; or nils.
func addressOf(inst any) (value, irType) {
	switch inst := inst.(type) {
	case *ir.InstLoad:
		return inst.Src, inst.ElemType
	case *ir.InstStore:
		return inst.Dst, inst.Src.Type()
	case *build.AtomicRMW:
		return inst.Dst, inst.X.Type()
	case *build.CmpXchg:
		return inst.Ptr, inst.New.Type()
	}
	return nil, nil
}

// placeOf returns what a load or a store touches.
func (o *optimizer) placeOf(inst any) place {
	p, t := addressOf(inst)
	at := o.placeAt(p, o.layout.StoreSize(t))
	at.tag = attachment(inst, "tbaa")
	return at
}

// bulkPlace returns what a bulk operation touches through one of its pointers.
func (o *optimizer) bulkPlace(b bulk, p value) place {
	if b.length < 0 {
		return o.placeAt(p, unbounded)
	}
	return o.placeAt(p, b.length)
}

func (p place) covers(q place) bool {
	return p.base == q.base && p.size != unbounded && q.size != unbounded && p.offset <= q.offset && q.offset+q.size <= p.offset+p.size
}

func (f *function) paramAttrs(v value) build.Attrs {
	if param, ok := v.(*ir.Param); ok {
		return f.fn.Attrs.Param(slices.Index(f.fn.Params, param))
	}
	return nil
}

// valueAttrs returns the attributes of a parameter or of a call's result.
func (f *function) valueAttrs(v value) build.Attrs {
	if call, ok := v.(*build.Call); ok {
		return resultAttrs(call)
	}
	return f.paramAttrs(v)
}

// isOwnObject reports whether no pointer that f receives or finds in a global can reach an object.
func (f *function) isOwnObject(object value) bool {
	attrs := f.paramAttrs(object)
	return is[*ir.InstAlloca](object) || attrs.Has("noalias") || attrs.Has("byval")
}

// mayOverlap reports whether two places can share a byte.
func (f *function) mayOverlap(p, q place) bool {
	switch {
	case p.base == q.base && p.size != unbounded && q.size != unbounded:
		return p.offset < q.offset+q.size && q.offset < p.offset+p.size
	case p.object == q.object:
		return true
	case is[*ir.Global](p.object) && is[*ir.Global](q.object), f.areDistinct(p.object, q.object), f.areDistinct(q.object, p.object):
		return false
	case f.amdgpu && areSeparateMemories(build.SpaceOf(p.object), build.SpaceOf(q.object)):
		return false
	}
	return p.tag == nil || q.tag == nil || isAccessibleAs(p.tag, q.tag) || isAccessibleAs(q.tag, p.tag)
}

func (f *function) areDistinct(own, other value) bool {
	return f.isOwnObject(own) && (is[*ir.Param](other) || is[*ir.Global](other) || is[*ir.InstAlloca](other))
}

// isAccessibleAs reports whether the scalar type of one TBAA tag is that of another, or descends from it.
func isAccessibleAs(tag, other *build.Node) bool {
	for t, _ := tag.Fields[1].(*build.Node); t != nil && len(t.Fields) > 1; t, _ = t.Fields[1].(*build.Node) {
		if t == other.Fields[1] {
			return true
		}
	}
	return false
}

// accessTo returns what inst may do to a place.
func (f *function) accessTo(inst any, at place) access {
	total := accessOf(inst)
	if total == 0 {
		return 0
	}
	if p, _ := addressOf(inst); p != nil && !isAtomic(inst) {
		if !f.mayOverlap(f.placeOf(inst), at) {
			return 0
		}
		return total
	}
	call, ok := inst.(*build.Call)
	if !ok || isVolatile(inst) {
		return total
	}
	effects := callMemory(call)
	a := effects[ordinaryMemory] | effects[errnoMemory]
	if !promises(call, "nosync") && !promises(call, "nocallback") {
		return total // it may let another thread's accesses happen
	}
	for i, arg := range call.Args {
		if build.IsPointer(arg.Type()) && f.mayOverlap(f.argumentPlace(call, arg), at) {
			a |= argumentAccess(call, i)
		}
	}
	return a
}

func (f *function) argumentPlace(call *build.Call, arg value) place {
	if b, ok := bulkOf(call); ok {
		return f.bulkPlace(b, arg)
	}
	return f.placeAt(arg, unbounded)
}

func isAtomic(inst any) bool {
	switch inst := inst.(type) {
	case *ir.InstLoad:
		return inst.Ordering != 0
	case *ir.InstStore:
		return inst.Ordering != 0
	}
	return !is[*build.Call](inst) && isSynchronizing(inst)
}

// allocaSize returns the bytes of an alloca of one object, or -1 if v is anything else.
func (o *optimizer) allocaSize(v any) int64 {
	if alloca, ok := v.(*ir.InstAlloca); ok && (alloca.NElems == nil || isNumber(alloca.NElems, 1)) {
		return o.layout.Size(alloca.ElemType)
	}
	return -1
}

// extent returns how many bytes are known to exist at a base pointer.
func (f *function) extent(base value) int64 {
	if g, ok := base.(*ir.Global); ok && g.Init != nil && !isInterposable(g.Linkage) {
		return f.layout.Size(g.ContentType)
	}
	return max(f.allocaSize(base), attrNumber(f.valueAttrs(base), "dereferenceable"))
}

// alignmentOf returns a power of two that the address in p is a multiple of.
func (f *function) alignmentOf(p value) int {
	at := f.placeAt(p, 0)
	align := int(attrNumber(f.valueAttrs(at.base), "align"))
	switch base := at.base.(type) {
	case *ir.InstAlloca:
		align = int(base.Align)
	case *ir.Global:
		align = int(base.Align)
	}
	return alignedAt(max(align, 1), at.offset)
}

// alignedAt returns the alignment of an address that is offset bytes past an aligned one.
func alignedAt(align int, offset int64) int {
	both := int64(align) | offset
	return int(both & -both)
}

// raiseAlignments gives loads and stores the alignment that their addresses are known to have.
func (f *function) raiseAlignments() {
	for n := range f.instructions {
		switch inst := n.inst.(type) {
		case *ir.InstLoad:
			inst.Align = max(inst.Align, ir.Align(f.alignmentOf(inst.Src)))
		case *ir.InstStore:
			inst.Align = max(inst.Align, ir.Align(f.alignmentOf(inst.Dst)))
		}
	}
}

// nullIsInvalid reports whether no object can be at the null pointer of p's type.
func (f *function) nullIsInvalid(p value) bool {
	return build.SpaceOf(p) == 0 && !f.fn.Attrs.Func.Has("null_pointer_is_valid")
}

func (f *function) isNonNull(p value) bool {
	if f.valueAttrs(p).Has("nonnull") {
		return true
	}
	for range maxDepth {
		gep, ok := p.(*build.GEP)
		if !ok || gep.Flags&build.InBounds == 0 {
			break
		}
		if offset, known := indexOffset(f.layout, gep.ElemType, gep.Indices); known && offset != 0 {
			return f.nullIsInvalid(p)
		}
		p = gep.Src
	}
	g, isGlobal := p.(*ir.Global)
	return f.nullIsInvalid(p) && (is[*ir.InstAlloca](p) || isGlobal && !isInterposable(g.Linkage) || f.extent(p) > 0)
}

// offsetPointer emits the address that is offset bytes past p, within p's object.
func (f *function) offsetPointer(p value, offset int64, name string) value {
	if offset == 0 {
		return p
	}
	return f.b.GEP(build.I8, p, build.InBounds, name, build.Int(f.indexType(p), offset))
}

// indexType returns the type of the offsets that are added to p. AMDGPU's wide buffer pointers have narrower ones.
func (o *optimizer) indexType(p value) irType {
	if t := o.layout.IntPtr(build.SpaceOf(p)); t.BitSize <= 64 {
		return t
	}
	return build.I32
}
