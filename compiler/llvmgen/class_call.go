package llvmgen

import (
	"slices"

	"github.com/llir/llvm/ir"

	"golit/compiler/ast"
	"golit/compiler/lang"
	"golit/compiler/layout"
	"golit/compiler/llvm/build"
	"golit/compiler/symbols"
	"golit/compiler/types"
)

// memberCall calls a member function. The right side of an assignment is evaluated before its object.
func (f *function) memberCall(e *ast.Call, dest slot) operand {
	method := e.Callee()
	if method.Kind == ast.Method && (method.Trivial || method.Op == "=" && method.Defaulted && method.Record().Tag == types.Union) {
		return f.assignBytes(e)
	}
	var args []operand
	early := isAssignmentOperator(e)
	if early {
		args = f.arguments(method.Signature(), e.Args, true)
	}
	object := f.calledOn(e)
	if method.Trivial {
		return operand{}
	}
	to := f.methodCallee(method, symbols.Whole, object, method.Virtual && !e.Qualified && !f.knowsOverrider(method, e.This))
	if !early {
		args = f.arguments(to.typ, e.Args, false)
	}
	return f.invoke(to, slices.Insert(args, 0, f.thisOperand(method, object.ptr)), dest)
}

func (f *function) calledOn(e *ast.Call) lvalue {
	if e.This.Type().IsPointer() {
		return f.dereference(e.This)
	}
	return f.lvalue(e.This)
}

// assignBytes stands for the call of a trivial assignment operator.
func (f *function) assignBytes(e *ast.Call) operand {
	var from, to lvalue
	if e.Operator {
		from, to = f.lvalue(e.Args[0]), f.calledOn(e)
	} else {
		to, from = f.calledOn(e), f.lvalue(e.Args[0])
	}
	f.copyAggregate(slot{address: to.address, volatile: hasVolatileField(to.typ), overlaps: true}, from, e.Type())
	return operand{typ: e.Callee().Signature().Result, value: to.ptr}
}

// methodCallee returns a member function itself, or what the vtable of an object has in its place.
func (f *function) methodCallee(method *ast.Func, variant symbols.Variant, object lvalue, virtual bool) callee {
	if !virtual {
		return f.calleeOf(method, variant)
	}
	return callee{typ: method.Signature(), decl: method, this: symbols.ThisType(method), lookUp: func() build.Value {
		table := f.loadVTablePointer(object.as(f.slotType()))
		at := f.b.GEP(f.slotType(), table, build.InBounds, "vfn", build.Int(build.I64, int64(f.symbols.SlotIndex(method.Record(), f.symbols.Func(method, variant)))))
		return f.b.Load(f.slotType(), at, int(f.pointerAlign()), "")
	}}
}

// knowsOverrider reports whether a virtual call on an object, or through a pointer, is sure to reach method itself.
func (f *function) knowsOverrider(method *ast.Func, object ast.Expr) bool {
	if method.Attrs.Has("final") {
		return !method.Pure
	}
	object = ast.Bare(object)
	t, exact := object.Type(), false
	switch e := object.(type) {
	case *ast.Ref:
		exact = e.Decl.Common().Type.IsRecord()
	case *ast.Member:
		exact = e.Field.Type.IsRecord()
	case *ast.Materialize:
		exact = true
	}
	if !t.IsRecord() {
		t = t.Elem()
	}
	class := types.As[*types.Record](t)
	return (exact || isFinal(class)) && !method.Pure &&
		slices.Contains(f.symbols.Slots(class), symbols.Slot{Func: f.symbols.Func(method, symbols.Whole)})
}

func (g *generator) isAbstract(r *types.Record) bool {
	return r.Dynamic && slices.ContainsFunc(g.symbols.Slots(r), func(slot symbols.Slot) bool { return slot.Func.Decl.Pure })
}

