package llvmgen

import (
	"golit/compiler/abi"
	"golit/compiler/ast"
	"golit/compiler/consteval"
	"golit/compiler/llvm/build"
	"golit/compiler/types"
)

// discard evaluates e for its effects.
func (f *function) discard(e ast.Expr) {
	switch choice, _ := ast.Unparen(e).(*ast.Conditional); {
	case e.Info().Category == ast.RValue && abi.IsAggregate(e.Type()):
		f.aggregate(e, slot{})
	case e.Info().Category == ast.RValue:
		f.scalar(e)
	case choice != nil && isBitField(choice):
		f.choose(choice, func(arm ast.Expr) build.Value { f.discard(arm); return nil })
	default:
		f.lvalue(e)
	}
}

func isBitField(e ast.Expr) bool {
	switch e := ast.Unparen(e).(type) {
	case *ast.Member:
		return e.Field.BitField
	case *ast.Conditional:
		return isBitField(e.Then) || isBitField(e.Else)
	}
	return false
}

// scalar returns the value of a scalar or a vector, and nil for void. It loads a glvalue.
func (f *function) scalar(e ast.Expr) build.Value {
	switch e := e.(type) {
	case *ast.Paren:
		return f.scalar(e.X)
	case *ast.IntLit:
		return f.intLiteral(e)
	case *ast.FloatLit:
		return build.BigFloat(f.valueType(e.Type()), e.Value)
	case *ast.NullPtr, *ast.Zero:
		return f.zeroValue(e.Type())
	case *ast.This:
		return f.this
	case *ast.Ref:
		return f.namedValue(e)
	case *ast.Member:
		return f.memberValue(e)
	case *ast.Index:
		if e.X.Type().IsVector() {
			return f.b.ExtractElement(f.scalar(e.X), f.scalar(e.Index), "vecext")
		}
	case *ast.Cast:
		return f.cast(e)
	case *ast.Unary:
		return f.unary(e)
	case *ast.Binary:
		return f.binary(e)
	case *ast.Assign:
		return f.assignedValue(e)
	case *ast.Conditional:
		return f.conditional(e)
	case *ast.Opaque:
		if x := f.opaques[e].value; x != nil {
			return x
		}
	case *ast.Call:
		if e.Category == ast.RValue {
			return f.call(e, slot{}).value
		}
	case *ast.Swizzle, *ast.CompoundLit, *ast.Materialize:
	default:
		return f.rareScalar(e)
	}
	return f.load(f.lvalue(e))
}

func (f *function) rareScalar(e ast.Expr) build.Value {
	switch e := e.(type) {
	case *ast.InitList:
		switch {
		case e.Type().IsVector() && !(len(e.Elems) == 1 && types.SameUnqualified(e.Elems[0].Type(), e.Type()) && f.lang.IsCXX()):
			return f.vectorLiteral(e)
		case len(e.Elems) == 0:
			return f.zeroValue(e.Type())
		}
		return f.scalar(e.Elems[0])
	case *ast.VariableSize:
		return f.variableSize(e)
	case *ast.Reinterpret:
		return f.reinterpret(e)
	case *ast.ConvertVector:
		return f.convertVector(e)
	case *ast.StmtExpr:
		return f.statementExpr(e, slot{})
	case *ast.BlockLit:
		return f.blockLiteral(e)
	case *ast.VAArg:
		return f.load(f.nextArgument(e))
	case *ast.New:
		return f.newExpr(e)
	case *ast.Delete:
		f.deleteExpr(e)
		return nil
	case *ast.CheckedOnly:
		f.unsupported(e.Pos, e.What)
	}
	f.unsupported(e.Info().Pos, "this kind of expression")
	return nil
}

func (f *function) intLiteral(e *ast.IntLit) build.Value {
	t := f.valueType(e.Type())
	if build.Bits(t) > 64 && !e.Type().IsSigned() {
		return build.ConstCast(build.ZExt, build.Int(build.I64, int64(e.Value)), t)
	}
	return build.Int(t, int64(e.Value))
}

// zeroValue returns the zero of a scalar type, as a register holds it.
func (g *generator) zeroValue(t types.Type) build.Value {
	switch {
	case t.IsVoid():
		return nil
	case isNarrow(t):
		return build.Null(g.valueType(t))
	}
	return g.zeroConstant(t)
}

// namedValue reads a variable. One that is const and has a constant value is not loaded.
func (f *function) namedValue(e *ast.Ref) build.Value {
	switch decl := e.Decl.(type) {
	case *ast.Enumerator:
		return f.intLiteral(&ast.IntLit{ExprInfo: e.ExprInfo, Value: uint64(decl.Value)})
	case *ast.Var:
		if quals := e.Type().Quals(); decl.Kind != ast.ParamVar && decl.Init != nil && quals.Const && !quals.Volatile {
			if value, ok := f.eval.Fold(e); ok {
				return f.scalarConstant(value, e.Type())
			}
		}
	}
	return f.load(f.lvalue(e))
}

func (f *function) memberValue(e *ast.Member) build.Value {
	if f.isOuterThis(e) {
		return f.outerThis.value
	}
	if e.Type().Underlying().IsInteger() && mayBeConstant(e) {
		if value, ok := f.eval.Fold(e); ok {
			f.discard(e.X)
			return f.scalarConstant(value, e.Type())
		}
	}
	return f.load(f.member(e))
}

