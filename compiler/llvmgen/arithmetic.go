package llvmgen

import (
	"math/bits"

	"golit/compiler/ast"
	"golit/compiler/consteval"
	"golit/compiler/lang"
	"golit/compiler/llvm/build"
	"golit/compiler/types"
)

// A term is an evaluated operand of a binary operator.
type term struct {
	build.Value
	typ types.Type
}

// An operation says which instruction an operator is for each kind of operand, and what its result is called.
type operation struct {
	signed, unsigned, float build.Op
	name                    string
}

func operationOf(op lang.Op) operation {
	switch op {
	case "+":
		return operation{build.Add, build.Add, build.FAdd, "add"}
	case "-":
		return operation{build.Sub, build.Sub, build.FSub, "sub"}
	case "*":
		return operation{build.Mul, build.Mul, build.FMul, "mul"}
	case "/":
		return operation{build.SDiv, build.UDiv, build.FDiv, "div"}
	case "%":
		return operation{build.SRem, build.URem, build.FRem, "rem"}
	case "<<":
		return operation{build.Shl, build.Shl, "", "shl"}
	case ">>":
		return operation{build.AShr, build.LShr, "", "shr"}
	case "&":
		return operation{build.And, build.And, "", "and"}
	case "|":
		return operation{build.Or, build.Or, "", "or"}
	}
	return operation{build.Xor, build.Xor, "", "xor"}
}

func (f *function) binary(e *ast.Binary) build.Value {
	switch {
	case e.Op == ",":
		f.discard(e.X)
		f.ensureBlock()
		return f.scalar(e.Y)
	case e.Op == "&&" || e.Op == "||":
		return f.logical(e)
	case consteval.IsComparison(e.Op):
		return f.comparison(e)
	case e.Op == ".*" || e.Op == "->*" || e.Op == "<=>":
		f.diags.NotImplemented(e.Pos, "the operator %s", e.Op)
	}
	return f.narrowed(f.promoted(e, f.promotion(e.Type())), e.Type())
}

// promotion returns the float type that arithmetic on t is done in, on a target that has no instructions for t; or the zero Type.
func (g *generator) promotion(t types.Type) types.Type {
	lane := t.Lane().Basic()
	if (lane != types.Float16 || g.target.HasLegalHalf) && (lane != types.BFloat16 || g.target.HasFullBFloat16 || g.target.IsAMDSPIRV()) {
		return types.Type{}
	}
	if v := types.As[*types.Vector](t); v != nil {
		return types.Of(&types.Vector{Elem: types.Float.Type(), Len: v.Len, Ext: v.Ext})
	}
	return types.Float.Type()
}

// promoted evaluates an arithmetic operator, in the type wide if that is valid.
func (f *function) promoted(e ast.Expr, wide types.Type) build.Value {
	if e, ok := e.(*ast.Binary); ok {
		x, y := f.promotedOperand(e.X, wide), f.promotedOperand(e.Y, wide)
		return f.arithmetic(e.Op, term{x, e.X.Type()}, term{y, e.Y.Type()})
	}
	unary := e.(*ast.Unary)
	switch x := f.promotedOperand(unary.X, wide); {
	case unary.Op == "+":
		return x
	case build.IsFloat(x.Type()):
		return f.b.FNeg(x, "fneg")
	default:
		return f.arithmetic("-", term{build.Null(x.Type()), e.Type()}, term{x, e.Type()})
	}
}

// promotedOperand evaluates an operand. A whole tree of arithmetic stays in the type wide.
func (f *function) promotedOperand(e ast.Expr, wide types.Type) build.Value {
	if !wide.Valid() {
		return f.scalar(e)
	}
	var op lang.Op
	switch e := ast.Unparen(e).(type) {
	case *ast.Binary:
		op = e.Op
	case *ast.Unary:
		if e.Op != "*" {
			op = e.Op
		}
	}
	if op == "+" || op == "-" || op == "*" || op == "/" {
		return f.promoted(ast.Unparen(e), wide)
	}
	return f.b.FloatCast(f.scalar(e), f.valueType(wide), "ext")
}

func (f *function) narrowed(x build.Value, t types.Type) build.Value {
	if !f.promotion(t).Valid() {
		return x
	}
	return f.b.FloatCast(x, f.valueType(t), "unpromotion")
}

func (g *generator) overflowFlags(t types.Type) build.Flags {
	if t.IsSigned() && !t.IsVector() && !g.codegen.WrapV {
		return build.NSW
	}
	return 0
}

// arithmetic applies an operator other than a comparison or a logical one.
func (f *function) arithmetic(op lang.Op, x, y term) build.Value {
	o := operationOf(op)
	instruction := o.unsigned
	if x.typ.IsSigned() {
		instruction = o.signed
	}
	switch {
	case x.typ.IsPointer() && y.typ.IsPointer():
		return f.pointerDifference(x, y)
	case x.typ.IsPointer():
		return f.movePointer(x, y, op == "-")
	case y.typ.IsPointer():
		return f.movePointer(y, x, false)
	case build.IsFloat(x.Type()):
		return f.floatArithmetic(o, x.Value, y.Value)
	case op == "<<" || op == ">>":
		return f.b.Binary(instruction, x.Value, f.shiftCount(y.Value, x.Type(), o.name), o.name)
	case op == "+" || op == "-" || op == "*":
		return f.b.BinaryWith(instruction, f.overflowFlags(x.typ), x.Value, y.Value, o.name)
	}
	return f.b.Binary(instruction, x.Value, y.Value, o.name)
}

