package cirgen

import (
	"cmp"

	"golit/compiler/ast"
	"golit/compiler/builtin"
	"golit/compiler/symbols"
	"golit/compiler/types"
)

// call returns the result of a call, which is a pointer for a reference, and nil for void.
func (f *function) call(e *ast.Call) *value {
	if e.Launch == nil {
		return f.plainCall(e)
	}
	// The configuration call returns non-zero when it fails.
	f.scope(func() {
		f.do("cir.if %v %v else %v", f.condition(e.Launch), &region{}, f.lexical(func() { f.plainCall(e) }))
	})
	return nil
}

func (f *function) plainCall(e *ast.Call) *value {
	callee, sig := e.Callee(), types.As[*types.Func](e.Func.Type().Elem())
	switch {
	case callee == nil:
		target := f.rvalue(e.Func)
		args := f.arguments(sig, e.Args)
		return f.callOp(target, args, target.typ+when(len(args) > 0, ", "), sig.Result, false, "")
	case callee.Builtin != nil && callee.Builtin.Flags&builtin.Library == 0:
		f.refuse(e.Pos, "the builtin '"+callee.Name+"'")
	case callee.Virtual || callee.Kind == ast.Destructor:
		f.refuse(e.Pos, "a call of a virtual function or a destructor")
	}
	var args []*value
	if callee.HasThis() {
		object := f.object(e.This)
		if callee.Trivial {
			f.copy(f.address(e.Args[0]), object)
			return f.pointer(object, callee.Signature().Result)
		}
		args = append(args, f.pointer(object, symbols.ThisType(callee)))
	}
	return f.callFunc(f.Func(callee, symbols.Whole), append(args, f.arguments(callee.Signature(), e.Args)...))
}

// object returns what a member function is called on.
func (f *function) object(e ast.Expr) address {
	if e.Type().IsPointer() {
		return f.pointee(f.rvalue(e), e.Type())
	}
	return f.address(e)
}

func (f *function) arguments(sig *types.Func, args []ast.Expr) (values []*value) {
	for i, arg := range args {
		switch r := types.As[*types.Record](arg.Type()); {
		case i < len(sig.Params) && sig.Params[i].IsReference():
			values = append(values, f.pointer(f.address(arg), sig.Params[i]))
		case r != nil && r.NonTrivialCalls:
			f.refuse(arg.Info().Pos, "passing a class that cannot be copied as bytes")
		default:
			values = append(values, f.rvalue(arg))
		}
	}
	return values
}

func (f *function) callFunc(sym *symbols.Func, args []*value) *value {
	decl := sym.Decl
	effect := cmp.Or(when(decl.Attrs.Has("const"), " side_effect(const)"), when(decl.Attrs.Has("pure"), " side_effect(pure)"))
	return f.callOp(symbol(f.declare(sym)), args, "", decl.Signature().Result, decl.ExternC, effect)
}

// callOp calls a symbol, or a value whose type, with its comma, is calleeType.
func (f *function) callOp(callee any, args []*value, calleeType string, result types.Type, externC bool, effect string) *value {
	const format = "cir.call %v(%v)%v : (%v) -> %v"
	if result.IsVoid() {
		f.do(format, callee, args, effect, calleeType+typesOf(args), "()")
		return nil
	}
	return f.emit(f.typ(result), format, callee, args, effect, calleeType+typesOf(args), f.resultType(result, externC))
}
