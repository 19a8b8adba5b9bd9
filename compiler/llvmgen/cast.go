package llvmgen

import (
	"golit/compiler/abi"
	"golit/compiler/ast"
	"golit/compiler/consteval"
	"golit/compiler/llvm/build"
	"golit/compiler/types"
)

// cast returns the value of a conversion to a scalar, a vector or void.
func (f *function) cast(e *ast.Cast) build.Value {
	from, to := e.X.Type(), e.Type()
	if e.Explicit {
		f.evaluateLengths(e.Pos, to)
	}
	switch e.Kind {
	case ast.NoOp, ast.Load, ast.ToAtomic, ast.FromAtomic:
		if e.Kind == ast.Load && from.Basic() == types.NullPtr {
			f.discard(e.X)
			return f.zeroValue(from)
		}
		if e.Category != ast.RValue && from.Quals().Volatile != to.Quals().Volatile {
			return f.load(f.lvalue(e))
		}
		return f.scalar(e.X)
	case ast.ToVoid:
		f.discard(e.X)
		return nil
	case ast.IntCast, ast.IntToFloat, ast.FloatToInt, ast.FloatCast, ast.IntToBool, ast.FloatToBool, ast.PointerToBool:
		if types.Is[*types.Complex](from) {
			break
		}
		return f.convert(f.scalar(e.X), from, to)
	case ast.BoolToSigned:
		return f.b.IntCast(f.scalar(e.X), f.valueType(to), true, "conv")
	case ast.Splat:
		return f.b.Splat(types.As[*types.Vector](to).Len, f.scalar(e.X), "splat")
	case ast.IntToSampler:
		bits, _ := f.eval.Int(e.X)
		return f.callRuntime("__translate_sampler_initializer", f.valueType(to), build.Int(f.valueType(from), bits))
	case ast.ZeroToOpaque:
		return build.Null(f.valueType(to))
	default:
		switch {
		case e.Category == ast.RValue:
			return f.pointerCast(e)
		case e.Kind == ast.AddrSpaceCast:
			return f.scalar(e.X) // the object is read where it is
		}
		return f.load(f.lvalue(e))
	}
	f.unsupported(e.Pos, "complex numbers")
	return nil
}

// pointerCast is cast for the conversions that involve a pointer, or only change the meaning of bits.
func (f *function) pointerCast(e *ast.Cast) build.Value {
	from, to := e.X.Type(), e.Type()
	switch e.Kind {
	case ast.ArrayDecay:
		return f.decay(e.X).ptr
	case ast.FunctionDecay:
		return f.lvalue(e.X).ptr
	case ast.BitCast:
		return f.b.Reinterpret(f.scalar(e.X), f.valueType(to), "")
	case ast.NullToPointer:
		if from.Basic() == types.NullPtr {
			f.scalar(e.X)
		}
		return f.zeroValue(to)
	case ast.AddrSpaceCast:
		value, _ := f.eval.Fold(e.X)
		if at, ok := value.(consteval.Address); ok && at.Null {
			return f.nullPointer(to)
		}
		return f.castSpace(f.scalar(e.X), spaceOfType(f.valueType(to)))
	case ast.IntToPointer:
		x, t := f.scalar(e.X), f.valueType(to)
		x = f.b.IntCast(x, f.module.Layout.IntPtr(spaceOfType(t)), from.IsSigned(), "conv")
		return f.b.Cast(build.IntToPtr, x, t, "")
	case ast.PointerToInt:
		return f.b.Cast(build.PtrToInt, f.scalar(e.X), f.valueType(to), "")
	case ast.DerivedToBase, ast.BaseToDerived:
		return f.basePointer(e)
	}
	f.unsupported(e.Pos, "this conversion")
	return nil
}

// isStorageHalf reports whether t is __fp16 where that has no arithmetic of its own.
func (g *generator) isStorageHalf(t types.Type) bool {
	return t.Basic() == types.Half && !g.lang.NativeHalf
}

// convert converts between arithmetic types, lane by lane for vectors.
func (f *function) convert(x build.Value, from, to types.Type) build.Value {
	t := f.valueType(to)
	switch fromFloat, toFloat := build.IsFloat(x.Type()), build.IsFloat(t); {
	case to.IsBool():
		return f.truth(x, from)
	case build.Same(x.Type(), t):
		return x
	case build.IsVector(t) && !build.IsVector(x.Type()):
		return f.b.Splat(build.Len(t), x, "splat")
	case fromFloat && f.isStorageHalf(to):
		return f.b.FloatCast(x, t, "")
	case fromFloat && toFloat:
		if build.Bits(t) == build.Bits(x.Type()) {
			f.unsupported(f.pos(), "a conversion between half and bfloat")
		}
		return f.b.FloatCast(x, t, "conv")
	case f.isStorageHalf(from) || f.isStorageHalf(to):
		if x = f.convert(x, from, types.Float.Type()); toFloat {
			return f.b.FloatCast(x, t, "conv")
		}
		return f.convert(x, types.Float.Type(), to)
	case fromFloat && to.IsSigned():
		return f.b.Cast(build.FPToSI, x, t, "conv")
	case fromFloat:
		return f.b.Cast(build.FPToUI, x, t, "conv")
	case toFloat && from.IsSigned():
		return f.b.Cast(build.SIToFP, x, t, "conv")
	case toFloat:
		return f.b.Cast(build.UIToFP, x, t, "conv")
	}
	return f.b.IntCast(x, t, from.IsSigned(), "conv")
}

func (f *function) convertVector(e *ast.ConvertVector) build.Value {
	x := f.scalar(e.X)
	if e.Type().Elem().IsBool() {
		return f.compareWithZero(x, "ne", "une", "tobool")
	}
	return f.convert(x, e.X.Type(), e.Type())
}

// reinterpret writes as_type or __builtin_bit_cast.
func (f *function) reinterpret(e *ast.Reinterpret) build.Value {
	if !e.AsType {
		return f.load(f.reinterpretedObject(e))
	}
	if abi.IsAggregate(e.X.Type()) {
		f.unsupported(e.Pos, "as_type of an aggregate")
	}
	// A vector of three has the size of one of four.
	x, t := f.scalar(e.X), f.valueType(e.Type())
	switch from, to := build.Len(x.Type()), build.Len(t); {
	case from == 3 && to != 3:
		x = f.sameBits(f.b.Shuffle(x, nil, firstLanes(3, 4), ""), t)
	case from != 3 && to == 3:
		x = f.b.Shuffle(f.sameBits(x, build.VectorOf(4, build.Lane(t))), nil, firstLanes(3, 3), "")
	case build.Same(x.Type(), t):
		return x
	default:
		x = f.sameBits(x, t)
	}
	f.fn.Label(x, "astype")
	return x
}

// sameBits casts between any two types of one size. Pointers convert to and from integers only.
func (f *function) sameBits(x build.Value, t build.Type) build.Value {
	switch from, to := build.IsPointer(x.Type()), build.IsPointer(t); {
	case from && !to && !isWord(t):
		x = f.b.Reinterpret(x, f.module.Layout.IntPtr(build.SpaceOf(x)), "")
	case to && !from && !isWord(x.Type()):
		x = f.b.Reinterpret(x, f.module.Layout.IntPtr(spaceOfType(t)), "")
	}
	return f.b.Reinterpret(x, t, "")
}

// reinterpretedObject returns the operand of __builtin_bit_cast as an object of the result's type.
func (f *function) reinterpretedObject(e *ast.Reinterpret) lvalue {
	object := f.retyped(f.lvalue(e.X), e.Type())
	object.aliasing.anything = true
	return object
}
