package llvmgen

import (
	"math/bits"
	"slices"

	"golit/compiler/ast"
	"golit/compiler/llvm/build"
	"golit/compiler/symbols"
	"golit/compiler/types"
)

// callAllocator calls an operator new or delete for objects of type t.
func (f *function) callAllocator(operator *ast.Func, t types.Type, args []operand) build.Value {
	if f.lang.CPlusPlus >= 2017 && operator.Record() == nil && f.alignOf(t) > f.target.NewAlign() {
		f.unsupported(operator.Pos, "allocating or freeing an over-aligned type")
	}
	to := f.calleeOf(operator, symbols.Whole)
	to.builtin = symbols.IsReplaceableAllocation(operator)
	return f.invoke(to, args, slot{}).value
}

// isPlacement reports whether f is the standard operator new that only returns its second argument.
func isPlacement(f *ast.Func) bool {
	params := f.Signature().Params
	return f.Parent == nil && len(params) == 2 && params[1].IsPointer() && params[1].Elem().IsVoid() && params[1].Elem().Quals() == types.Quals{}
}

// cookieSize returns the room before an array on the heap that holds its length, which destruction needs.
func (g *generator) cookieSize(elem types.Type) int64 {
	if destructorOf(elem) == nil {
		return 0
	}
	return max(g.module.Layout.Size(g.sizeType()), int64(g.alignOf(elem)))
}

// An allocation is the size of what a new expression makes.
type allocation struct {
	count         build.Value // of innermost elements; nil unless it makes an array
	size, objects build.Value // in bytes, with and without the cookie
	cookie        int64
}

func (f *function) newExpr(e *ast.New) build.Value {
	t := e.Type().Elem()
	a := f.measureAllocation(e)
	var storage address
	if isPlacement(e.Allocator) {
		storage = f.dereference(e.Placement[0]).address
		storage.align = max(storage.align, f.alignOf(t))
	} else {
		storage = f.allocate(e, a.size)
	}
	var object build.Value
	initialize := func() { f.undoneOnThrow(true, func() { object = f.initAllocated(e, a, storage) }) }
	if !e.Allocator.Signature().NoExcept || isPlacement(e.Allocator) || e.Init == nil && a.cookie == 0 {
		initialize()
		return object
	}
	start, granted, end := f.b.Block, build.NewBlock("new.notnull"), build.NewBlock("new.cont")
	f.b.CondBr(f.b.Compare("eq", storage.ptr, build.Null(storage.ptr.Type()), "new.isnull"), end, granted)
	f.startBlock(granted)
	f.conditionally(start, initialize)
	granted = f.b.Block
	f.startBlock(end)
	result := f.b.Phi(object.Type(), "")
	result.Add(object, granted)
	result.Add(build.Null(object.Type()), start)
	return result
}

func (f *function) allocate(e *ast.New, size build.Value) address {
	t, sig := e.Type().Elem(), *e.Allocator.Signature()
	first := operand{typ: sig.Params[0], value: size}
	sig.Params = sig.Params[1:]
	storage := address{f.callAllocator(e.Allocator, t, slices.Insert(f.arguments(&sig, e.Placement, false), 0, first)), build.I8, f.alignOf(t)}
	if bytes := min(f.layouts.Size(t), int64(f.target.NewAlign())); bytes > 0 && symbols.IsReplaceableAllocation(e.Allocator) {
		storage.align = max(storage.align, 1<<(bits.Len64(uint64(bytes))-1))
	}
	return storage
}

// measureAllocation evaluates the length of an array. A size that overflows becomes one that no allocator grants.
func (f *function) measureAllocation(e *ast.New) (a allocation) {
	t := e.Type().Elem()
	if e.Count == nil {
		return allocation{size: f.intPtr(f.layouts.Size(t))}
	}
	if !isPlacement(e.Allocator) {
		a.cookie = f.cookieSize(t)
	}
	length, stride := f.scalar(e.Count), f.layouts.Size(t)
	if a.count = length; t.IsArray() {
		a.count = f.b.Binary(build.Mul, length, f.intPtr(stride/max(f.layouts.Size(t.Innermost()), 1)), "")
	}
	var overflow build.Value
	checked := func(op build.Op, x build.Value, n int64) build.Value {
		if build.IsConstant(x) {
			return f.b.Binary(op, x, f.intPtr(n), "")
		}
		pair := f.b.Intrinsic("u"+string(op)+".with.overflow", build.StructOf(x.Type(), build.I1), x, f.intPtr(n))
		flag := f.b.ExtractValue(pair, 1, "")
		if overflow != nil {
			flag = f.b.Binary(build.Or, overflow, flag, "")
		}
		overflow = flag
		return f.b.ExtractValue(pair, 0, "")
	}
	if a.objects = length; stride != 1 {
		a.objects = checked(build.Mul, length, stride)
	}
	if a.size = a.objects; a.cookie != 0 {
		a.size = checked(build.Add, a.objects, a.cookie)
	}
	if overflow != nil {
		a.size = f.b.Select(overflow, f.intPtr(-1), a.size, "")
	}
	if a.cookie == 0 {
		a.objects = a.size
	}
	return a
}