// setVTablePointers makes the object that a constructor or a destructor works on one of its own class.
func (f *function) setVTablePointers() {
	class := f.decl.Record()
	if !class.Dynamic {
		return
	}
	for i, table := range f.symbols.VTables(class) {
		var pointer build.Value
		if f.vtt != nil {
			pointer = f.b.Load(f.slotType(), f.vtt, int(f.pointerAlign()), "")
		} else {
			pointer = f.vtablePointer(class, i)
		}
		f.tagVTablePointer(f.storeRaw(pointer, f.byteOffset(f.self().address, table.Offset, "add.ptr")))
	}
}

func (f *function) loadVTablePointer(object address) build.Value {
	table := f.loadRaw(object, "vtable")
	f.tagVTablePointer(table)
	return table
}

func (g *generator) tagVTablePointer(access ir.Instruction) {
	if g.hasTBAA() {
		node := g.scalarNode("vtable pointer", g.charNode().Fields[1].(*build.Node))
		g.module.Attach(access, "tbaa", g.module.Node(node, node, int64(0)))
	}
}

// derivedClass returns the more derived of the two classes in a cast between a class and a base.
func derivedClass(e *ast.Cast) *types.Record {
	t := e.X.Type()
	if e.Kind == ast.BaseToDerived {
		t = e.Type()
	}
	if t.IsPointer() {
		t = t.Elem()
	}
	return types.As[*types.Record](t)
}

// passesVirtualBase reports whether only the object's vtable knows how far such a cast moves.
func passesVirtualBase(e *ast.Cast) bool {
	class := derivedClass(e)
	return !isFinal(class) && len(e.Path) > 0 && slices.Contains(symbols.VirtualBases(class), e.Path[0])
}

// baseObject moves an object's address as a DerivedToBase or BaseToDerived cast does, with no check for null.
func (f *function) baseObject(object lvalue, e *ast.Cast) lvalue {
	class := derivedClass(e)
	f.symbols.CheckBases(class)
	switch shift := f.layouts.BaseOffset(class, e.Path...); {
	case e.Kind == ast.BaseToDerived:
		object.address = f.byteOffset(object.address, -shift, "sub.ptr")
		object.align = f.layouts.Record(class).Align
	case passesVirtualBase(e):
		at := f.b.GEP(build.I8, f.loadVTablePointer(object.as(f.pointerType(lang.Default))), 0, "vbase.offset.ptr", build.Int(build.I64, f.virtualBaseSlot(class, e.Path[0])))
		var offset build.Value = f.b.Load(f.sizeType(), at, int(f.pointerAlign()), "vbase.offset")
		within := f.layouts.BaseOffset(e.Path[0], e.Path[1:]...)
		if within != 0 {
			offset = f.b.Binary(build.Add, offset, f.intPtr(within), "")
		}
		object.ptr = f.b.GEP(build.I8, object.ptr, build.InBounds, "add.ptr", offset)
		object.align = layout.AlignAt(min(object.align, f.layouts.Record(e.Path[0]).BaseAlign), within)
	default:
		object.address = f.byteOffset(object.address, shift, "add.ptr")
	}
	return object
}

// basePointer evaluates such a cast of a pointer. A null pointer stays null.
func (f *function) basePointer(e *ast.Cast) build.Value {
	object := f.dereference(e.X)
	if _, isThis := ast.Unparen(e.X).(*ast.This); isThis || !passesVirtualBase(e) && f.layouts.BaseOffset(derivedClass(e), e.Path...) == 0 {
		return f.baseObject(object, e).ptr
	}
	null, end := build.Null(object.ptr.Type()), build.NewBlock("cast.end")
	skipped, moved, otherwise, name := f.b.Block, build.NewBlock("cast.notnull"), end, "cast.result"
	if e.Kind == ast.BaseToDerived {
		skipped, name = build.NewBlock("cast.null"), ""
		otherwise = skipped
	}
	f.b.CondBr(f.b.Compare("eq", object.ptr, null, ""), otherwise, moved)
	f.startBlock(moved)
	pointer := f.baseObject(object, e).ptr
	if otherwise != end {
		f.b.Br(end)
		f.startBlock(otherwise)
	}
	f.startBlock(end)
	result := f.b.Phi(pointer.Type(), name)
	result.Add(pointer, moved)
	result.Add(null, skipped)
	return result
}