// shiftCount converts a count to the type that is shifted. OpenCL takes it modulo the width.
func (f *function) shiftCount(count build.Value, t build.Type, name string) build.Value {
	count = f.b.IntCast(count, t, false, "sh_prom")
	switch width := build.Bits(build.Lane(t)); {
	case !f.lang.IsOpenCL():
		return count
	case bits.OnesCount(uint(width)) == 1:
		return f.b.Binary(build.And, count, build.Int(t, int64(width-1)), name+".mask")
	default:
		return f.b.Binary(build.URem, count, build.Int(t, int64(width)), name+".mask")
	}
}

func (f *function) floatArithmetic(o operation, x, y build.Value) build.Value {
	if f.contract == lang.ContractOn && (o.float == build.FAdd || o.float == build.FSub) {
		if fused := f.fuse(x, y, false, o.float == build.FSub); fused != nil {
			return fused
		}
		if fused := f.fuse(y, x, o.float == build.FSub, false); fused != nil {
			return fused
		}
	}
	result := f.b.Binary(o.float, x, y, o.name)
	if o.float == build.FDiv {
		f.allowError(result, 2.5)
	}
	return result
}

// allowError lets a division or a square root of floats be off by some units in the last place, where the language does.
func (f *function) allowError(result build.Value, ulps float64) {
	relaxed := (f.lang.IsOpenCL() || f.lang.HIP && f.lang.IsDevice) && !f.codegen.CorrectlyRoundedDivideSqrt
	if relaxed && build.Same(build.Lane(result.Type()), build.F32) {
		f.module.Attach(result, "fpmath", f.module.Node(build.Float(build.F32, ulps)))
	}
}

// fuse returns ±x ± addend as one fmuladd, if x is a product, or the negation of one, that nothing else uses.
func (f *function) fuse(x, addend build.Value, negateProduct, negateAddend bool) build.Value {
	negation, negated := x.(*build.Neg)
	allowedUses := 0
	if negated {
		x, allowedUses = negation.X, 1
	}
	product, ok := x.(*build.Binary)
	if !ok || product.Op != build.FMul {
		return nil
	}
	at, uses := f.findUses(product)
	if uses != allowedUses {
		return nil
	}
	if negated {
		at, uses := f.findUses(negation)
		if uses > 0 {
			return nil
		}
		f.remove(at)
	}
	factor := product.X
	if negateProduct != negated {
		factor = f.b.FNeg(factor, "neg")
	}
	if negateAddend {
		addend = f.b.FNeg(addend, "neg")
	}
	defer f.remove(at)
	return f.b.Intrinsic("fmuladd", x.Type(), factor, product.Y, addend)
}

// strideType returns what a pointer of type t steps over. GNU C steps over bytes for void and functions.
func (f *function) strideType(t types.Type) build.Type {
	if isVariableArray(t.Elem()) {
		f.unsupported(f.pos(), "arithmetic on a pointer to a variable-length array")
	}
	if t.Elem().IsFunc() {
		return build.I8
	}
	return f.memoryType(t.Elem())
}

func (f *function) movePointer(pointer, count term, backwards bool) build.Value {
	if b := pointer.typ.Elem().Basic(); build.IsNull(pointer.Value) && !backwards && b >= types.Char && b <= types.UChar {
		return f.b.Cast(build.IntToPtr, count.Value, pointer.Type(), "") // an idiom of GNU C for making a pointer
	}
	index := f.b.IntCast(count.Value, f.module.Layout.IntPtr(build.SpaceOf(pointer.Value)), count.typ.IsSigned(), "idx.ext")
	if backwards {
		index = f.b.Binary(build.Sub, build.Null(index.Type()), index, "idx.neg")
	}
	return f.b.GEP(f.strideType(pointer.typ), pointer.Value, f.indexFlags(count.typ, backwards), "add.ptr", index)
}

func (f *function) pointerDifference(x, y term) build.Value {
	t := f.sizeType()
	left, right := f.b.Cast(build.PtrToInt, x.Value, t, "sub.ptr.lhs.cast"), f.b.Cast(build.PtrToInt, y.Value, t, "sub.ptr.rhs.cast")
	bytes, size := f.b.Binary(build.Sub, left, right, "sub.ptr.sub"), f.module.Layout.Size(f.strideType(x.typ))
	if size == 1 {
		return bytes
	}
	return f.b.BinaryWith(build.SDiv, build.Exact, bytes, f.intPtr(size), "sub.ptr.div")
}

// predicate returns the predicate of a comparison of values of type t.
func predicate(op lang.Op, t types.Type) string {
	relation := "ne"
	switch op {
	case "==":
		relation = "eq"
	case "<":
		relation = "lt"
	case ">":
		relation = "gt"
	case "<=":
		relation = "le"
	case ">=":
		relation = "ge"
	}
	switch float := t.Lane().IsFloat(); {
	case float && op != "!=":
		return "o" + relation
	case !float && (op == "==" || op == "!="):
		return relation
	case t.IsSigned():
		return "s" + relation
	}
	return "u" + relation
}

func (f *function) comparison(e *ast.Binary) build.Value {
	t := e.X.Type()
	if !t.Lane().IsScalar() && t.Opaque() == lang.NotOpaque || types.Is[*types.Complex](t) || types.Is[*types.MemberPointer](t) {
		f.unsupported(e.Pos, "this comparison")
	}
	x, y := f.scalar(e.X), f.scalar(e.Y)
	truth := f.b.Compare(predicate(e.Op, t), x, y, "cmp")
	if t.IsVector() {
		return f.b.Cast(build.SExt, truth, f.valueType(e.Type()), "sext")
	}
	return f.b.Cast(build.ZExt, truth, f.valueType(e.Type()), "conv")
}
