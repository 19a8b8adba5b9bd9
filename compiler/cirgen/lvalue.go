package cirgen

import (
	"golit/compiler/ast"
	"golit/compiler/lang"
	"golit/compiler/layout"
	"golit/compiler/symbols"
	"golit/compiler/types"
)

// A place is what can be assigned to: an object, or some lanes of a vector object.
type place struct {
	address
	lanes []*value // nil for the whole object
	typ   types.Type
}

func (f *function) place(e ast.Expr) place {
	switch e := ast.Unparen(e).(type) {
	case *ast.Index:
		if e.X.Type().IsVector() {
			base := f.place(e.X)
			if base.lanes != nil {
				f.refuse(e.Pos, "a subscript of a swizzle")
			}
			return place{base.address, []*value{f.rvalue(e.Index)}, e.Type()}
		}
	case *ast.Swizzle:
		return f.swizzled(e)
	}
	return place{address: f.address(e), typ: e.Type()}
}

func (f *function) swizzled(e *ast.Swizzle) place {
	var base place
	if e.Arrow {
		base.address = f.pointee(f.rvalue(e.X), e.X.Type())
	} else {
		base = f.place(e.X)
	}
	p := place{address: base.address, typ: e.Type()}
	for _, lane := range e.Lanes {
		if base.lanes != nil {
			p.lanes = append(p.lanes, base.lanes[lane])
		} else {
			p.lanes = append(p.lanes, f.integer(int64(lane), f.intType(true, 64)))
		}
	}
	return p
}

func (f *function) read(p place) *value {
	whole := f.load(p.address)
	if p.lanes == nil {
		return whole
	}
	var lanes []*value
	for _, index := range p.lanes {
		lanes = append(lanes, f.extract(whole, index, p.typ.Lane()))
	}
	if !p.typ.IsVector() {
		return lanes[0]
	}
	return f.vector(lanes, p.typ)
}

func (f *function) write(v *value, p place) {
	if p.lanes == nil {
		f.store(v, p.address)
		return
	}
	whole := f.load(p.address)
	lanes := []*value{v}
	if p.typ.IsVector() {
		lanes = f.lanesOf(v, p.typ)
	}
	for i, index := range p.lanes {
		whole = f.emit(whole.typ, "cir.vec.insert %v, %v[%v : %v] : %v", lanes[i], whole, index, index.typ, whole.typ)
	}
	f.store(whole, p.address)
}

// address returns where the object that e names is. An rvalue is first put in a temporary.
func (f *function) address(e ast.Expr) address {
	if e.Info().Category == ast.RValue && !e.Type().IsFunc() {
		return f.materialize(e, "agg.tmp")
	}
	switch e := ast.Unparen(e).(type) {
	case *ast.Ref:
		return f.named(e)
	case *ast.StringLit:
		return f.globalAddress(f.literal(e), e.Type(), f.LiteralSpace(), 1)
	case *ast.Index:
		return f.element(e)
	case *ast.Member:
		return f.member(e)
	case *ast.Materialize:
		return f.materialize(e.X, "ref.tmp")
	case *ast.CompoundLit:
		at := f.alloca(e.Type(), ".compoundliteral", true)
		f.initialize(at, e.Init)
		return at
	case *ast.Call:
		return f.pointee(f.call(e), types.PointerTo(e.Type()))
	case *ast.Assign:
		_, p := f.assign(e)
		return p.address
	case *ast.Unary:
		return f.unaryAddress(e)
	case *ast.Cast:
		if e.Kind == ast.NoOp {
			return f.address(e.X)
		}
	case *ast.Binary:
		f.discard(e.X)
		return f.address(e.Y)
	}
	f.refuse(e.Info().Pos, "this lvalue")
	return address{}
}

func (f *function) unaryAddress(e *ast.Unary) address {
	switch e.Op {
	case "++", "--":
		_, p := f.step(e)
		return p.address
	case "*":
		if load, ok := ast.Unparen(e.X).(*ast.Cast); ok && load.Kind == ast.Load {
			return f.pointee(f.loadAs("deref ", f.address(load.X)), e.X.Type())
		}
		return f.pointee(f.rvalue(e.X), e.X.Type())
	}
	f.refuse(e.Pos, "the operator "+string(e.Op))
	return address{}
}