// mayBeConstant rules out, cheaply, the members of most objects that are not constants.
func mayBeConstant(e ast.Expr) bool {
	switch e := ast.Bare(e).(type) {
	case *ast.Member:
		return mayBeConstant(e.X)
	case *ast.Index:
		return mayBeConstant(e.X)
	case *ast.This:
		return false
	case *ast.Ref:
		v, ok := e.Decl.(*ast.Var)
		return ok && v.Kind != ast.ParamVar && v.Init != nil
	}
	return true
}

// knownTruth folds a condition that is an integer and has no effects.
func (f *function) knownTruth(e ast.Expr) (truth, known bool) {
	if !e.Type().Underlying().IsInteger() || f.startsUnknown(e) {
		return false, false
	}
	value, _ := f.eval.Fold(e)
	n, known := value.(consteval.Int)
	return known && n.Sign() != 0, known
}

// startsUnknown reports whether e is a chain of && and || whose first operand is not known.
// It remembers the answer, so that folding each link of a long chain takes linear time in all.
func (f *function) startsUnknown(e ast.Expr) bool {
	chain, ok := ast.Unparen(e).(*ast.Binary)
	if !ok || chain.Op != "&&" && chain.Op != "||" {
		return false
	}
	if _, seen := f.unknownChains[chain]; !seen {
		if f.unknownChains == nil {
			f.unknownChains = map[*ast.Binary]bool{}
		}
		f.unknownChains[chain] = f.startsUnknown(chain.X) || !f.isConstant(chain.X)
	}
	return f.unknownChains[chain]
}

func (f *function) unary(e *ast.Unary) build.Value {
	switch e.Op {
	case "*":
		if e.Type().IsVoid() {
			f.scalar(e.X)
			return nil
		}
		return f.load(f.lvalue(e))
	case "&":
		if types.Is[*types.MemberPointer](e.Type()) {
			f.unsupported(e.Pos, "pointers to members")
		}
		return f.lvalue(e.X).ptr
	case "++", "--":
		return f.step(e, f.lvalue(e.X))
	case "+", "-":
		return f.narrowed(f.promoted(e, f.promotion(e.Type())), e.Type())
	case "~":
		return f.b.Not(f.scalar(e.X), "not")
	case "!":
		if e.X.Type().IsVector() {
			return f.b.Cast(build.SExt, f.compareWithZero(f.scalar(e.X), "eq", "oeq", "cmp"), f.valueType(e.Type()), "sext")
		}
		return f.b.Cast(build.ZExt, f.b.Not(f.condition(e.X), "lnot"), f.valueType(e.Type()), "lnot.ext")
	}
	f.diags.NotImplemented(e.Pos, "the operator %s", e.Op)
	return nil
}

// step applies ++ or -- to an object, and returns the value of e.
func (f *function) step(e *ast.Unary, object lvalue) build.Value {
	amount, name := int64(1), "inc"
	if e.Op == "--" {
		amount, name = -1, "dec"
	}
	t := object.typ
	if types.Is[*types.Atomic](t) {
		return f.stepAtomic(e, object)
	}
	old := f.load(object)
	var next build.Value
	switch {
	case t.IsBool() && amount == 1:
		next = build.Bool(true)
	case t.IsPointer():
		next = f.b.GEP(f.strideType(t), old, f.indexFlags(types.UInt.Type(), amount < 0), "incdec.ptr", build.Int(build.I32, amount))
	case f.isStorageHalf(t):
		sum := f.b.Binary(build.FAdd, f.b.FloatCast(old, build.F32, "incdec.conv"), build.Float(build.F32, float64(amount)), name)
		next = f.b.FloatCast(sum, old.Type(), "incdec.conv")
	case build.IsFloat(old.Type()):
		next = f.b.Binary(build.FAdd, old, build.Float(old.Type(), float64(amount)), name)
	case t.IsVector() || build.Bits(old.Type()) < 32 && !types.Is[*types.BitInt](t):
		next = f.b.Binary(build.Add, old, build.Int(old.Type(), amount), name)
	default:
		next = f.b.BinaryWith(build.Add, f.overflowFlags(t), old, build.Int(old.Type(), amount), name)
	}
	if next = f.store(next, object); e.Postfix {
		return old
	}
	return next
}

// assign performs = or op= on a scalar, and returns the object and its new value.
func (f *function) assign(e *ast.Assign) (lvalue, build.Value) {
	if e.Op == "" {
		x := f.scalar(e.Y)
		object := f.lvalue(e.X)
		return object, f.store(x, object)
	}
	t := e.Computation
	if wide := f.promotion(t); wide.Valid() {
		t = wide
	}
	y := f.promotedOperand(e.Y, f.promotion(e.Y.Type()))
	object := f.lvalue(e.X)
	if types.Is[*types.Atomic](object.typ) {
		return object, f.updateAtomic(e, object, y)
	}
	x := f.convert(f.load(object), e.X.Type(), t)
	result := f.arithmetic(e.Op, term{x, t}, term{y, e.Y.Type()})
	return object, f.store(f.convert(result, t, e.X.Type()), object)
}

func (f *function) assignedValue(e *ast.Assign) build.Value {
	object, x := f.assign(e)
	if f.lang.IsCXX() && object.volatile {
		return f.load(object)
	}
	return x
}
