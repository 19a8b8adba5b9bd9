package llvmgen

import (
	"golit/compiler/abi"
	"golit/compiler/ast"
	"golit/compiler/layout"
	"golit/compiler/llvm/build"
	"golit/compiler/types"
)

// lvalue returns the object that e stands for. An aggregate rvalue is given a temporary.
func (f *function) lvalue(e ast.Expr) lvalue {
	switch e := e.(type) {
	case *ast.Paren:
		return f.lvalue(e.X)
	case *ast.Ref:
		return f.named(e)
	case *ast.StringLit:
		return f.objectAt(f.pointee(f.stringGlobal(e), e.Type()).address, e.Type())
	case *ast.Member:
		return f.member(e)
	case *ast.Index:
		return f.subscript(e)
	case *ast.Swizzle:
		return f.swizzle(e)
	case *ast.CompoundLit:
		return f.compoundLiteral(e)
	case *ast.Materialize:
		return f.materialize(e)
	case *ast.Opaque:
		return f.opaques[e].place
	case *ast.Call:
		return f.calledObject(e)
	case *ast.CheckedOnly:
		f.unsupported(e.Pos, e.What)
	}
	if e.Info().Category == ast.RValue {
		return f.inTemporary(e)
	}
	return f.operatorResult(e)
}

// operatorResult is lvalue for the operators that yield an object.
func (f *function) operatorResult(e ast.Expr) lvalue {
	switch e := e.(type) {
	case *ast.Unary:
		if e.Op == "*" {
			return f.dereference(e.X)
		}
		if e.Op == "++" || e.Op == "--" {
			object := f.lvalue(e.X)
			f.step(e, object)
			return object
		}
	case *ast.Binary:
		if e.Op == "," {
			f.discard(e.X)
			return f.lvalue(e.Y)
		}
	case *ast.Assign:
		if abi.IsAggregate(e.Type()) {
			return f.assignAggregate(e)
		}
		if e.Op == "" {
			x, object := f.scalar(e.Y), f.lvalue(e.X)
			f.put(x, object)
			return object
		}
		object, _ := f.assign(e)
		return object
	case *ast.Conditional:
		return f.chosenObject(e)
	case *ast.Cast:
		return f.castObject(e)
	case *ast.InitList:
		return f.lvalue(e.Elems[0])
	}
	f.unsupported(e.Info().Pos, "this kind of lvalue")
	return lvalue{}
}

func (f *function) inTemporary(e ast.Expr) lvalue {
	object := f.objectAt(f.temp(e.Type(), "tmp"), e.Type())
	if abi.IsAggregate(e.Type()) {
		f.aggregate(e, slot{address: object.address})
	} else {
		f.storeRaw(f.scalar(e), object.address)
	}
	return object
}

func (f *function) calledObject(e *ast.Call) lvalue {
	result := f.call(e, slot{})
	if result.value == nil {
		return result.place
	}
	return f.pointee(result.value, e.Type())
}

func (f *function) named(e *ast.Ref) lvalue {
	if decl, ok := e.Decl.(*ast.Func); ok {
		return lvalue{address: address{f.funcValue(decl), build.I8, 1}, typ: e.Type()}
	}
	v := e.Decl.(*ast.Var)
	_, inFrame := f.locals[v]
	if e.NonODRUse && v.Init != nil && (v.Type.IsReference() || !inFrame && f.isOutOfReach(v)) {
		if c, ok := f.tryInitializer(v); ok && v.Type.IsReference() {
			return f.pointee(c, e.Type())
		} else if ok {
			align := f.layouts.VarAlign(v)
			pointer := f.castSpace(f.template(v, c, align), f.target.AddrSpace(e.Type().Space()))
			return f.objectAt(address{pointer, f.memoryType(v.Type), align}, e.Type())
		}
	}
	if v.Type.IsReference() {
		return f.follow(f.objectAt(f.variable(v), v.Type))
	}
	return f.objectAt(f.variable(v), e.Type())
}