func (f *function) materialize(e ast.Expr, stem string) address {
	at := f.temporary(e.Type(), stem)
	f.initialize(at, e)
	return at
}

func (f *function) named(e *ast.Ref) address {
	v, ok := e.Decl.(*ast.Var)
	if !ok {
		return f.funcAddress(e.Decl.(*ast.Func))
	}
	at, isLocal := f.locals[v]
	if !isLocal {
		name, space := f.global(v)
		at = f.globalAddress(name, v.Type, space, f.Layouts.VarAlign(v))
	}
	if v.Type.IsReference() {
		return f.pointee(f.load(at.unaligned()), v.Type)
	}
	return at
}

// funcAddress returns a function's address, which for a HIP kernel on the host is its handle's.
func (f *function) funcAddress(decl *ast.Func) address {
	name := f.declare(f.Func(decl, symbols.Whole))
	if f.OnHost() && symbols.IsKernel(decl) {
		name = f.handle(decl, name)
	}
	return f.globalAddress(name, decl.Type, lang.Default, 0)
}

func (f *function) globalAddress(name string, t types.Type, space lang.AddrSpace, align int) address {
	typ := pointerTo(f.typ(t), space)
	return address{f.emit(typ, "cir.get_global %v : %v", symbol(name), typ), t, space, align}
}

// pointee returns the object that a pointer or a reference of type t leads to.
func (f *function) pointee(ptr *value, t types.Type) address {
	at := address{ptr: ptr, elem: t.Elem(), space: t.Elem().Space()}
	if at.elem.IsComplete() && !at.elem.IsFunc() {
		at.align = f.Layouts.Align(at.elem)
	}
	return at
}

// pointer returns an address as a value of the pointer or reference type t.
func (f *function) pointer(at address, t types.Type) *value {
	moved := f.cast("address_space", at.ptr, pointerTo(f.typ(at.elem), t.Elem().Space()))
	return f.cast("bitcast", moved, f.typ(t))
}

func (f *function) decay(array address) address {
	elem := array.elem.Elem()
	return address{f.cast("array_to_ptrdecay", array.ptr, pointerTo(f.typ(elem), array.space)), elem, array.space, array.align}
}

func (f *function) stride(ptr, count *value) *value {
	return f.emit(ptr.typ, "cir.ptr_stride %v, %v : (%v, %v) -> %v", ptr, count, ptr.typ, count.typ, ptr.typ)
}

func (f *function) element(e *ast.Index) address {
	base, subscript := e.X, e.Index
	if !base.Type().IsPointer() {
		base, subscript = subscript, base
	}
	index := f.rvalue(subscript)
	var first address
	if array, ok := ast.Unparen(base).(*ast.Cast); ok && array.Kind == ast.ArrayDecay {
		first = f.decay(f.address(array.X))
	} else {
		first = f.pointee(f.rvalue(base), base.Type())
	}
	offset := f.Layouts.Size(first.elem)
	if n, ok := f.Eval.Int(subscript); ok {
		offset *= n
	}
	return address{f.stride(first.ptr, index), first.elem, first.space, layout.AlignAt(first.align, offset)}
}

func (f *function) member(e *ast.Member) address {
	var at address
	if e.Arrow {
		at = f.field(f.pointee(f.rvalue(e.X), e.X.Type()), e.Field)
	} else {
		at = f.field(f.address(e.X), e.Field)
	}
	if e.Field.Type.IsReference() {
		return f.pointee(f.load(at), e.Field.Type)
	}
	return at
}

func (f *function) field(of address, field *types.Field) address {
	typ := pointerTo(f.typ(field.Type), of.space)
	ptr := f.emit(typ, "cir.get_member %v[%v] {name = %v} : %v -> %v",
		of.ptr, f.record(field.Record()).index[field.Index], quote(field.Name), of.ptr.typ, typ)
	elem := field.Type.With(types.Quals{Volatile: of.elem.Quals().Volatile})
	return address{ptr, elem, of.space, layout.AlignAt(of.align, f.Layouts.Offset(field))}
}
