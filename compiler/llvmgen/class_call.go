package llvmgen

import (
	"slices"

	"github.com/llir/llvm/ir"

	"golit/compiler/ast"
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
		table := f.loadRaw(object.as(f.slotType()), "vtable")
		f.tagVTablePointer(table)
		at := f.b.GEP(f.slotType(), table, build.InBounds, "vfn", build.Int(build.I64, int64(f.symbols.Slot(f.symbols.Func(method, variant)))))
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
		slices.Contains(f.symbols.VirtualFuncs(class), f.symbols.Func(method, symbols.Whole))
}

func (g *generator) isAbstract(r *types.Record) bool {
	return r.Dynamic && slices.ContainsFunc(g.symbols.VirtualFuncs(r), func(sym *symbols.Func) bool { return sym.Decl.Pure })
}

// setVTablePointer makes the object that a constructor or a destructor works on one of its own class.
func (f *function) setVTablePointer() {
	if class := f.decl.Record(); class.Dynamic {
		f.tagVTablePointer(f.storeRaw(f.vtablePointer(class), f.self().address))
	}
}

func (g *generator) tagVTablePointer(access ir.Instruction) {
	if g.hasTBAA() {
		node := g.scalarNode("vtable pointer", g.charNode().Fields[1].(*build.Node))
		g.module.Attach(access, "tbaa", g.module.Node(node, node, int64(0)))
	}
}

// baseShift returns how many bytes a cast between a class and a base moves an address.
func (g *generator) baseShift(e *ast.Cast) int64 {
	derived, sign := e.X.Type(), int64(1)
	if e.Kind == ast.BaseToDerived {
		derived, sign = e.Type(), -1
	}
	if derived.IsPointer() {
		derived = derived.Elem()
	}
	class := types.As[*types.Record](derived)
	g.recordOf(class) // refuses virtual bases
	return sign * g.layouts.BaseOffset(class, e.Path...)
}

// baseObject moves an object's address as a DerivedToBase or BaseToDerived cast does, with no check for null.
func (f *function) baseObject(object lvalue, e *ast.Cast) lvalue {
	if e.Kind == ast.DerivedToBase {
		object.address = f.byteOffset(object.address, f.baseShift(e), "add.ptr")
		return object
	}
	object.address = f.byteOffset(object.address, f.baseShift(e), "sub.ptr")
	if object.align = f.alignOf(e.Type()); e.Type().IsPointer() {
		object.align = f.alignOf(e.Type().Elem())
	}
	return object
}

// basePointer evaluates such a cast of a pointer. A null pointer stays null.
func (f *function) basePointer(e *ast.Cast) build.Value {
	object := f.dereference(e.X)
	if _, isThis := ast.Unparen(e.X).(*ast.This); isThis || f.baseShift(e) == 0 {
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
