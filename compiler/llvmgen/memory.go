package llvmgen

import (
	"math/big"

	"github.com/llir/llvm/ir"

	"golit/compiler/layout"
	"golit/compiler/llvm/build"
	"golit/compiler/types"
)

// An address is a pointer, with the type and the alignment of what it points to.
type address struct {
	ptr   build.Value
	elem  build.Type
	align int
}

// as returns the same address, holding another type.
func (a address) as(t build.Type) address { return address{a.ptr, t, a.align} }

// An lvalue is an object, or some bits or lanes of the one at its address.
type lvalue struct {
	address
	typ                   types.Type
	volatile, nontemporal bool
	// declared says that the alignment comes from a declaration, so a cast of the pointer keeps it.
	declared bool
	aliasing aliasing

	bits  *fieldSlot  // a bit-field
	lane  build.Value // a subscripted vector
	lanes []int       // a swizzle
}

func (g *generator) alignOf(t types.Type) int { return max(g.layouts.Align(t), 1) }

// objectAt returns the declared object of type t at an address.
func (g *generator) objectAt(at address, t types.Type) lvalue {
	return lvalue{address: at, typ: t, volatile: t.Quals().Volatile, declared: true, aliasing: aliasingOf(t)}
}

// pointee returns the object of type t that a pointer points to.
func (g *generator) pointee(pointer build.Value, t types.Type) lvalue {
	object := g.objectAt(address{pointer, g.memoryType(t), g.alignOf(t)}, t)
	object.declared = false
	return object
}

// intPtr returns a constant as wide as a pointer.
func (g *generator) intPtr(n int64) build.Constant { return build.Int(g.sizeType(), n) }

func (f *function) loadRaw(from address, name string) *ir.InstLoad {
	return f.b.Load(from.elem, from.ptr, from.align, name)
}

func (f *function) storeRaw(x build.Value, to address) *ir.InstStore {
	return f.b.Store(x, to.ptr, to.align)
}

func (f *function) memcpy(to, from address, size build.Value, volatile bool) *build.Call {
	return f.b.MemTransfer("memcpy", to.ptr, to.align, from.ptr, from.align, size, volatile)
}

func (f *function) memset(to address, fill int64, size build.Value, volatile bool) {
	f.b.MemSet("memset", to.ptr, to.align, build.Int(build.I8, fill), size, volatile)
}

// element returns the address of element i of a struct.
func (f *function) element(at address, i int, name string) address {
	return f.elementWith(at, i, build.InBounds|build.NUW, name)
}

// elementWith returns the address of element i of a struct or an array.
func (f *function) elementWith(at address, i int, flags build.Flags, name string) address {
	t := build.ElemType(at.elem, i)
	offset := int64(i) * f.module.Layout.Size(t)
	if build.IsStruct(at.elem) {
		offset = f.module.Layout.Offset(asStruct(at.elem), i)
	}
	pointer := f.b.GEP(at.elem, at.ptr, flags, name, build.Int(build.I32, 0), build.Int(build.I32, int64(i)))
	return address{pointer, t, layout.AlignAt(at.align, offset)}
}

// byteOffset returns the address some bytes further on.
func (f *function) byteOffset(at address, offset int64, name string) address {
	if offset == 0 {
		return at
	}
	return address{f.b.GEP(build.I8, at.ptr, build.InBounds, name, f.intPtr(offset)), at.elem, layout.AlignAt(at.align, offset)}
}

// load returns the value of a scalar or a vector.
func (f *function) load(from lvalue) build.Value {
	switch {
	case from.bits != nil:
		return f.loadBits(from)
	case from.lane != nil:
		return f.b.ExtractElement(f.loadWhole(from, ""), from.lane, "vecext")
	case from.lanes != nil:
		return f.loadLanes(from)
	case types.Is[*types.Atomic](from.typ):
		return f.loadAtomic(from)
	}
	if wide := f.paddedVector(from.typ); wide != nil {
		from.elem = wide
		return f.b.Shuffle(f.loadWhole(from, "loadVecN"), nil, firstLanes(3, 3), "extractVec")
	}
	x := f.loadWhole(from, "")
	f.tagAccess(x, from.aliasing)
	f.limitRange(x, from.typ)
	return f.fromStored(x, from.typ)
}

// limitRange tells the optimiser that a bool in memory is 0 or 1.
func (f *function) limitRange(x *ir.InstLoad, t types.Type) {
	if t.Underlying().IsBool() && f.codegen.OptLevel > 0 {
		f.module.Attach(x, "range", f.module.Node(build.Int(x.ElemType, 0), build.Int(x.ElemType, 2)))
		f.module.Attach(x, "noundef", f.module.Node())
	}
}

func (f *function) loadWhole(from lvalue, name string) *ir.InstLoad {
	x := f.loadRaw(from.address, name)
	x.Volatile = from.volatile
	f.markNontemporal(x, from)
	return x
}

func (f *function) storeWhole(x build.Value, to lvalue) *ir.InstStore {
	store := f.storeRaw(x, to.address)
	store.Volatile = to.volatile
	f.markNontemporal(store, to)
	return store
}

func (f *function) markNontemporal(access ir.Instruction, object lvalue) {
	if object.nontemporal {
		f.module.Attach(access, "nontemporal", f.module.Node(1))
	}
}

// paddedVector returns the four lanes that a vector of three is accessed as, or nil. AMDGPU has 96-bit accesses.
func (g *generator) paddedVector(t types.Type) build.Type {
	v := types.As[*types.Vector](t)
	if v == nil || v.Len != 3 || v.Elem.IsBool() || g.target.IsAMDGPU() && g.layouts.Size(v.Elem) == 4 {
		return nil
	}
	return build.VectorOf(4, g.valueType(v.Elem))
}

