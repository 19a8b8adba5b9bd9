package consteval

import (
	"cmp"
	"math/big"

	"golit/compiler/ast"
	"golit/compiler/lang"
	"golit/compiler/types"
)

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
			return Holds(op, x.Cmp(y.Float))
		}
		return op == "!="
	case Address:
		return r.compareAddresses(e, op, x, r.asAddress(e, y))
	}
	return Holds(op, r.asInt(e, x).Cmp(r.asInt(e, y).Int))
}

func (r *run) compareAddresses(e ast.Expr, op lang.Op, a, b Address) bool {
	if a.sameBase(b) {
		return Holds(op, cmp.Compare(uint64(a.Offset), uint64(b.Offset)))
	}
	// Distinct objects are unordered, and equal literals may share their storage.
	if op != "==" && op != "!=" || a.Expr != nil && b.Expr != nil || r.truthOf(e, a) != a.hasBase() || r.truthOf(e, b) != b.hasBase() {
		panic(r.invalid(e))
	}
	return op == "!="
}
