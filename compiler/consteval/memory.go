package consteval

import (
	"slices"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/source"
	"golit/compiler/types"
)

// An object is storage. Only its own aggregates are changed in place: loads copy them.
type object struct {
	typ   types.Type
	value Value
	dead  bool
}

// A step selects a base, a field or an element.
type step struct {
	index  int64
	length int64 // of the array; 0 within a record
	field  *types.Field
}

func (a Address) into(s step, offset int64) Address {
	a.path = append(slices.Clip(a.path), s)
	a.Offset += offset
	return a
}

// slot returns the place of a field among the elements of its record's value.
func slot(f *types.Field) int64 {
	record := f.Record()
	if record.Tag == types.Union {
		return 0
	}
	n := len(record.Bases)
	for _, earlier := range record.Fields[:f.Index] {
		if !isPadding(earlier) {
			n++
		}
	}
	return int64(n)
}

func isPadding(f *types.Field) bool { return f.BitField && f.Name == "" }

func (r *run) member(a Address, f *types.Field) Address {
	return a.into(step{index: slot(f), field: f}, r.layouts.Offset(f))
}

func baseIndex(derived, base *types.Record) int {
	return slices.IndexFunc(derived.Bases, func(b types.Base) bool { return b.Record == base })
}

func (r *run) base(a Address, derived, base *types.Record) Address {
	return a.into(step{index: int64(baseIndex(derived, base))}, r.layouts.BaseOffset(derived, base))
}

func (r *run) element(a Address, array types.Type, i int64) Address {
	return a.into(step{index: i, length: length(array)}, i*r.layouts.Size(array.Elem()))
}

func length(t types.Type) int64 {
	if v := types.As[*types.Vector](t); v != nil {
		return int64(v.Len)
	}
	return types.As[*types.Array](t).Len
}

// displace moves an address by bytes. pointee says which null pointer it may be.
func (r *run) displace(a Address, bytes int64, pointee types.Type) Address {
	if a.Null && bytes != 0 {
		a = Address{Offset: r.nullValue(pointee)}
	}
	a.Offset += bytes
	return a
}

func (r *run) nullValue(pointee types.Type) int64 {
	if pointee.Valid() && r.target.NullIsAllOnes(pointee.Space()) {
		return -1
	}
	return 0
}

func (r *run) stride(pos source.Pos, t types.Type) int64 {
	if t.IsVoid() || t.IsFunc() {
		return 1
	}
	if array := types.As[*types.Array](t); !t.IsComplete() || array != nil && array.Len < 0 {
		panic(r.stop(pos, diag.ConstInvalidSubexpression))
	}
	return r.layouts.Size(t)
}

// advance moves a pointer by n elements.
func (r *run) advance(pos source.Pos, a Address, elem types.Type, n int64) Address {
	if n == 0 {
		return a
	}
	a = r.displace(a, n*r.stride(pos, elem), elem)
	last := len(a.path) - 1
	if a.unknown || last < 0 || a.path[last].length == 0 {
		a.unknown = true
		return a
	}
	a.path = slices.Clone(a.path)
	s := &a.path[last]
	if s.index += n; s.length > 0 && (s.index < 0 || s.index > s.length) {
		r.taint(pos, diag.ConstArrayIndex, s.index, s.length)
		a.unknown = true
	}
	return a
}

func (r *run) newObject(t types.Type) Address {
	return Address{local: &object{typ: t, value: Undefined{}}}
}

// An access is a way of using an object, in the order that notes select it.
type access uint8

const (
	reading access = iota
	assigning
)

