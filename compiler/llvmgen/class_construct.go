package llvmgen

import (
	"slices"

	"golit/compiler/abi"
	"golit/compiler/ast"
	"golit/compiler/layout"
	"golit/compiler/llvm/build"
	"golit/compiler/symbols"
	"golit/compiler/types"
)

// specialBody writes the body of a function that is more, or other, than its statements, and reports whether f is one.
func (f *function) specialBody() bool {
	switch decl := f.decl; {
	case f.sym.Variant == symbols.Stub:
		f.launchStub()
	case decl.Kind == ast.Constructor:
		f.undoneOnThrow(destructorOf(types.Of(decl.Record())) != nil && f.sym.Variant == symbols.Base, f.constructorBody)
	case decl.Kind == ast.Destructor:
		f.destructorBody()
	case decl.Op == "=" && decl.Defaulted:
		f.assignMembers()
	case decl.Record() != nil && decl.Record().Lambda != nil:
		return f.closureBody()
	default:
		return false
	}
	return true
}

// self returns the object that this points to.
func (f *function) self() lvalue { return f.pointee(f.this, symbols.ThisType(f.decl).Elem()) }

// writtenBody writes the braces of a constructor or a destructor, as a scope of their own.
func (f *function) writtenBody() {
	f.findBypassed(f.decl.Body)
	f.stmt(f.decl.Body)
}

// forwardedParams returns the parameters as the arguments of another call.
func (f *function) forwardedParams() (args []operand) {
	for _, param := range f.decl.Params {
		if param.Type.IsReference() {
			args = append(args, operand{typ: param.Type, value: f.loadRaw(f.locals[param], "")})
		} else {
			args = append(args, f.operandAt(f.locals[param], param.Type))
		}
	}
	return args
}

// thisOperand returns a pointer as the first argument of a member function.
func (f *function) thisOperand(method *ast.Func, object build.Value) operand {
	t := symbols.ThisType(method)
	return operand{typ: t, value: f.castSpace(object, f.target.AddrSpace(t.Elem().Space()))}
}

// forwardTo passes a constructor's arguments on to one that builds a base subobject.
func (f *function) forwardTo(constructor *ast.Func, object build.Value) {
	args := append([]operand{f.thisOperand(constructor, object)}, f.forwardedParams()...)
	f.invoke(f.calleeOf(constructor, symbols.Base), args, slot{})
}

func (f *function) constructorBody() {
	inits, virtual := f.decl.Inits, symbols.VirtualBases(f.decl.Record())
	switch delegates := len(inits) == 1 && inits[0].Base == nil && inits[0].Path == nil; {
	case delegates:
		if virtual != nil {
			f.unsupported(f.pos(), "a delegating constructor of a class with virtual bases")
		}
		f.scoped(func() {
			f.aggregate(inits[0].Init, slot{address: f.self().address, owned: true, variant: f.sym.Variant})
		})
	case f.sym.Variant == symbols.Whole && !f.sig.Variadic && virtual == nil:
		f.forwardTo(f.decl, f.this)
		return
	default:
		for _, init := range inits {
			if slices.Contains(virtual, init.Base) && f.sym.Variant == symbols.Whole {
				f.initBase(init)
			}
		}
		for ; len(inits) > 0 && inits[0].Base != nil; inits = inits[1:] {
			if !slices.Contains(virtual, inits[0].Base) {
				f.initBase(inits[0])
			}
		}
		f.setVTablePointers()
		f.initMembers(inits)
	}
	f.writtenBody()
}

// directBase returns the address of a direct base of the object that this points to.
func (f *function) directBase(base *types.Record) address {
	return f.byteOffset(f.self().address, f.layouts.BaseOffset(f.decl.Record(), base), "").as(f.recordOf(base).typ)
}

func (f *function) initBase(init ast.MemberInit) {
	class := f.decl.Record()
	if inherited := f.decl.Inherits; inherited != nil && inherited.Record() == init.Base {
		if f.sig.Variadic || symbols.VirtualBases(class) != nil {
			f.unsupported(f.decl.Pos, "inheriting this kind of constructor")
		}
		f.forwardTo(inherited, f.directBase(init.Base).ptr)
		return
	}
	overlaps := f.layouts.BaseOffset(class, init.Base)+f.layouts.Record(init.Base).Size > f.layouts.Record(class).BaseSize
	dest := slot{address: f.directBase(init.Base), owned: true, overlaps: overlaps, variant: symbols.Base}
	f.scoped(func() { f.aggregate(init.Init, dest) })
}