// isOutOfReach reports whether a variable that is not in this frame may have no storage that the function can name.
// On a GPU that holds for any global, since it may exist only on the host.
func (f *function) isOutOfReach(v *ast.Var) bool {
	if v.IsAutomatic() {
		return !f.closure.captures(v)
	}
	return f.lang.CUDA || f.lang.IsOpenCL() || !v.Defined || f.symbols.Binding(f.symbols.Var(v), true).Comdat
}

// variable returns the storage of v.
func (f *function) variable(v *ast.Var) address {
	if home, ok := f.locals[v]; ok {
		return home
	}
	switch {
	case f.closure.captures(v):
		return f.captured(v)
	case v.IsAutomatic():
		f.unsupported(v.Pos, "this use of a variable of another function")
	case v.ThreadLocal && f.lang.IsCXX():
		f.unsupported(v.Pos, "thread-local variables in C++")
	}
	at := address{f.varPointer(v), f.memoryType(v.Type), max(f.layouts.VarAlign(v), 1)}
	if v.ThreadLocal {
		own := f.b.Intrinsic("threadlocal.address", at.ptr.Type(), at.ptr)
		own.Attrs.Result = withAlign(nil, at.align)
		own.Attrs.SetParam(0, own.Attrs.Result)
		at.ptr = own
	}
	return at
}

func (f *function) compoundLiteral(e *ast.CompoundLit) lvalue {
	t := e.Type()
	if e.FileScope {
		return f.objectAt(f.pointee(f.compoundLiteralGlobal(e), t).address, t)
	}
	object := f.objectAt(f.temp(t, ".compoundliteral"), t)
	f.initialize(e.Init, object)
	return object
}

// dereference returns what the pointer e points to, with all that its form tells of alignment and aliasing.
func (f *function) dereference(e ast.Expr) lvalue {
	t := e.Type().Elem()
	switch e := ast.Unparen(e).(type) {
	case *ast.Unary:
		if e.Op == "&" {
			return f.lvalue(e.X)
		}
	case *ast.Cast:
		switch from := e.X.Type(); e.Kind {
		case ast.ArrayDecay:
			return f.decay(e.X)
		case ast.BitCast, ast.NoOp, ast.AddrSpaceCast:
			if from.IsPointer() && !from.Elem().IsVoid() {
				return f.recast(f.dereference(e.X), e)
			}
		case ast.DerivedToBase:
			if !e.Explicit {
				return f.retyped(f.baseObject(f.dereference(e.X), e), t)
			}
		}
	}
	return f.pointee(f.scalar(e), t)
}

// recast returns what a pointer to object points to after a cast.
func (f *function) recast(object lvalue, e *ast.Cast) lvalue {
	t := e.Type().Elem()
	out := f.retyped(object, t)
	if out.ptr = f.b.Reinterpret(out.ptr, f.valueType(e.Type()), ""); !e.Explicit {
		out.aliasing = object.aliasing
	} else if !object.declared {
		out.align = f.alignOf(t)
	}
	return out
}

// retyped returns the object of type t at the start of another.
func (g *generator) retyped(object lvalue, t types.Type) lvalue {
	out := g.objectAt(object.as(g.memoryType(t)), t)
	out.declared = object.declared
	out.aliasing.anything = out.aliasing.anything || object.aliasing.anything
	return out
}

// decay returns the first element of the array e.
func (f *function) decay(e ast.Expr) lvalue {
	array := f.lvalue(e)
	if !isVariableArray(e.Type()) {
		array.ptr = f.b.GEP(f.memoryType(e.Type()), array.ptr, build.InBounds, "arraydecay", f.intPtr(0), f.intPtr(0))
	}
	first := f.retyped(array, e.Type().Elem())
	first.aliasing = aliasingOf(first.typ)
	return first
}

func (f *function) castObject(e *ast.Cast) lvalue {
	switch t := e.Type(); e.Kind {
	case ast.NoOp:
		object := f.lvalue(e.X)
		object.typ, object.volatile = t, t.Quals().Volatile
		return object
	case ast.LValueBitCast:
		return f.retyped(f.lvalue(e.X), t)
	case ast.AddrSpaceCast:
		object := f.lvalue(e.X)
		object.typ, object.ptr = t, f.castSpace(object.ptr, f.target.AddrSpace(t.Space()))
		return object
	case ast.DerivedToBase, ast.BaseToDerived:
		return f.retyped(f.baseObject(f.lvalue(e.X), e), t)
	}
	f.unsupported(e.Pos, "this cast of an lvalue")
	return lvalue{}
}