// storage returns the whole object that an address points into.
func (r *run) storage(pos source.Pos, a Address, how access) *object {
	switch {
	case !a.hasBase():
		panic(r.stop(pos, diag.ConstAccessNull, how))
	case a.local != nil && a.local.dead:
		panic(r.stop(pos, diag.ConstAccessDead, how))
	case a.local != nil:
		return a.local
	case r.initializing != nil && a.Decl == ast.Decl(r.initializing):
		return r.self
	case how == assigning:
		panic(r.stop(pos, diag.ConstModifyGlobal))
	}
	if v, ok := a.Decl.(*ast.Var); ok {
		return &object{typ: v.Type, value: r.variable(pos, v)}
	}
	switch e := a.Expr.(type) {
	case *ast.StringLit:
		return &object{typ: e.Typ, value: r.characters(e)}
	case *ast.CompoundLit:
		if IsReadOnly(e.Typ) {
			return &object{typ: e.Typ, value: r.value(e.Init)}
		}
	}
	panic(r.stop(pos, diag.ConstInvalidSubexpression))
}

// variable returns the value of a variable that lives outside the evaluation.
func (r *run) variable(pos source.Pos, v *ast.Var) Value {
	isInteger := v.Type.Underlying().IsInteger()
	readable := v.Constexpr || v.Type.IsReference() || IsReadOnly(v.Type)
	switch {
	case v.Invalid || v.Attrs.Has("weak") || !r.lang.IsCXX() && (!readable || v.Kind == ast.ParamVar || v.Init == nil):
		panic(r.stop(pos, diag.ConstInvalidSubexpression))
	case v.Kind == ast.ParamVar:
		panic(r.stopAt(pos, diag.ConstUnknownParameter, v))
	case !readable && isInteger:
		panic(r.stopAt(pos, diag.ConstReadNonConst, v))
	case !readable:
		panic(r.stopAt(pos, diag.ConstReadNonConstexpr, v))
	case v.Init == nil:
		panic(r.stopAt(pos, diag.ConstUnknownInitializer, v))
	case r.lang.IsCXX() && !v.Constexpr && !isInteger && !v.Type.IsReference():
		r.taintAt(pos, diag.ConstReadNonConstexpr, v)
	}
	result := r.EvaluateVar(v)
	if result.Value == nil {
		panic(r.stopAt(pos, diag.ConstNonConstantInitializer, v))
	}
	if r.lang.IsCXX() && !result.Constant() {
		r.taintAt(pos, diag.ConstNonConstantInitializer, v)
	}
	return result.Value
}

// isPastEnd reports whether a points just after an array.
func (a Address) isPastEnd() bool {
	return slices.ContainsFunc(a.path, func(s step) bool { return s.length > 0 && s.index == s.length })
}

func (r *run) checkPath(pos source.Pos, a Address, how access) {
	if a.isPastEnd() {
		panic(r.stop(pos, diag.ConstAccessPastEnd, how))
	}
	if a.unknown {
		panic(r.stop(pos, diag.ConstInvalidSubexpression))
	}
}

func (r *run) load(pos source.Pos, a Address, t types.Type) Value {
	if t.Basic() == types.NullPtr {
		return Address{Null: true} // its one value needs no reading
	}
	if t.Quals().Volatile {
		panic(r.stop(pos, diag.ConstReadVolatile, t))
	}
	if record := types.As[*types.Record](t); record != nil && len(record.Fields)+len(record.Bases) == 0 {
		return &Aggregate{}
	}
	whole := r.storage(pos, a, reading)
	r.checkPath(pos, a, reading)
	v := whole.value
	for _, s := range a.path {
		aggregate, ok := v.(*Aggregate)
		if !ok {
			panic(r.stop(pos, diag.ConstReadUninitialized))
		}
		if f := s.field; f != nil && f.Record().Tag == types.Union && aggregate.Field != f {
			panic(r.inactiveMember(pos, f, aggregate.Field))
		}
		if s.field != nil && s.field.Mutable && a.local == nil {
			panic(r.stop(pos, diag.ConstInvalidSubexpression))
		}
		v = aggregate.Elem(s.index)
	}
	if _, undefined := v.(Undefined); undefined {
		panic(r.stop(pos, diag.ConstReadUninitialized))
	}
	return r.clone(pos, v)
}

