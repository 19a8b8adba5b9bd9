package cirgen

import (
	"golit/compiler/ast"
	"golit/compiler/types"
)

// discard evaluates an expression, which may be nil, for its effects.
func (f *function) discard(e ast.Expr) {
	if e == nil {
		return
	}
	switch inner := ast.Unparen(e).(type) {
	case *ast.Assign:
		f.assign(inner)
	case *ast.Call:
		f.call(inner)
	default:
		if e.Info().Category == ast.RValue {
			f.rvalue(e)
		} else {
			f.place(e)
		}
	}
}

// rvalue returns the value of an expression, or nil if its type is void.
func (f *function) rvalue(e ast.Expr) *value {
	if e.Info().Category != ast.RValue {
		return f.read(f.place(e))
	}
	if isAggregate(e.Type()) {
		return f.wholeValue(e)
	}
	switch e := ast.Unparen(e).(type) {
	case *ast.IntLit:
		return f.constant(f.bitsAttr(int64(e.Value), e.Type()), e.Type())
	case *ast.FloatLit:
		return f.constant(f.floatAttr(e.Value, e.Type()), e.Type())
	case *ast.NullPtr, *ast.Zero:
		return f.constant(f.zero(e.Type()), e.Type())
	case *ast.Ref:
		return f.folded(e)
	case *ast.This:
		return f.this
	case *ast.Opaque:
		return f.opaque[e]
	case *ast.Cast:
		return f.conversion(e)
	case *ast.Unary:
		return f.unary(e)
	case *ast.Binary:
		return f.binary(e)
	case *ast.Assign:
		v, _ := f.assign(e)
		return v
	case *ast.Conditional:
		return f.conditional(e)
	case *ast.Call:
		return f.call(e)
	case *ast.Member:
		return f.load(f.member(e))
	case *ast.Index, *ast.Swizzle:
		return f.read(f.place(e))
	case *ast.InitList:
		return f.scalarList(e)
	case *ast.CompoundLit:
		return f.rvalue(e.Init)
	case *ast.Reinterpret:
		if f.Layouts.Size(e.X.Type().Lane())*int64(e.X.Type().LaneCount()) == f.Layouts.Size(e.Type().Lane())*int64(e.Type().LaneCount()) {
			return f.cast("bitcast", f.rvalue(e.X), f.typ(e.Type()))
		}
	case *ast.ConvertVector:
		return f.convert(f.rvalue(e.X), e.X.Type(), e.Type())
	}
	f.refuse(e.Info().Pos, "this expression")
	return nil
}

// wholeValue returns a record as a value, which is how calls take one.
func (f *function) wholeValue(e ast.Expr) *value {
	if load, ok := ast.Unparen(e).(*ast.Cast); ok && load.Kind == ast.Load {
		e = load.X
	}
	return f.load(f.address(e))
}

func (f *function) folded(e ast.Expr) *value {
	v, ok := f.Eval.Fold(e)
	if !ok {
		f.refuse(e.Info().Pos, "this expression")
	}
	return f.constant(f.attr(v, e.Type(), e.Info().Pos), e.Type())
}

func (f *function) conversion(e *ast.Cast) *value {
	switch e.Kind {
	case ast.Load:
		if ref, ok := ast.Unparen(e.X).(*ast.Ref); ok && ref.NonODRUse {
			return f.folded(e)
		}
		return f.rvalue(e.X)
	case ast.ToVoid:
		f.discard(e.X)
		return nil
	case ast.ArrayDecay:
		return f.pointer(f.decay(f.address(e.X)), e.Type())
	case ast.FunctionDecay:
		return f.address(e.X).ptr
	case ast.NullToPointer:
		if f.Eval.HasSideEffects(e.X) {
			f.discard(e.X)
		}
		return f.constant(f.zero(e.Type()), e.Type())
	case ast.NoOp, ast.BitCast:
		return f.cast("bitcast", f.rvalue(e.X), f.typ(e.Type()))
	case ast.AddrSpaceCast:
		return f.pointer(f.pointee(f.rvalue(e.X), e.X.Type()), e.Type())
	case ast.Splat:
		return f.splat(f.rvalue(e.X), e.Type())
	case ast.BoolToSigned:
		return f.unaryOp("minus", f.convert(f.rvalue(e.X), e.X.Type(), e.Type()), "")
	case ast.IntToPointer, ast.PointerToInt, ast.PointerToBool, ast.IntCast, ast.IntToBool,
		ast.IntToFloat, ast.FloatToInt, ast.FloatToBool, ast.FloatCast:
		return f.convert(f.rvalue(e.X), e.X.Type(), e.Type())
	}
	f.refuse(e.Pos, "this conversion")
	return nil
}

// class names the kind of a scalar, or of a vector's lanes, as cir.cast does.
func class(t types.Type) string {
	switch t = t.Lane().Underlying(); {
	case t.IsBool():
		return "bool"
	case t.IsInteger():
		return "int"
	case t.IsFloat():
		return "float"
	}
	return "ptr"
}

// convert converts between scalar types, or lane by lane.
func (f *function) convert(v *value, from, to types.Type) *value {
	kind := class(from) + "_to_" + class(to)
	switch kind {
	case "int_to_int":
		kind = "integral"
	case "float_to_float":
		kind = "floating"
	}
	return f.cast(kind, v, f.typ(to))
}

// condition evaluates e as a bool. It skips the int that C makes of a comparison.
func (f *function) condition(e ast.Expr) *value {
	if b, ok := ast.Unparen(e).(*ast.Binary); ok && isPredicate(b) {
		return f.predicate(b)
	}
	return f.convert(f.rvalue(e), e.Type(), types.Bool.Type())
}

func (f *function) conditional(e *ast.Conditional) *value {
	if e.Shared != nil {
		f.opaque[e.Shared] = f.rvalue(e.Shared.X)
	}
	if e.Cond.Type().IsVector() {
		cond, then, otherwise := f.vectorCondition(e.Cond), f.rvalue(e.Then), f.rvalue(e.Else)
		return f.emit(then.typ, "cir.vec.ternary(%v, %v, %v) : %v, %v", cond, then, otherwise, cond.typ, then.typ)
	}
	cond := f.condition(e.Cond)
	_, thenConstant := f.Eval.Fold(e.Then)
	_, elseConstant := f.Eval.Fold(e.Else)
	switch {
	case e.Type().IsVoid():
		f.do("cir.if %v %v else %v", cond, f.lexical(func() { f.discard(e.Then) }), f.lexical(func() { f.discard(e.Else) }))
		return nil
	case thenConstant && elseConstant:
		then, otherwise := f.rvalue(e.Then), f.rvalue(e.Else)
		return f.emit(then.typ, "cir.select if %v then %v else %v : (!cir.bool, %v, %v) -> %v", cond, then, otherwise, then.typ, then.typ, then.typ)
	}
	return f.ternary(cond, f.typ(e.Type()), func() *value { return f.rvalue(e.Then) }, func() *value { return f.rvalue(e.Else) })
}

func (f *function) ternary(cond *value, typ string, then, otherwise func() *value) *value {
	arm := func(compute func() *value) *region {
		return f.nest(func() { f.terminate("cir.yield %v : %v", compute(), typ) })
	}
	return f.emit(typ, "cir.ternary(%v, true %v, false %v) : (!cir.bool) -> %v", cond, arm(then), arm(otherwise), typ)
}