func (f *function) member(e *ast.Member) lvalue {
	if f.isOuterThis(e) && e.Type().IsRecord() {
		return f.outerThis.place
	}
	var base lvalue
	switch {
	case e.Arrow:
		base = f.dereference(e.X)
	case e.X.Info().Category == ast.RValue && !isMember(e.X):
		base = f.materialize(&ast.Materialize{ExprInfo: *e.X.Info(), X: e.X})
	default:
		base = f.lvalue(e.X)
	}
	object := f.field(base, e.Field)
	if e.Field.Type.IsReference() {
		return f.follow(object)
	}
	return object
}

func isMember(e ast.Expr) bool {
	_, ok := ast.Unparen(e).(*ast.Member)
	return ok
}

// field returns a field of a record. One of reference type is the reference itself.
func (f *function) field(base lvalue, field *types.Field) lvalue {
	r := field.Record()
	lowered := f.recordOf(r)
	at, place := base.as(lowered.typ), &lowered.fields[field.Index]
	switch {
	case r.Tag == types.Union, field.BitField && place.index == 0:
	case place.index < 0:
		at = f.byteOffset(at, f.layouts.Offset(field), "")
	default:
		at = f.element(at, place.index, field.Name)
	}
	object := f.objectAt(at.as(f.memoryType(field.Type)), field.Type)
	object.volatile = object.volatile || base.volatile
	object.aliasing = f.fieldAliasing(base.aliasing, field)
	if field.BitField {
		object.bits, object.elem = place, build.IntType(place.storageBits)
	}
	return object
}

// fieldToInitialize is field for the first store. That of a reference does not tell the optimiser which record holds it.
func (f *function) fieldToInitialize(base lvalue, field *types.Field) lvalue {
	object := f.field(base, field)
	if field.Type.IsReference() {
		object.aliasing = aliasingOf(field.Type)
	}
	return object
}

// indexFlags returns the flags of a getelementptr that moves a pointer by a number of type t.
func (f *function) indexFlags(t types.Type, backwards bool) build.Flags {
	if t.IsSigned() || backwards {
		return build.InBounds
	}
	return build.InBounds | build.NUW
}

func (f *function) subscript(e *ast.Index) lvalue {
	pointer, index := e.X, e.Index
	if pointer.Type().IsVector() {
		object := f.lvalue(pointer)
		if object.lanes != nil {
			f.unsupported(e.Pos, "assigning to a subscript of a swizzle")
		}
		object.typ, object.lane = e.Type(), f.scalar(index)
		return object
	}
	if isVariableArray(e.Type()) {
		return f.variableRow(e)
	}
	var i build.Value
	if index.Type().IsPointer() {
		pointer, index = index, pointer
		i = f.scalar(index)
	}
	var base lvalue
	var indices []build.Value
	if decay, ok := pointer.(*ast.Cast); ok && decay.Kind == ast.ArrayDecay && !isVariableArray(decay.X.Type()) {
		base, indices = f.lvalue(decay.X), []build.Value{f.intPtr(0)}
	} else {
		base = f.dereference(pointer)
	}
	if i == nil {
		i = f.scalar(index)
	}
	i = f.b.IntCast(i, f.sizeType(), index.Type().IsSigned(), "idxprom")
	base.ptr = f.b.GEP(base.elem, base.ptr, f.indexFlags(index.Type(), false), "arrayidx", append(indices, i)...)
	offset := f.layouts.Size(e.Type())
	if n, ok := build.IntValue(i); ok {
		offset *= n
	}
	base.align = layout.AlignAt(base.align, offset)
	element := f.retyped(base, e.Type())
	if indices == nil {
		element.aliasing = base.aliasing
	}
	return element
}