func (r *run) inactiveMember(pos source.Pos, read, active *types.Field) failure {
	if active == nil {
		return r.stop(pos, diag.ConstReadUninitialized)
	}
	return r.stop(pos, diag.ConstInactiveMember, diag.Name(read.Name), diag.Name(active.Name))
}

func (r *run) clone(pos source.Pos, v Value) Value {
	aggregate, ok := v.(*Aggregate)
	if !ok {
		return v
	}
	r.spend(pos, int64(len(aggregate.Elems)/64))
	copied := &Aggregate{Elems: make([]Value, len(aggregate.Elems)), Filler: aggregate.Filler, Field: aggregate.Field}
	for i, elem := range aggregate.Elems {
		copied.Elems[i] = r.clone(pos, elem)
	}
	return copied
}

// store writes v, which nothing else may hold, and returns it as a bit-field keeps it.
func (r *run) store(pos source.Pos, a Address, v Value) Value {
	cell := &r.storage(pos, a, assigning).value
	r.checkPath(pos, a, assigning)
	for _, s := range a.path {
		cell = r.part(pos, cell, s)
		if i, ok := v.(Int); ok && s.field != nil && s.field.BitField {
			v = wrap(i.Int, min(s.field.Width, r.width(s.field.Type)), s.field.Type.IsSigned())
		}
	}
	*cell = v
	return v
}

// part returns the cell that a step selects, and makes room for it.
func (r *run) part(pos source.Pos, cell *Value, s step) *Value {
	aggregate, ok := (*cell).(*Aggregate)
	isUnion := s.field != nil && s.field.Record().Tag == types.Union
	if !ok || isUnion && aggregate.Field != s.field {
		aggregate = &Aggregate{}
		if isUnion {
			aggregate.Field = s.field
		}
		*cell = aggregate
	}
	if missing := s.index + 1 - int64(len(aggregate.Elems)); missing > 1 {
		r.spend(pos, missing)
	}
	for int64(len(aggregate.Elems)) <= s.index {
		aggregate.Elems = append(aggregate.Elems, r.clone(pos, aggregate.Elem(s.index)))
	}
	return &aggregate.Elems[s.index]
}

// zero returns the value that zero-initialisation gives.
func (r *run) zero(t types.Type) Value {
	switch n := t.Desugar().Node.(type) {
	case *types.Array:
		return &Aggregate{Filler: r.zero(n.Elem)}
	case *types.Vector:
		return splat(r.zero(n.Elem), n.Len)
	case *types.Atomic:
		return r.zero(n.Elem)
	case *types.Record:
		return r.shape(n, r.zero)
	}
	switch {
	case t.IsFloat():
		return r.toFloat(NewInt(0), t)
	case t.Underlying().IsInteger():
		return NewInt(0)
	}
	return Address{Null: true}
}

// undefined returns an uninitialised value, with room for each member.
func (r *run) undefined(t types.Type) Value {
	switch n := t.Desugar().Node.(type) {
	case *types.Array:
		return &Aggregate{Filler: r.undefined(n.Elem)}
	case *types.Record:
		if n.Tag == types.Union {
			return &Aggregate{}
		}
		return r.shape(n, r.undefined)
	}
	return Undefined{}
}

// shape builds a record's value from one for each base and field.
func (r *run) shape(record *types.Record, fill func(types.Type) Value) *Aggregate {
	r.spend(record.Pos, 1)
	value := &Aggregate{}
	for _, b := range record.Bases {
		value.Elems = append(value.Elems, fill(types.Of(b.Record)))
	}
	for _, f := range record.Fields {
		if isPadding(f) {
			continue
		}
		value.Elems = append(value.Elems, fill(f.Type))
		if record.Tag == types.Union {
			value.Field = f
			break
		}
	}
	return value
}

func splat(v Value, lanes int) *Aggregate {
	return &Aggregate{Elems: slices.Repeat([]Value{v}, lanes)}
}