// construct runs a constructor on the object in a slot, or on each element of the array there.
func (f *function) construct(e *ast.Construct, dest slot) {
	t, constructor := e.Type(), e.Constructor
	if e.ZeroFirst && !dest.zeroed {
		f.zeroBeforeConstruction(t, dest)
	}
	switch {
	case constructor.Trivial && len(e.Args) == 0:
	case e.Elidable:
		f.aggregate(elided(e.Args[0]), dest)
	case t.IsArray():
		first, count := f.flatten(dest.address, t)
		f.undoneOnThrow(destructorOf(t) != nil, func() { f.constructEach(e, first, f.intPtr(count), false) })
	case constructor.Trivial || constructor.Defaulted && constructor.Record().Tag == types.Union && len(e.Args) == 1:
		if f.lang.IsOpenCL() {
			f.thisOperand(constructor, dest.ptr) // clang casts this before it sees that there is no call
		}
		f.copyAggregate(dest, f.lvalue(e.Args[0]), t)
	default:
		if f.lang.IsOpenCL() {
			dest.ptr = f.thisOperand(constructor, dest.ptr).value // a conversion of the language's, which precedes the arguments
		}
		args := f.arguments(constructor.Signature(), e.Args, false)
		args = slices.Insert(args, 0, f.thisOperand(constructor, dest.ptr))
		f.invoke(f.calleeOf(constructor, dest.variant), args, slot{})
	}
}

// elided returns the rvalue whose temporary an elidable constructor would copy.
func elided(arg ast.Expr) ast.Expr {
	if temporary, ok := ast.Bare(arg).(*ast.Materialize); ok {
		return temporary.X
	}
	return arg
}

func (f *function) zeroBeforeConstruction(t types.Type, dest slot) {
	if dest.variant == symbols.Base && f.isZeroBits(t) && !f.isEmptyClass(t) {
		dest.ptr = f.b.GEP(build.I8, dest.ptr, build.InBounds, "", f.intPtr(0))
		f.memset(dest.address, 0, f.intPtr(f.layouts.Record(types.As[*types.Record](t)).BaseSize), false)
	} else {
		f.zeroObject(f.objectAt(dest.address, t), false)
	}
}

// flatten returns the first innermost element of an array of type t, and how many there are.
func (f *function) flatten(array address, t types.Type) (first address, count int64) {
	zero := build.Null(build.I32)
	indices, count := []build.Value{zero}, 1
	for each := t; each.IsArray(); each = each.Elem() {
		indices, count = append(indices, zero), count*types.As[*types.Array](each).Len
	}
	pointer := f.b.GEP(f.memoryType(t), array.ptr, build.InBounds, "array.begin", indices...)
	return address{pointer, f.memoryType(t.Innermost()), array.align}, count
}

// constructEach runs a constructor on count objects in a row, each of which may have to be cleared first.
func (f *function) constructEach(e *ast.Construct, first address, count build.Value, clear bool) {
	if build.IsNull(count) {
		return
	}
	loop, done := build.NewBlock("arrayctor.loop"), build.NewBlock("arrayctor.cont")
	check, some := f.b.Block, build.NewBlock("new.ctorloop")
	if !build.IsConstant(count) {
		f.b.CondBr(f.b.Compare("eq", count, build.Null(count.Type()), "isempty"), some, some)
		f.startBlock(some)
	}
	end := f.b.GEP(first.elem, first.ptr, build.InBounds, "arrayctor.end", count)
	before := f.b.Block
	f.startBlock(loop)
	current := f.b.Phi(first.ptr.Type(), "arrayctor.cur")
	current.Add(first.ptr, before)
	one := *e
	one.Typ, one.ZeroFirst = e.Type().Innermost(), clear
	f.scoped(func() {
		f.construct(&one, slot{address: address{current, first.elem, layout.AlignAt(first.align, f.layouts.Size(one.Typ))}})
	})
	next := f.b.GEP(first.elem, current, build.InBounds, "arrayctor.next", f.intPtr(1))
	current.Add(next, f.b.Block)
	f.b.CondBr(f.b.Compare("eq", next, end, "arrayctor.done"), done, loop)
	if some.Parent != nil {
		f.fn.Retarget(check, some, done)
	}
	f.startBlock(done)
}

// returnOperand returns an evaluated result, which is in place already if it is an aggregate.
func (f *function) returnOperand(result operand) {
	if t := f.sig.Result.Type; !t.IsVoid() && !abi.IsAggregate(t) {
		f.storeResult(result.value)
	}
	f.jump(f.exit)
}
