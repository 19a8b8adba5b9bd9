package consteval

import (
	"slices"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/source"
	"golit/compiler/types"
)

// A frame is one call in progress. The outermost has no function.
type frame struct {
	caller *frame
	depth  int
	pos    source.Pos
	fn     *ast.Func
	args   []Value
	this   *Address
	locals map[*ast.Var]*object
	shared map[*ast.Opaque]Value
	result Value
}

// declare gives a local variable its storage.
func (f *frame) declare(v *ast.Var, value Value) Address {
	if f.locals == nil {
		f.locals = map[*ast.Var]*object{}
	}
	f.locals[v] = &object{typ: v.Type, value: value}
	return Address{Decl: v, local: f.locals[v]}
}

// initialize evaluates e into the object at a, so that constructors see their own address.
func (r *run) initialize(a Address, t types.Type, e ast.Expr) {
	if t.IsReference() {
		r.store(e.Info().Pos, a, r.place(e))
		return
	}
	r.enter(e)
	switch e := e.(type) {
	case *ast.InitList:
		r.initList(a, e)
	case *ast.Construct:
		r.construct(a, e.Typ, e)
	case *ast.Lambda:
		r.store(e.Pos, a, r.undefined(e.Typ))
		for i, f := range types.As[*types.Record](e.Typ).Fields {
			r.initialize(r.member(a, f), f.Type, e.Inits[i])
		}
	case *ast.StringLit:
		r.store(e.Pos, a, r.characters(e))
	default:
		r.store(e.Info().Pos, a, r.value(e))
	}
	r.nesting--
}

func (r *run) initList(a Address, e *ast.InitList) {
	t := e.Typ
	switch record := types.As[*types.Record](t); {
	case t.IsVector():
		r.store(e.Pos, a, r.vector(e))
	case len(e.Elems) == 1 && types.SameUnqualified(t, e.Elems[0].Type()) && e.Field == nil:
		r.initialize(a, t, e.Elems[0])
	case t.IsArray():
		r.initArray(a, e)
	case len(e.Elems) == 0:
		r.store(e.Pos, a, r.zero(t))
	case record == nil:
		r.initialize(a, t, e.Elems[0])
	case e.Field != nil:
		r.initialize(r.member(a, e.Field), e.Field.Type, e.Elems[0])
	default:
		r.initRecord(a, record, e)
	}
}

func (r *run) initArray(a Address, e *ast.InitList) {
	array := &Aggregate{}
	r.store(e.Pos, a, array)
	for i, elem := range e.Elems {
		r.initialize(r.element(a, e.Typ, int64(i)), e.Typ.Elem(), elem)
	}
	if e.Filler != nil {
		array.Filler = r.value(e.Filler)
	} else if length(e.Typ) > int64(len(e.Elems)) {
		array.Filler = r.zero(e.Typ.Elem())
	}
}

func (r *run) initRecord(a Address, record *types.Record, e *ast.InitList) {
	r.store(e.Pos, a, r.zero(e.Typ))
	elems := e.Elems
	for _, b := range record.Bases {
		r.initialize(r.base(a, record, b.Record), types.Of(b.Record), elems[0])
		elems = elems[1:]
	}
	for _, f := range record.Fields {
		if !isPadding(f) && len(elems) > 0 {
			r.initialize(r.member(a, f), f.Type, elems[0])
			elems = elems[1:]
		}
	}
}

func (r *run) vector(e *ast.InitList) *Aggregate {
	vector := &Aggregate{}
	for _, elem := range e.Elems {
		v := r.value(elem)
		if part, ok := v.(*Aggregate); ok {
			vector.Elems = append(vector.Elems, part.Elems...)
		} else {
			vector.Elems = append(vector.Elems, v)
		}
	}
	for int64(len(vector.Elems)) < length(e.Typ) {
		vector.Elems = append(vector.Elems, r.zero(e.Typ.Lane()))
	}
	return vector
}

