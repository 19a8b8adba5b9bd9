package llvmgen

import (
	"slices"

	"golit/compiler/ast"
	"golit/compiler/layout"
	"golit/compiler/llvm/build"
	"golit/compiler/symbols"
	"golit/compiler/types"
)

// lambda builds a closure object.
func (f *function) lambda(e *ast.Lambda, dest slot) {
	object := f.objectAt(dest.address, e.Type())
	for i, field := range types.As[*types.Record](e.Type()).Fields {
		to := f.fieldToInitialize(object, field)
		if load, ok := e.Inits[i].(*ast.Cast); ok && field.Type.IsArray() {
			f.copyElements(to, f.lvalue(load.X))
		} else {
			f.initialize(e.Inits[i], to)
		}
	}
}

// copyElements copies an array that is captured by value, in a loop.
func (f *function) copyElements(to, from lvalue) {
	t, zero := to.typ.Elem(), f.intPtr(0)
	first := f.b.GEP(to.elem, to.ptr, build.InBounds, "arrayinit.begin", zero, zero)
	before, body, end := f.b.Block, build.NewBlock("arrayinit.body"), build.NewBlock("arrayinit.end")
	f.startBlock(body)
	i := f.b.Phi(zero.Type(), "arrayinit.index")
	i.Add(zero, before)
	element := func(array lvalue, pointer build.Value) lvalue {
		return f.objectAt(address{pointer, f.memoryType(t), layout.AlignAt(array.align, f.layouts.Size(t))}, t)
	}
	target := element(to, f.b.GEP(f.memoryType(t), first, build.InBounds, "", i))
	switch source := element(from, f.b.GEP(from.elem, from.ptr, build.InBounds|build.NUW, "arrayidx", zero, i)); {
	case t.IsArray():
		f.copyElements(target, source)
	default:
		f.copyOperand(f.operandAt(source.address, t), target.address)
	}
	next := f.b.BinaryWith(build.Add, build.NUW, i, f.intPtr(1), "arrayinit.next")
	i.Add(next, f.b.Block)
	f.b.CondBr(f.b.Compare("eq", next, f.intPtr(types.As[*types.Array](to.typ).Len), "arrayinit.done"), end, body)
	f.startBlock(end)
}

// closureBody starts a member of a closure type, and reports whether that is all of it.
// The call operator fetches the captured this; the static function that a lambda converts to only calls that operator.
func (f *function) closureBody() (complete bool) {
	class := f.decl.Record()
	if f.decl.HasThis() {
		if field := class.CapturedThis; field != nil {
			if held := f.field(f.self(), field); field.Type.IsPointer() {
				f.outerThis.value = f.load(held)
			} else {
				f.outerThis.place = f.pointee(held.ptr, field.Type)
			}
		}
		return false
	}
	methods := ast.ClassOf(class).Methods
	at := slices.IndexFunc(methods, func(m *ast.Func) bool { return m.Op == "()" })
	if at < 0 {
		return false // the body of a generic lambda's function says that it is not implemented
	}
	operator := methods[at]
	this := f.thisOperand(operator, f.temp(types.Of(class), "unused.capture").ptr)
	args := slices.Insert(f.forwardedParams(), 0, this)
	f.returnOperand(f.invoke(f.calleeOf(operator, symbols.Whole), args, slot{address: f.aggregateResult()}))
	return true
}

// aggregateResult returns the place of the result if that is an aggregate, and otherwise no address.
func (f *function) aggregateResult() address {
	if f.sig.Result.Type.IsRecord() {
		return f.result
	}
	return address{}
}

// isOuterThis reports whether e names what closureBody has fetched.
func (f *function) isOuterThis(e *ast.Member) bool {
	_, ofThis := e.X.(*ast.This)
	return ofThis && e.Field == e.Field.Record().CapturedThis
}
