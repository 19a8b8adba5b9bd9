package llvmgen

import (
	"slices"

	"golit/compiler/ast"
	"golit/compiler/llvm/build"
	"golit/compiler/symbols"
	"golit/compiler/types"
)

// destructorOf returns the destructor that objects of type t, or its elements, need; or nil.
func destructorOf(t types.Type) *ast.Func {
	if r := types.As[*types.Record](t.Innermost()); r != nil {
		if d := ast.ClassOf(r).Destructor; d != nil && !d.Trivial {
			return d
		}
	}
	return nil
}

func (f *function) callDestructor(destructor *ast.Func, variant symbols.Variant, object build.Value) {
	to := f.calleeOf(destructor, variant)
	args := []operand{f.thisOperand(destructor, object)}
	if f.symbols.Func(destructor, variant).TakesVTT() {
		space := f.target.AddrSpace(to.typ.Params[0].Elem().Space())
		args = append(args, operand{value: build.InSpace(f.vttOf(destructor.Record()), space)})
	}
	f.invoke(to, args, slot{})
}

// destroy ends the life of an object, or of the elements of an array, of a type that has a destructorOf.
func (f *function) destroy(object address, t types.Type) {
	if !t.IsArray() {
		f.callDestructor(destructorOf(t), symbols.Whole, object.ptr)
		return
	}
	if first, count := f.flatten(object, t); count > 0 {
		f.destroyEach(destructorOf(t), first, f.b.GEP(first.elem, first.ptr, build.InBounds, "", f.intPtr(count)), false)
	}
}

// destroyEach destroys the objects from first up to end, last one first.
func (f *function) destroyEach(destructor *ast.Func, first address, end build.Value, mayBeEmpty bool) {
	body, done := build.NewBlock("arraydestroy.body"), build.NewBlock("arraydestroy.done")
	if mayBeEmpty {
		f.b.CondBr(f.b.Compare("eq", first.ptr, end, "arraydestroy.isempty"), done, body)
	}
	before := f.b.Block
	f.startBlock(body)
	past := f.b.Phi(end.Type(), "arraydestroy.elementPast")
	past.Add(end, before)
	element := f.b.GEP(first.elem, past, build.InBounds, "arraydestroy.element", f.intPtr(-1))
	f.callDestructor(destructor, symbols.Whole, element)
	f.b.CondBr(f.b.Compare("eq", element, first.ptr, "arraydestroy.done"), done, body)
	past.Add(element, f.b.Block)
	f.startBlock(done)
}

// destroyLocal has v destroyed at the end of its scope, unless it has become the function's result.
func (f *function) destroyLocal(v *ast.Var, home address) {
	returned, mayReturn := f.returned[v]
	f.pushCleanup(func() {
		if !mayReturn {
			f.destroy(home, v.Type)
			return
		}
		unused, skip := build.NewBlock("nrvo.unused"), build.NewBlock("nrvo.skipdtor")
		f.b.CondBr(f.loadRaw(returned, "nrvo.val"), skip, unused)
		f.startBlock(unused)
		f.destroy(home, v.Type)
		f.startBlock(skip)
	})
}

func (f *function) destructorBody() {
	if f.decl.Implicit && f.lang.CPlusPlus < 2011 {
		f.unsupported(f.decl.Pos, "code for an implicit destructor before C++11")
	}
	class := f.decl.Record()
	switch variant := f.sym.Variant; {
	case variant != symbols.Base && f.isAbstract(class):
		f.b.Intrinsic("trap", build.Void).Attrs.Func = build.ParseAttrs("noreturn nounwind")
		f.b.Unreachable()
		f.b.Block = nil
	case variant == symbols.Deleting:
		f.callDestructor(f.decl, symbols.Whole, f.this)
		f.deallocate(f.decl.Deallocator, types.Of(class), f.this, func() build.Value { return f.intPtr(f.layouts.Record(class).Size) })
	case variant == symbols.Whole:
		f.scoped(func() {
			f.destroyBases(class, true)
			f.callDestructor(f.decl, symbols.Base, f.this)
		})
	default:
		f.scoped(func() {
			f.destroySubobjects(class)
			if !isFinal(class) && !doesNothingItself(f.decl) {
				f.setVTablePointers()
			}
			f.writtenBody()
		})
	}
}

// destroySubobjects has the bases and the fields destroyed when the destructor's body is left.
func (f *function) destroySubobjects(class *types.Record) {
	if class.Tag == types.Union {
		return
	}
	f.destroyBases(class, false)
	for _, field := range class.Fields {
		if destructorOf(field.Type) != nil && !isAnonymousUnion(field) {
			f.pushCleanup(func() { f.destroy(f.field(f.self(), field).address, field.Type) })
		}
	}
}

// destroyBases has the virtual bases, or the others, destroyed when the current scope ends.
func (f *function) destroyBases(class *types.Record, virtual bool) {
	for _, base := range class.Bases {
		if destructor := destructorOf(types.Of(base.Record)); destructor != nil && base.Virtual == virtual {
			f.pushCleanup(func() { f.callDestructor(destructor, symbols.Base, f.directBase(base.Record).ptr) })
		}
	}
}

func isAnonymousUnion(field *types.Field) bool {
	r := types.As[*types.Record](field.Type)
	return r != nil && r.Anonymous && r.Tag == types.Union
}

// doesNothingItself reports whether no code runs in a destructor before those of its bases, so that none can make a virtual call.
func doesNothingItself(destructor *ast.Func) bool {
	return destructor.Body != nil && len(destructor.Body.List) == 0 &&
		!slices.ContainsFunc(destructor.Record().Fields, func(field *types.Field) bool { return !destroysQuietly(field.Type) })
}

func destroysQuietly(t types.Type) bool {
	destructor := destructorOf(t)
	return destructor == nil || doesNothingItself(destructor) &&
		!slices.ContainsFunc(destructor.Record().Bases, func(base types.Base) bool { return !destroysQuietly(types.Of(base.Record)) })
}