// isNarrow reports whether a value of type t is an integer that may be stored wider than it is.
func isNarrow(t types.Type) bool {
	t = t.Underlying()
	return t.IsBool() || types.Is[*types.BitInt](t)
}

func (f *function) fromStored(x build.Value, t types.Type) build.Value {
	f.checkStoredForm(t)
	if isNarrow(t) {
		return f.b.Cast(build.Trunc, x, f.valueType(t), "loadedv")
	}
	return x
}

func (f *function) toStored(x build.Value, t types.Type) build.Value {
	f.checkStoredForm(t)
	if isNarrow(t) {
		return f.b.IntCast(x, build.IntType(int(f.layouts.Size(t))*8), t.IsSigned(), "storedv")
	}
	return x
}

func (f *function) checkStoredForm(t types.Type) {
	if t.IsVector() && t.Elem().IsBool() {
		f.unsupported(f.pos(), "vectors of bool in memory")
	}
}

// store assigns to a scalar or a vector, and returns the value that it then has.
func (f *function) store(x build.Value, to lvalue) build.Value {
	if to.bits != nil {
		return f.bitsResult(f.storeBits(x, to), to)
	}
	f.put(x, to)
	return x
}

// put is store with no result.
func (f *function) put(x build.Value, to lvalue) {
	if types.Is[*types.Atomic](to.typ) {
		f.storeAtomic(x, to)
	} else {
		f.initScalar(x, to)
	}
}

// initScalar is put for an object that nothing else can see yet.
func (f *function) initScalar(x build.Value, to lvalue) {
	t := to.typ
	if types.Is[*types.Atomic](t) {
		t = t.Elem()
	}
	switch {
	case to.bits != nil:
		f.storeBits(x, to)
	case to.lane != nil:
		f.storeWhole(f.b.InsertElement(f.loadWhole(to, ""), x, to.lane, "vecins"), to)
	case to.lanes != nil:
		f.storeLanes(x, to)
	default:
		f.storeStored(f.toStored(x, t), to)
	}
}

// storeStored stores a value that has the form of its type in memory.
func (f *function) storeStored(x build.Value, to lvalue) {
	if f.paddedVector(to.typ) != nil {
		x = f.b.Shuffle(x, build.Undef(x.Type()), firstLanes(4, 4), "extractVec")
	}
	f.tagAccess(f.storeWhole(x, to), to.aliasing)
}

// bitMask returns width ones, from bit offset up.
func bitMask(t build.Type, offset, width int) build.Constant {
	ones := new(big.Int).Lsh(big.NewInt(1), uint(width))
	return build.BigInt(t, ones.Lsh(ones.Sub(ones, big.NewInt(1)), uint(offset)))
}

// shiftBy shifts by a number of bits, if that is not zero.
func (f *function) shiftBy(op build.Op, x build.Value, bits int, name string) build.Value {
	if bits == 0 {
		return x
	}
	return f.b.Binary(op, x, build.Int(x.Type(), int64(bits)), name)
}

func (f *function) loadBits(from lvalue) build.Value {
	field, signed := from.bits, from.typ.IsSigned()
	above := field.storageBits - field.offset - field.width
	var x build.Value = f.loadWhole(from, "bf.load")
	if signed {
		x = f.shiftBy(build.AShr, f.shiftBy(build.Shl, x, above, "bf.shl"), field.offset+above, "bf.ashr")
	} else if x = f.shiftBy(build.LShr, x, field.offset, "bf.lshr"); above > 0 {
		x = f.b.Binary(build.And, x, bitMask(from.elem, 0, field.width), "bf.clear")
	}
	return f.b.IntCast(x, f.valueType(from.typ), signed, "bf.cast")
}

// storeBits sets a bit-field, and returns the bits that it kept of x.
func (f *function) storeBits(x build.Value, to lvalue) (kept build.Value) {
	field := to.bits
	x = f.b.IntCast(x, to.elem, false, "")
	if field.width == field.storageBits {
		f.storeWhole(x, to)
		return x
	}
	old := f.loadWhole(to, "bf.load")
	if !to.typ.Underlying().IsBool() {
		x = f.b.Binary(build.And, x, bitMask(to.elem, 0, field.width), "bf.value")
	}
	moved := f.shiftBy(build.Shl, x, field.offset, "bf.shl")
	others := f.b.Binary(build.And, old, f.b.Not(bitMask(to.elem, field.offset, field.width), ""), "bf.clear")
	f.storeWhole(f.b.Binary(build.Or, others, moved, "bf.set"), to)
	return x
}

// bitsResult returns the value of an assignment to a bit-field.
func (f *function) bitsResult(kept build.Value, to lvalue) build.Value {
	signed := to.typ.IsSigned()
	if above := to.bits.storageBits - to.bits.width; signed {
		kept = f.shiftBy(build.AShr, f.shiftBy(build.Shl, kept, above, "bf.result.shl"), above, "bf.result.ashr")
	}
	return f.fromStored(f.b.IntCast(kept, f.memoryType(to.typ), signed, "bf.result.cast"), to.typ)
}

// follow returns the object that a stored reference is bound to.
func (f *function) follow(reference lvalue) lvalue {
	t, pointer := reference.typ.Elem(), f.loadWhole(reference, "")
	f.tagAccess(pointer, reference.aliasing)
	if f.target.AddrSpace(t.Space()) == 0 && !f.codegen.NullPointerIsValid {
		f.module.Attach(pointer, "nonnull", f.module.Node())
	}
	if align := f.alignOf(t); align > 1 && !t.IsFunc() {
		f.module.Attach(pointer, "align", f.module.Node(int64(align)))
	}
	return f.pointee(pointer, t)
}
