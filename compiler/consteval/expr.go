package consteval

import (
	"cmp"
	"math/big"
	"unicode/utf16"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/lang"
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

// lanewise applies f to a scalar, or to each lane of a vector.
func lanewise(v Value, f func(Value) Value) Value {
	vector, ok := v.(*Aggregate)
	if !ok {
		return f(v)
	}
	result := &Aggregate{Elems: make([]Value, len(vector.Elems))}
	for i, lane := range vector.Elems {
		result.Elems[i] = f(lane)
	}
	return result
}

// answer returns the result of a comparison, which in a vector is all ones.
func (r *run) answer(b bool, t types.Type) Int {
	if b && t.IsVector() {
		return r.Wrap(big.NewInt(-1), t.Lane())
	}
	return truth(b)
}

func (r *run) unary(e *ast.Unary) Value {
	switch e.Op {
	case "&":
		return r.place(e.X)
	case "*":
		return r.pointer(e.X)
	case "++", "--":
		_, v := r.increment(e)
		return v
	case "+", "__real":
		return r.value(e.X)
	case "__imag":
		r.operand(e.X)
		return r.zero(e.Typ)
	}
	return lanewise(r.value(e.X), func(v Value) Value {
		switch f, isFloat := v.(Float); {
		case e.Op == "!":
			return r.answer(!r.truthOf(e, v), e.Typ)
		case isFloat:
			return f.negated()
		case e.Op == "~":
			return r.Wrap(new(big.Int).Not(r.asInt(e, v).Int), e.Typ.Lane())
		}
		return r.checked(e, new(big.Int).Neg(r.asInt(e, v).Int), e.Typ.Lane())
	})
}

// increment returns the object that ++ or -- changes, and the operator's value.
func (r *run) increment(e *ast.Unary) (Address, Value) {
	a, t := r.modifiable(e, e.X), e.X.Type()
	old := r.load(e.Pos, a, t)
	var next Value
	switch {
	case t.IsVector():
		panic(r.invalid(e))
	case t.IsFloat():
		next = r.operate(e, e.Op[:1], old, r.toFloat(NewInt(1), t), t, t)
	case t.IsInteger() && r.width(t) < r.width(types.Int.Type()):
		next = r.convertNumber(e, r.operate(e, e.Op[:1], old, NewInt(1), types.Int.Type(), t), t)
	default:
		next = r.operate(e, e.Op[:1], old, NewInt(1), t, types.Int.Type())
	}
	if next = r.store(e.Pos, a, next); e.Postfix {
		return a, old
	}
	return a, next
}

func (r *run) modifiable(e, x ast.Expr) Address {
	if r.lang.CPlusPlus < 2014 {
		panic(r.invalid(e))
	}
	a := r.place(x)
	r.storage(e.Info().Pos, a, assigning)
	return a
}

func (r *run) assign(e *ast.Assign) (Address, Value) {
	if r.lang.CPlusPlus < 2014 {
		panic(r.invalid(e))
	}
	v := r.value(e.Y)
	a, t := r.modifiable(e, e.X), e.X.Type()
	if e.Op != "" && e.Op != "=" {
		old := r.load(e.Pos, a, t)
		if t.IsPointer() || t.IsVector() {
			v = r.operate(e, e.Op, old, v, t, e.Y.Type())
		} else {
			old = r.convertNumber(e, old, e.Computation)
			v = r.convertNumber(e, r.operate(e, e.Op, old, v, e.Computation, e.Y.Type()), t)
		}
	}
	return a, r.clone(e.Pos, r.store(e.Pos, a, v))
}

func (r *run) binary(e *ast.Binary) Value {
	switch {
	case e.Op == ",":
		r.operand(e.X)
		return r.value(e.Y)
	case e.Op == "&&" && !e.Typ.IsVector():
		return truth(r.test(e.X) && r.test(e.Y))
	case e.Op == "||" && !e.Typ.IsVector():
		return truth(r.test(e.X) || r.test(e.Y))
	}
	x := r.value(e.X)
	return r.operate(e, e.Op, x, r.value(e.Y), e.X.Type(), e.Y.Type())
}

// operate applies a binary operator to values of the types xt and yt.
func (r *run) operate(e ast.Expr, op lang.Op, x, y Value, xt, yt types.Type) Value {
	xs, isVector := x.(*Aggregate)
	if ys, ok := y.(*Aggregate); ok && isVector {
		result := &Aggregate{}
		for i := range xs.Elems {
			result.Elems = append(result.Elems, r.operate(e, op, xs.Elems[i], ys.Elems[i], xt.Lane(), yt.Lane()))
		}
		return result
	}
	switch {
	case op == "&&":
		return r.answer(r.truthOf(e, x) && r.truthOf(e, y), e.Type())
	case op == "||":
		return r.answer(r.truthOf(e, x) || r.truthOf(e, y), e.Type())
	case IsComparison(op):
		return r.answer(r.compare(e, op, x, y), e.Type())
	}
	if b, ok := y.(Address); ok {
		if a, ok := x.(Address); ok {
			return r.difference(e, op, a, b, xt)
		}
		if op == "+" {
			x, y, xt = y, x, yt
		}
	}
	switch x := x.(type) {
	case Address:
		return r.offset(e, op, x, r.asInt(e, y), xt)
	case Float:
		return r.floatOp(e, op, x, y.(Float), xt)
	}
	return r.intOp(e, op, r.asInt(e, x), r.asInt(e, y), xt)
}

// offset adds to or subtracts from a pointer, or an address held in an integer.
func (r *run) offset(e ast.Expr, op lang.Op, a Address, by Int, t types.Type) Address {
	n := by.Bits()
	switch op {
	case "+":
	case "-":
		n = -n
	default:
		panic(r.invalid(e))
	}
	if !t.IsPointer() {
		a.Offset += n
		return a
	}
	return r.advance(e.Info().Pos, a, t.Elem(), n)
}

func (r *run) difference(e ast.Expr, op lang.Op, a, b Address, t types.Type) Int {
	if op != "-" || !a.sameBase(b) || !t.IsPointer() {
		panic(r.invalid(e))
	}
	stride := r.stride(e.Info().Pos, t.Elem())
	if stride == 0 {
		panic(r.invalid(e))
	}
	return NewInt((a.Offset - b.Offset) / stride)
}

func (r *run) compare(e ast.Expr, op lang.Op, x, y Value) bool {
	switch x := x.(type) {
	case Float:
		if y := y.(Float); !x.isNaN() && !y.isNaN() {
			return holds(op, x.Cmp(y.Float))
		}
		return op == "!="
	case Address:
		return r.compareAddresses(e, op, x, r.asAddress(e, y))
	}
	return holds(op, r.asInt(e, x).Cmp(r.asInt(e, y).Int))
}

func (r *run) compareAddresses(e ast.Expr, op lang.Op, a, b Address) bool {
	if a.sameBase(b) {
		return holds(op, cmp.Compare(uint64(a.Offset), uint64(b.Offset)))
	}
	// Distinct objects are unordered, and equal literals may share their storage.
	if op != "==" && op != "!=" || a.Expr != nil && b.Expr != nil || r.truthOf(e, a) != a.hasBase() || r.truthOf(e, b) != b.hasBase() {
		panic(r.invalid(e))
	}
	return op == "!="
}
