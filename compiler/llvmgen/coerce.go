package llvmgen

import (
	"golit/compiler/abi"
	"golit/compiler/llvm/build"
)

// passesAsItself reports whether a value in registers travels as the one IR value that represents it.
func (g *generator) passesAsItself(arg abi.Arg) bool {
	return !abi.IsAggregate(arg.Type) && arg.Offset == 0 && (arg.Coerce == nil || build.Same(g.directType(arg), g.valueType(arg.Type)))
}

// firstElement steps into a struct for as long as its first element holds the bytes that are wanted, or all that it has.
func (f *function) firstElement(at address, wanted int64) address {
	data := f.module.Layout
	for build.IsStruct(at.elem) && build.Len(at.elem) > 0 &&
		data.StoreSize(build.ElemType(at.elem, 0)) >= min(wanted, data.StoreSize(at.elem)) {
		at = f.element(at, 0, "coerce.dive")
	}
	return at
}

func isWord(t build.Type) bool { return build.IsPointer(t) || build.IsInt(t) && !build.IsVector(t) }

// coerceWord converts between integers and pointers of any size.
func (f *function) coerceWord(x build.Value, to build.Type) build.Value {
	if build.IsPointer(x.Type()) {
		if build.IsPointer(to) {
			return f.b.Reinterpret(x, to, "coerce.val")
		}
		x = f.b.Cast(build.PtrToInt, x, f.sizeType(), "coerce.val.pi")
	}
	if !build.IsPointer(to) {
		return f.b.IntCast(x, to, false, "coerce.val.ii")
	}
	return f.b.Cast(build.IntToPtr, f.b.IntCast(x, f.sizeType(), false, "coerce.val.ii"), to, "coerce.val.ip")
}

// loadCoerced reads the bytes of an object as a value of another type, which may be larger.
func (f *function) loadCoerced(from address, shape build.Type) build.Value {
	data := f.module.Layout
	if !build.Same(from.elem, shape) {
		from = f.firstElement(from, data.Size(shape))
	}
	if isWord(from.elem) && isWord(shape) {
		return f.coerceWord(f.loadRaw(from, ""), shape)
	}
	if size := data.Size(from.elem); size < data.Size(shape) {
		padded := f.alloca(shape, max(from.align, data.PreferredAlign(shape)), build.NameOf(from.ptr)+".coerce")
		f.memcpy(padded, from, f.intPtr(size), false)
		from = padded
	}
	return f.loadRaw(from.as(shape), "")
}

// storeCoerced writes at most size bytes of x over an object of another type.
func (f *function) storeCoerced(x build.Value, to address, size int64) {
	data, shape := f.module.Layout, x.Type()
	if size == 0 {
		return
	}
	if !build.Same(to.elem, shape) {
		to = f.firstElement(to, data.Size(shape))
	}
	switch integer := isWord(shape) && build.IsInt(shape); {
	case data.Size(shape) > size && integer:
		f.storeRaw(f.coerceWord(x, build.IntType(int(size)*8)), to)
	case data.Size(shape) > size:
		whole := f.alloca(shape, max(to.align, data.PreferredAlign(shape)), "tmp.coerce")
		f.storeRaw(x, whole)
		f.memcpy(to, whole, f.intPtr(size), false)
	case integer && build.IsPointer(to.elem) && data.Size(shape) == data.Size(to.elem):
		f.storeRaw(f.coerceWord(x, to.elem), to)
	case build.IsStruct(shape):
		for i := range build.Len(shape) {
			element := f.element(to.as(shape), i, "")
			f.storeRaw(f.b.ExtractValue(x, i, ""), element)
		}
	default:
		f.storeRaw(x, to)
	}
}

// loadFlattened reads an object as the elements of a struct, which may be larger.
func (f *function) loadFlattened(from address, shape build.Type) []build.Value {
	if size := f.module.Layout.Size(from.elem); size < f.module.Layout.Size(shape) {
		padded := f.alloca(shape, from.align, build.NameOf(from.ptr)+".coerce")
		f.memcpy(padded, from, build.Int(build.I64, size), false)
		from = padded
	}
	parts := make([]build.Value, build.Len(shape))
	for i := range parts {
		parts[i] = f.loadRaw(f.element(from.as(shape), i, ""), "")
	}
	return parts
}
