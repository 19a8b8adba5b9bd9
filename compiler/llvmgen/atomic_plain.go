package llvmgen

import (
	"strings"

	"golit/compiler/ast"
	"golit/compiler/lang"
	"golit/compiler/llvm/build"
)

// syncBuiltin writes one of GCC's older atomic builtins, which are all sequential.
func (f *function) syncBuiltin(e *ast.Call, name string) build.Value {
	if name == "synchronize" {
		f.b.Fence(sequential, "")
		return nil
	}
	object := f.dereference(e.Args[0])
	size := f.layouts.Size(object.typ)
	var values []build.Value
	for _, arg := range e.Args[1:] {
		values = append(values, f.b.Reinterpret(f.toStored(f.scalar(arg), object.typ), build.IntType(int(size)*8), ""))
	}
	var old build.Value
	switch name {
	case "bool_compare_and_swap", "val_compare_and_swap":
		pair := f.b.CmpXchg(object.ptr, values[0], values[1], int(size), sequential, sequential, "")
		if name[0] == 'b' {
			return f.b.ExtractValue(pair, 1, "")
		}
		old = f.b.ExtractValue(pair, 0, "")
	case "lock_test_and_set":
		old = f.b.AtomicRMW("xchg", object.ptr, values[0], int(size), sequential, "")
	default:
		old = f.b.AtomicRMW(strings.TrimPrefix(name, "fetch_and_"), object.ptr, values[0], int(size), sequential, "")
	}
	return f.b.Reinterpret(f.fromStored(old, object.typ), f.valueType(object.typ), "")
}

// checkPlainAtomic stops at an _Atomic object that one instruction cannot access.
func (f *function) checkPlainAtomic(object lvalue) {
	size := f.layouts.Size(object.typ)
	if size != f.layouts.Size(object.typ.Elem()) || size > int64(min(object.align, f.target.MaxAtomicInline)) {
		f.unsupported(f.pos(), "an _Atomic object that is not free of locks")
	}
}

func (f *function) loadAtomic(from lvalue) build.Value {
	f.checkPlainAtomic(from)
	x := f.loadWhole(from, "atomic-load")
	x.Atomic, x.Ordering = true, sequential
	f.tagAccess(x, from.aliasing)
	return f.fromStored(x, from.typ.Elem())
}

func (f *function) storeAtomic(x build.Value, to lvalue) {
	f.checkPlainAtomic(to)
	store := f.storeWhole(f.toStored(x, to.typ.Elem()), to)
	store.Atomic, store.Ordering = true, sequential
	f.tagAccess(store, to.aliasing)
}

// modifyAtomic applies an operator to an _Atomic number, and returns the old and the new value.
func (f *function) modifyAtomic(e ast.Expr, op lang.Op, object lvalue, x build.Value) (old build.Value, redo func() build.Value) {
	t := object.typ.Elem()
	if f.checkPlainAtomic(object); t.IsBool() || !t.IsInteger() && !t.IsFloat() || len(op) > 1 || !strings.Contains("+-&|^", string(op)) {
		f.unsupported(e.Info().Pos, "this operator on an _Atomic object")
	}
	name := rmwOperation(operationOf(op).name, t)
	rmw := f.b.AtomicRMW(name, object.ptr, x, object.align, sequential, "")
	if _, isStep := e.(*ast.Unary); !isStep || t.IsFloat() {
		f.markAtomic(rmw)
	}
	return rmw, func() build.Value { return f.redo(name, rmw, x) }
}

func (f *function) stepAtomic(e *ast.Unary, object lvalue) build.Value {
	var one build.Value
	switch t := f.valueType(object.typ); {
	case build.IsFloat(t):
		one = build.Float(t, 1)
	case build.IsInt(t):
		one = build.Int(t, 1)
	}
	old, redo := f.modifyAtomic(e, e.Op[:1], object, one)
	if e.Postfix {
		return old
	}
	return redo()
}

func (f *function) updateAtomic(e *ast.Assign, object lvalue, y build.Value) build.Value {
	t := object.typ.Elem()
	if !t.IsInteger() || !e.Y.Type().IsInteger() {
		f.unsupported(e.Pos, "this operator on an _Atomic object")
	}
	_, redo := f.modifyAtomic(e, e.Op, object, f.convert(y, e.Y.Type(), t))
	return redo()
}