// initAllocated builds the object or the array in fresh storage, and returns its address.
func (f *function) initAllocated(e *ast.New, a allocation, storage address) build.Value {
	t := e.Type().Elem()
	if a.cookie != 0 {
		length := f.byteOffset(storage, a.cookie-f.module.Layout.Size(f.sizeType()), "")
		f.b.Store(a.count, length.ptr, max(length.align, int(f.pointerAlign())))
		storage = f.byteOffset(storage, a.cookie, "")
	}
	construct, _ := e.Init.(*ast.Construct)
	switch {
	case e.Init == nil:
	case a.count == nil:
		f.initialize(e.Init, f.objectAt(storage.as(f.memoryType(t)), t))
	case construct != nil && !construct.Constructor.Trivial:
		f.constructEach(construct, storage.as(f.memoryType(t.Innermost())), a.count, construct.ZeroFirst)
	case construct != nil && !construct.ZeroFirst:
	case f.isZeroBits(t):
		f.memset(storage, 0, a.objects, false)
	default:
		f.unsupported(e.Pos, "a new array of null pointers that are not zero")
	}
	return storage.ptr
}

func (f *function) deleteExpr(e *ast.Delete) {
	object, t := f.dereference(e.X), e.X.Type().Elem()
	some, end := build.NewBlock("delete.notnull"), build.NewBlock("delete.end")
	f.b.CondBr(f.b.Compare("eq", object.ptr, build.Null(object.ptr.Type()), "isnull"), end, some)
	f.startBlock(some)
	switch destructor := destructorOf(t); {
	case e.Array:
		f.deleteArray(e, object.address, t)
	case destructor != nil && destructor.Virtual && !f.knowsOverrider(destructor, e.X):
		f.invoke(f.methodCallee(destructor, symbols.Deleting, object, true), []operand{f.thisOperand(destructor, object.ptr)}, slot{})
	default:
		if destructor != nil {
			f.destroy(object.address, t)
		}
		f.deallocate(e.Deallocator, t, object.ptr, func() build.Value { return f.intPtr(f.layouts.Size(t)) })
	}
	f.startBlock(end)
}

func (f *function) deleteArray(e *ast.Delete, first address, t types.Type) {
	cookie := f.cookieSize(t)
	if t.IsArray() || cookie == 0 && len(e.Deallocator.Params) > 1 {
		f.unsupported(e.Pos, "deleting this kind of array")
	}
	if cookie == 0 {
		f.deallocate(e.Deallocator, t, first.ptr, nil)
		return
	}
	storage := f.byteOffset(first, -cookie, "")
	count := f.loadRaw(f.byteOffset(storage, cookie-f.module.Layout.Size(f.sizeType()), "").as(f.sizeType()), "")
	f.destroyEach(destructorOf(t), first, f.b.GEP(first.elem, first.ptr, build.InBounds, "delete.end", count), true)
	f.deallocate(e.Deallocator, t, storage.ptr, func() build.Value {
		return f.b.Binary(build.Add, f.b.Binary(build.Mul, f.intPtr(f.layouts.Size(t)), count, ""), f.intPtr(cookie), "")
	})
}

// deallocate calls an operator delete, with the size if it takes one.
func (f *function) deallocate(operator *ast.Func, t types.Type, storage build.Value, size func() build.Value) {
	params := operator.Signature().Params
	args := []operand{{typ: params[0], value: storage}}
	if len(params) > 1 {
		args = append(args, operand{typ: params[1], value: size()})
	}
	f.callAllocator(operator, t, args)
}