func (r *run) construct(a Address, t types.Type, e *ast.Construct) {
	f := e.Constructor
	if t.IsArray() {
		r.spend(e.Pos, max(length(t), 0))
		r.store(e.Pos, a, &Aggregate{Elems: make([]Value, max(length(t), 0))})
		for i := range length(t) {
			r.construct(r.element(a, t, i), t.Elem(), e)
		}
		return
	}
	if len(e.Args) == 1 && (f.Trivial || e.Elidable) {
		r.store(e.Pos, a, r.value(e.Args[0]))
		return
	}
	if e.ZeroFirst {
		r.store(e.Pos, a, r.zero(t))
	} else {
		r.store(e.Pos, a, r.undefined(t))
	}
	if !f.Trivial {
		r.invoke(e.Pos, f, &a, e.Args)
	}
}

func (r *run) call(e *ast.Call) Value {
	f := e.Callee()
	if f == nil {
		f, _ = r.pointer(e.Func).Decl.(*ast.Func)
	}
	switch {
	case f == nil || e.Launch != nil || f.Virtual:
		panic(r.invalid(e))
	case f.Builtin != nil && f.Body == nil:
		return r.builtin(e, f)
	case e.This == nil:
		return r.invoke(e.Pos, f, nil, e.Args)
	}
	this := r.object(e.This, e.This.Type().IsPointer())
	if f.Trivial && f.Op == "=" {
		r.store(e.Pos, this, r.value(e.Args[0]))
		return this
	}
	return r.invoke(e.Pos, f, &this, e.Args)
}

func (r *run) invoke(pos source.Pos, f *ast.Func, this *Address, args []ast.Expr) Value {
	if !r.lang.IsCXX() {
		panic(r.stop(pos, diag.ConstInvalidSubexpression))
	}
	callee := &frame{caller: r.frame, depth: r.frame.depth + 1, pos: pos, fn: f, this: this}
	for i, arg := range args {
		callee.args = append(callee.args, r.operand(arg))
		if i < len(f.Params) {
			callee.declare(f.Params[i], r.clone(pos, callee.args[i]))
		}
	}
	switch {
	case f.Invalid:
		panic(failure{})
	case !f.Constexpr:
		panic(r.stopAt(pos, diag.ConstInvalidFunction, f, false, f.Kind == ast.Constructor))
	case f.Body == nil:
		panic(r.stopAt(pos, diag.ConstInvalidFunction, f, true, f.Kind == ast.Constructor))
	case callee.depth > MaxCallDepth:
		panic(r.stop(pos, diag.ConstDepthLimit, MaxCallDepth))
	}
	r.frame = callee
	for _, init := range f.Inits {
		r.initMember(*this, f.Record(), init)
	}
	if r.exec(f.Body) != returned && !f.Signature().Result.IsVoid() {
		panic(r.stop(f.Body.End, diag.ConstNoReturn))
	}
	for _, local := range callee.locals {
		local.dead = true
	}
	if r.frame = callee.caller; callee.result == nil {
		return &Aggregate{}
	}
	return callee.result
}

func (r *run) initMember(a Address, record *types.Record, init ast.MemberInit) {
	t := types.Of(record)
	if init.Base != nil {
		a, t = r.base(a, record, init.Base), types.Of(init.Base)
	}
	for _, f := range init.Path {
		a, t = r.member(a, f), f.Type
	}
	if init.Init != nil {
		r.initialize(a, t, init.Init)
	}
}

// backtrace returns a note for each call in progress, innermost first.
func (r *run) backtrace() (notes []Note) {
	var frames []*frame
	for f := r.frame; f.fn != nil; f = f.caller {
		frames = append(frames, f)
	}
	skipped := max(len(frames)-maxBacktrace, 0)
	for i, f := range frames {
		switch first := maxBacktrace / 2; {
		case i < first || i >= first+skipped:
			notes = append(notes, Note{f.pos, diag.ConstInCall, []any{r.callText(f)}})
		case i == first:
			notes = append(notes, Note{f.pos, diag.ConstSkippedCalls, []any{skipped}})
		}
	}
	return slices.Clip(notes)
}
