package consteval

import (
	"math/big"
	"unicode/utf16"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/types"
)

func (r *run) enter(e ast.Expr) {
	if !e.Type().Valid() {
		panic(failure{})
	}
	if r.nesting++; r.nesting > maxNesting || types.Is[*types.Complex](e.Type()) {
		panic(r.invalid(e))
	}
}

// value evaluates e, and loads it if it is a glvalue.
func (r *run) value(e ast.Expr) Value {
	if swizzle, ok := ast.Unparen(e).(*ast.Swizzle); ok && !swizzle.Arrow {
		return r.swizzle(swizzle)
	}
	if literal, ok := ast.Unparen(e).(*ast.CompoundLit); ok {
		return r.value(literal.Init)
	}
	if e.Info().Category != ast.RValue && !e.Type().IsFunc() {
		return r.load(e.Info().Pos, r.place(e), e.Type())
	}
	r.enter(e)
	v := r.compute(e)
	r.nesting--
	return v
}

// operand evaluates a glvalue to its address, and anything else to its value.
func (r *run) operand(e ast.Expr) Value {
	if e.Info().Category != ast.RValue {
		return r.place(e)
	}
	return r.value(e)
}

func (r *run) compute(e ast.Expr) Value {
	switch e := e.(type) {
	case *ast.IntLit:
		if e.Typ.IsSigned() {
			return NewInt(int64(e.Value))
		}
		return Int{new(big.Int).SetUint64(e.Value)}
	case *ast.FloatLit:
		return Float{Float: e.Value}
	case *ast.StringLit:
		return r.characters(e)
	case *ast.NullPtr, *ast.Zero:
		return r.zero(e.Type())
	case *ast.Ref:
		if enumerator, ok := e.Decl.(*ast.Enumerator); ok {
			return r.enumerator(enumerator)
		}
		return r.named(e)
	case *ast.This:
		if r.frame.this == nil {
			panic(r.stop(e.Pos, diag.ConstThis))
		}
		return *r.frame.this
	case *ast.Unary:
		return r.unary(e)
	case *ast.Binary:
		return r.binary(e)
	case *ast.Assign:
		_, v := r.assign(e)
		return v
	case *ast.Cast:
		return r.cast(e)
	case *ast.Swizzle:
		return r.swizzle(e)
	case *ast.Member, *ast.Index:
		return r.load(e.Info().Pos, r.locate(e), e.Type())
	case *ast.ConvertVector:
		return lanewise(r.value(e.X), func(v Value) Value { return r.convertNumber(e, v, e.Typ.Lane()) })
	case *ast.Reinterpret:
		return r.reinterpret(e)
	case *ast.BlockLit:
		if len(e.Captures) == 0 {
			return Address{Expr: e}
		}
	case *ast.InitList, *ast.Construct, *ast.Lambda:
		a := r.newObject(e.Type())
		r.initialize(a, e.Type(), e)
		return a.local.value
	case *ast.StmtExpr:
		return r.stmtExpr(e)
	}
	return r.forward(e)
}

// forward evaluates what may be a glvalue or an rvalue, as operand does.
func (r *run) forward(e ast.Expr) Value {
	switch e := e.(type) {
	case *ast.Paren:
		return r.operand(e.X)
	case *ast.Opaque:
		if v, ok := r.frame.shared[e]; ok {
			return v
		}
		return r.operand(e.X)
	case *ast.Conditional:
		return r.conditional(e)
	case *ast.Call:
		return r.call(e)
	case *ast.Temporary:
		if e.Destructor.Constexpr {
			r.diags.NotImplemented(e.Pos, "constexpr destructors")
		}
		panic(r.stop(e.Pos, diag.ConstNonLiteral, e.Typ))
	}
	panic(r.invalid(e))
}

func (r *run) enumerator(e *ast.Enumerator) Int {
	if e.Type.Underlying().Valid() && !e.Type.IsSigned() {
		return Int{new(big.Int).SetUint64(uint64(e.Value))}
	}
	return NewInt(e.Value)
}

// CodeUnits returns the elements of a string literal, without its terminator.
func CodeUnits(text string, size int64) (units []int64) {
	switch size {
	case 1:
		for _, b := range []byte(text) {
			units = append(units, int64(b))
		}
	case 2:
		for _, u := range utf16.Encode([]rune(text)) {
			units = append(units, int64(u))
		}
	default:
		for _, u := range text {
			units = append(units, int64(u))
		}
	}
	return units
}

func (r *run) characters(e *ast.StringLit) *Aggregate {
	elem := e.Typ.Elem()
	units := CodeUnits(e.Value, r.layouts.Size(elem))
	text := &Aggregate{Filler: NewInt(0)}
	for _, u := range units[:min(int64(len(units)), length(e.Typ))] {
		text.Elems = append(text.Elems, r.Wrap(big.NewInt(u), elem))
	}
	return text
}

// place evaluates a glvalue to its address, and gives an rvalue a temporary one.
func (r *run) place(e ast.Expr) Address {
	r.enter(e)
	var a Address
	if e.Info().Category == ast.RValue && !e.Type().IsFunc() {
		a = r.newObject(e.Type())
		r.initialize(a, e.Type(), e)
	} else {
		a = r.locate(e)
	}
	r.nesting--
	return a
}

