package cirgen

import (
	"golit/compiler/ast"
	"golit/compiler/consteval"
	"golit/compiler/lang"
	"golit/compiler/types"
)

var operatorNames = [...]struct {
	op   lang.Op
	name string
}{
	{"+", "add"}, {"-", "sub"}, {"*", "mul"}, {"/", "div"}, {"%", "rem"}, {"&", "and"}, {"|", "or"}, {"^", "xor"},
	{"<<", "left"}, {">>", "right"}, {"<", "lt"}, {"<=", "le"}, {">", "gt"}, {">=", "ge"}, {"==", "eq"}, {"!=", "ne"},
	{"&&", "and"}, {"||", "or"}, {"++", "inc"}, {"--", "dec"},
}

func operatorName(op lang.Op) string {
	for _, row := range operatorNames {
		if row.op == op {
			return row.name
		}
	}
	return string(op)
}

// overflow returns " nsw" if arithmetic in a type may assume that it does not overflow.
func (f *function) overflow(t types.Type) string {
	return when(t.IsInteger() && t.IsSigned() && f.Layouts.Bits(t) >= 32 && !f.CodeGen.WrapV, " nsw")
}

func (f *function) unaryOp(name string, x *value, flag string) *value {
	return f.emit(x.typ, "cir.unary(%v, %v)%v : %v, %v", name, x, flag, x.typ, x.typ)
}

func (f *function) unary(e *ast.Unary) *value {
	switch e.Op {
	case "&":
		return f.pointer(f.address(e.X), e.Type())
	case "*":
		f.rvalue(e.X) // of void
		return nil
	case "++", "--":
		v, _ := f.step(e)
		return v
	case "+":
		return f.unaryOp("plus", f.rvalue(e.X), "")
	case "-":
		return f.unaryOp("minus", f.rvalue(e.X), f.overflow(e.Type()))
	case "~":
		return f.unaryOp("not", f.rvalue(e.X), "")
	case "!":
		if e.Type().IsVector() {
			return f.compareWithZero("eq", e.X, e.Type())
		}
		return f.convert(f.unaryOp("not", f.condition(e.X), ""), types.Bool.Type(), e.Type())
	}
	f.refuse(e.Pos, "the operator "+string(e.Op))
	return nil
}

// step applies ++ or --.
func (f *function) step(e *ast.Unary) (*value, place) {
	p := f.place(e.X)
	old := f.read(p)
	var next *value
	switch {
	case p.typ.IsBool():
		f.refuse(e.Pos, "stepping a bool")
	case !p.typ.IsPointer():
		next = f.unaryOp(operatorName(e.Op), old, f.overflow(p.typ))
	case e.Op == "++":
		next = f.stride(old, f.integer(1, f.intType(true, 32)))
	default:
		next = f.stride(old, f.integer(-1, f.intType(true, 32)))
	}
	f.write(next, p)
	if e.Postfix {
		return old, p
	}
	return next, p
}

func isLogical(op lang.Op) bool { return op == "&&" || op == "||" }

// isPredicate reports whether e computes one truth value.
func isPredicate(e *ast.Binary) bool {
	return !e.Type().IsVector() && (isLogical(e.Op) || consteval.IsComparison(e.Op))
}

func (f *function) predicate(e *ast.Binary) *value {
	if !isLogical(e.Op) {
		x, y := f.rvalue(e.X), f.rvalue(e.Y)
		return f.emit(boolType, "cir.cmp(%v, %v, %v) : %v, !cir.bool", operatorName(e.Op), x, y, x.typ)
	}
	x := f.condition(e.X)
	second := func() *value { return f.condition(e.Y) }
	settled := func() *value { return f.constant(f.boolAttr(e.Op == "||"), types.Bool.Type()) }
	if e.Op == "&&" {
		return f.ternary(x, boolType, second, settled)
	}
	return f.ternary(x, boolType, settled, second)
}

func (f *function) binary(e *ast.Binary) *value {
	switch {
	case e.Op == ",":
		f.discard(e.X)
		return f.rvalue(e.Y)
	case isPredicate(e):
		return f.convert(f.predicate(e), types.Bool.Type(), e.Type())
	case isLogical(e.Op):
		x, y := f.compareWithZero("ne", e.X, e.Type()), f.compareWithZero("ne", e.Y, e.Type())
		return f.arithmetic(e.Op, operand{x, e.Type()}, operand{y, e.Type()})
	case consteval.IsComparison(e.Op):
		return f.compareLanes(operatorName(e.Op), f.rvalue(e.X), f.rvalue(e.Y), e.Type())
	}
	return f.arithmetic(e.Op, operand{f.rvalue(e.X), e.X.Type()}, operand{f.rvalue(e.Y), e.Y.Type()})
}

type operand struct {
	*value
	of types.Type
}

func (f *function) arithmetic(op lang.Op, x, y operand) *value {
	switch {
	case x.of.IsPointer() && y.of.IsPointer():
		return f.emit(f.indexType(), "cir.ptr_diff %v, %v : %v -> %v", x.value, y.value, x.typ, f.indexType())
	case y.of.IsPointer():
		return f.stride(y.value, x.value)
	case x.of.IsPointer() && op == "-":
		signed := f.cast("integral", y.value, f.intType(true, f.Layouts.Bits(y.of)))
		return f.stride(x.value, f.unaryOp("minus", signed, ""))
	case x.of.IsPointer():
		return f.stride(x.value, y.value)
	case op == "<<" || op == ">>":
		return f.emit(x.typ, "cir.shift(%v, %v : %v, %v : %v) -> %v", operatorName(op), x.value, x.typ, f.shiftCount(x, y), y.typ, x.typ)
	}
	flag := when(op == "+" || op == "-" || op == "*", f.overflow(x.of))
	return f.binop(operatorName(op), x.value, y.value, flag)
}

func (f *function) binop(name string, x, y *value, flag string) *value {
	return f.emit(x.typ, "cir.binop(%v, %v, %v)%v : %v", name, x, y, flag, x.typ)
}

// shiftCount returns the count of a shift, which OpenCL takes modulo the width.
func (f *function) shiftCount(x, y operand) *value {
	if !f.Lang.IsOpenCL() {
		return y.value
	}
	mask := f.integer(int64(f.Layouts.Bits(x.of.Lane())-1), f.typ(y.of.Lane()))
	if y.of.IsVector() {
		mask = f.splat(mask, y.of)
	}
	return f.binop("and", y.value, mask, "")
}

// assign returns the value stored, unless that is an aggregate, and where it went.
func (f *function) assign(e *ast.Assign) (*value, place) {
	if isAggregate(e.X.Type()) {
		from, to := f.address(e.Y), f.place(e.X)
		f.copy(from, to.address)
		return nil, to
	}
	v, p := f.rvalue(e.Y), f.place(e.X)
	if e.Op != "" {
		old := operand{f.convert(f.read(p), p.typ, e.Computation), e.Computation}
		v = f.convert(f.arithmetic(e.Op, old, operand{v, e.Y.Type()}), e.Computation, p.typ)
	}
	f.write(v, p)
	return v, p
}