func (r *run) locate(e ast.Expr) Address {
	switch e := e.(type) {
	case *ast.Ref:
		return r.named(e)
	case *ast.StringLit:
		return Address{Expr: e}
	case *ast.CompoundLit:
		if e.FileScope {
			return Address{Expr: e}
		}
		return r.materialize(e, e.Init)
	case *ast.Materialize:
		return r.materialize(e, e.X)
	case *ast.Unary:
		if e.Op == "*" {
			return r.pointer(e.X)
		}
		if e.Op == "++" || e.Op == "--" {
			a, _ := r.increment(e)
			return a
		}
	case *ast.Assign:
		a, _ := r.assign(e)
		return a
	case *ast.Binary:
		if e.Op == "," {
			r.operand(e.X)
			return r.place(e.Y)
		}
	case *ast.Member:
		a := r.object(e.X, e.Arrow)
		if !a.hasBase() && !e.Field.Type.IsReference() {
			return r.displace(a, r.layouts.Offset(e.Field), e.Typ)
		}
		if a = r.member(a, e.Field); a.isPastEnd() {
			r.taint(e.Pos, diag.ConstFieldPastEnd)
		}
		if e.Field.Type.IsReference() {
			return r.asAddress(e, r.load(e.Pos, a, e.Field.Type))
		}
		return a
	case *ast.Index:
		return r.index(e)
	case *ast.Swizzle:
		if vector := swizzled(e); len(e.Lanes) == 1 && int64(e.Lanes[0]) < length(vector) {
			return r.element(r.object(e.X, e.Arrow), vector, int64(e.Lanes[0]))
		}
	case *ast.Cast:
		return r.castAddress(e, r.place(e.X), e.X.Type(), e.Typ)
	case *ast.InitList:
		if len(e.Elems) == 1 {
			return r.place(e.Elems[0])
		}
	}
	return r.asAddress(e, r.forward(e))
}

func (r *run) materialize(e, init ast.Expr) Address {
	a := r.newObject(e.Type())
	a.Expr = e
	r.initialize(a, e.Type(), init)
	return a
}

func (r *run) object(x ast.Expr, arrow bool) Address {
	if arrow {
		return r.pointer(x)
	}
	return r.place(x)
}

func (r *run) pointer(e ast.Expr) Address { return r.asAddress(e, r.value(e)) }

func (r *run) asAddress(e ast.Expr, v Value) Address {
	a, ok := v.(Address)
	if !ok {
		panic(r.invalid(e))
	}
	return a
}

func (r *run) integer(e ast.Expr) Int { return r.asInt(e, r.value(e)) }

func (r *run) asInt(e ast.Expr, v Value) Int {
	i, ok := v.(Int)
	if !ok {
		panic(r.invalid(e))
	}
	return i
}

func (r *run) named(e *ast.Ref) Address {
	a := Address{Decl: e.Decl}
	v, ok := e.Decl.(*ast.Var)
	if !ok {
		return a
	}
	if a.local = r.frame.locals[v]; v.Type.IsReference() {
		return r.asAddress(e, r.load(e.Pos, a, v.Type))
	}
	return a
}

func (r *run) index(e *ast.Index) Address {
	base, index := e.X, e.Index
	if vector := base.Type(); vector.IsVector() {
		return r.advance(e.Pos, r.element(r.place(base), vector, 0), e.Typ, r.integer(index).Bits())
	}
	if !base.Type().IsPointer() {
		base, index = index, base
	}
	return r.advance(e.Pos, r.pointer(base), e.Typ, r.integer(index).Bits())
}

func swizzled(e *ast.Swizzle) types.Type {
	if e.Arrow {
		return e.X.Type().Elem()
	}
	return e.X.Type()
}

func (r *run) swizzle(e *ast.Swizzle) Value {
	vector, ok := r.value(e.X).(*Aggregate)
	if !ok {
		panic(r.invalid(e))
	}
	picked := &Aggregate{}
	for _, lane := range e.Lanes {
		if lane >= len(vector.Elems) {
			panic(r.invalid(e))
		}
		picked.Elems = append(picked.Elems, vector.Elems[lane])
	}
	if len(e.Lanes) == 1 {
		return picked.Elems[0]
	}
	return picked
}

func (r *run) test(e ast.Expr) bool { return r.truthOf(e, r.value(e)) }

func (r *run) truthOf(e ast.Expr, v Value) bool {
	switch v := v.(type) {
	case Int:
		return v.Sign() != 0
	case Float:
		return v.isNaN() || v.Sign() != 0
	case Address:
		if v.Decl == nil || !v.Decl.Common().Attrs.Has("weak") {
			return v.hasBase() || v.Offset != 0
		}
	}
	panic(r.invalid(e))
}

func (r *run) conditional(e *ast.Conditional) Value {
	if e.Shared != nil {
		shared := r.operand(e.Shared.X)
		if r.frame.shared == nil {
			r.frame.shared = map[*ast.Opaque]Value{}
		}
		r.frame.shared[e.Shared] = shared
	}
	if r.test(e.Cond) {
		return r.operand(e.Then)
	}
	return r.operand(e.Else)
}
