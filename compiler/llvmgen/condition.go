package llvmgen

import (
	"slices"

	"github.com/llir/llvm/ir"

	"golit/compiler/abi"
	"golit/compiler/ast"
	"golit/compiler/llvm/build"
	"golit/compiler/types"
)

// condition returns whether the scalar e is not zero, as an i1.
func (f *function) condition(e ast.Expr) build.Value { return f.truth(f.scalar(e), e.Type()) }

// truth converts a value of type t to bool.
func (f *function) truth(x build.Value, t types.Type) build.Value {
	if widened, ok := x.(*build.Cast); ok && widened.Op == build.ZExt && build.Same(widened.From.Type(), build.I1) {
		if at, uses := f.findUses(x); uses == 0 {
			f.remove(at)
		}
		return widened.From
	}
	switch {
	case t.IsBool():
		return x
	case t.IsPointer():
		return f.b.Compare("ne", x, f.nullPointer(t), "tobool")
	case f.isStorageHalf(t):
		x = f.b.FloatCast(x, build.F32, "conv")
	}
	return f.compareWithZero(x, "ne", "une", "tobool")
}

func (f *function) compareWithZero(x build.Value, intPredicate, floatPredicate, name string) build.Value {
	if build.IsFloat(x.Type()) {
		return f.b.Compare(floatPredicate, x, build.Null(x.Type()), name)
	}
	return f.b.Compare(intPredicate, x, build.Null(x.Type()), name)
}

// branchOn branches on e, without computing the value of && || ! and ?: where it can.
func (f *function) branchOn(e ast.Expr, ifTrue, ifFalse *ir.Block) {
	switch e := ast.Unparen(e).(type) {
	case *ast.Binary:
		if e.Op == "&&" || e.Op == "||" {
			f.branchOnLogical(e, ifTrue, ifFalse)
			return
		}
	case *ast.Unary:
		if e.Op == "!" {
			f.branchOn(e.X, ifFalse, ifTrue)
			return
		}
	case *ast.Conditional:
		if e.Shared == nil {
			start, then, otherwise := f.b.Block, build.NewBlock("cond.true"), build.NewBlock("cond.false")
			f.branchOn(e.Cond, then, otherwise)
			f.startBlock(then)
			f.conditionally(start, func() { f.branchOn(e.Then, ifTrue, ifFalse) })
			f.startBlock(otherwise)
			f.conditionally(start, func() { f.branchOn(e.Else, ifTrue, ifFalse) })
			return
		}
	}
	f.markUnpredictable(f.b.CondBr(f.condition(e), ifTrue, ifFalse), e)
}

// markUnpredictable marks a branch on __builtin_unpredictable.
func (f *function) markUnpredictable(branch ir.Terminator, condition ast.Expr) {
	call, ok := ast.Bare(condition).(*ast.Call)
	if ok && f.codegen.OptLevel > 0 && call.Callee() != nil && call.Callee().Name == "__builtin_unpredictable" {
		f.module.Attach(branch, "unpredictable", f.module.Node())
	}
}

func (f *function) branchOnLogical(e *ast.Binary, ifTrue, ifFalse *ir.Block) {
	and := e.Op == "&&"
	if truth, known := f.knownTruth(e.X); known && truth == and {
		f.branchOn(e.Y, ifTrue, ifFalse)
		return
	}
	if truth, known := f.knownTruth(e.Y); known && truth == and {
		f.branchOn(e.X, ifTrue, ifFalse)
		return
	}
	start, second := f.b.Block, build.NewBlock("lor.lhs.false")
	if and {
		second = build.NewBlock("land.lhs.true")
		f.branchOn(e.X, second, ifFalse)
	} else {
		f.branchOn(e.X, ifTrue, second)
	}
	f.startBlock(second)
	f.conditionally(start, func() { f.branchOn(e.Y, ifTrue, ifFalse) })
}

// logical returns the value of && or ||.
func (f *function) logical(e *ast.Binary) build.Value {
	t, and := f.valueType(e.Type()), e.Op == "&&"
	op, name := build.Or, "lor"
	if and {
		op, name = build.And, "land"
	}
	if e.Type().IsVector() {
		x, y := f.scalar(e.X), f.scalar(e.Y)
		x, y = f.compareWithZero(x, "ne", "une", "cmp"), f.compareWithZero(y, "ne", "une", "cmp")
		return f.b.Cast(build.SExt, f.b.Binary(op, x, y, ""), t, "sext")
	}
	if truth, known := f.knownTruth(e.X); known && truth == and {
		return f.b.Cast(build.ZExt, f.condition(e.Y), t, name+".ext")
	} else if known {
		return f.b.Cast(build.ZExt, build.Bool(truth), t, "")
	}
	start, second, end := f.b.Block, build.NewBlock(name+".rhs"), build.NewBlock(name+".end")
	if and {
		f.branchOn(e.X, second, end)
	} else {
		f.branchOn(e.X, end, second)
	}
	decided := slices.Clone(f.fn.BranchesTo(end))
	f.startBlock(second)
	var y build.Value
	f.conditionally(start, func() { y = f.condition(e.Y) })
	last := f.b.Block
	f.startBlock(end)
	result := f.b.Phi(build.I1, "")
	for _, from := range slices.Backward(decided) {
		result.Add(build.Bool(!and), from)
	}
	result.Add(y, last)
	return f.b.Cast(build.ZExt, result, t, name+".ext")
}

// share evaluates the first operand of x ?: y, if e has that form.
func (f *function) share(e *ast.Conditional) {
	if e.Shared == nil {
		return
	}
	var shared operand
	if x := e.Shared.X; x.Info().Category != ast.RValue || abi.IsAggregate(x.Type()) {
		shared.place = f.lvalue(x)
	} else {
		shared.value = f.scalar(x)
	}
	if f.opaques == nil {
		f.opaques = map[*ast.Opaque]operand{}
	}
	f.opaques[e.Shared] = shared
}

// knownArm returns the arm that a constant condition selects, or nil.
func (f *function) knownArm(e *ast.Conditional) ast.Expr {
	switch truth, known := f.knownTruth(e.Cond); {
	case !known:
		return nil
	case truth:
		return e.Then
	}
	return e.Else
}

// choose branches to one arm of e, which emit writes, and joins the values that it returns, if any.
func (f *function) choose(e *ast.Conditional, emit func(arm ast.Expr) build.Value) build.Value {
	start, end := f.b.Block, build.NewBlock("cond.end")
	blocks := [2]*ir.Block{build.NewBlock("cond.true"), build.NewBlock("cond.false")}
	f.branchOn(e.Cond, blocks[0], blocks[1])
	var values [2]build.Value
	for i, arm := range [...]ast.Expr{e.Then, e.Else} {
		f.startBlock(blocks[i])
		f.conditionally(start, func() { values[i] = emit(arm) })
		if blocks[i] = f.b.Block; i == 0 {
			f.b.Br(end)
		}
	}
	f.startBlock(end)
	if values[0] == nil {
		return nil
	}
	result := f.b.Phi(values[0].Type(), "cond")
	result.Add(values[0], blocks[0])
	result.Add(values[1], blocks[1])
	return result
}

func (f *function) conditional(e *ast.Conditional) build.Value {
	f.share(e)
	if arm := f.knownArm(e); arm != nil {
		return f.scalar(arm)
	}
	if e.Cond.Type().IsVector() {
		return f.selectLanes(e)
	}
	if !f.isConstant(e.Then) || !f.isConstant(e.Else) {
		return f.choose(e, f.scalar)
	}
	truth := f.condition(e.Cond)
	f.b.Cast(build.ZExt, truth, build.I64, "") // clang leaves the step of a profile counter behind
	x, y := f.scalar(e.Then), f.scalar(e.Else)
	if x == nil {
		return nil
	}
	return f.b.Select(truth, x, y, "cond")
}

// isConstant reports whether e folds. Only since C++14 can something of type void be a constant.
func (f *function) isConstant(e ast.Expr) bool {
	_, ok := f.eval.Fold(e)
	return ok && (!e.Type().IsVoid() || f.lang.CPlusPlus >= 2014)
}

// chosenObject is lvalue for a conditional operator.
func (f *function) chosenObject(e *ast.Conditional) lvalue {
	f.share(e)
	if arm := f.knownArm(e); arm != nil {
		return f.lvalue(arm)
	}
	var arms []lvalue
	pointer := f.choose(e, func(arm ast.Expr) build.Value {
		object := f.lvalue(arm)
		if object.bits != nil || object.lane != nil || object.lanes != nil {
			f.unsupported(e.Pos, "a conditional operator that yields part of an object")
		}
		arms = append(arms, object)
		return object.ptr
	})
	object := f.objectAt(address{pointer, arms[0].elem, min(arms[0].align, arms[1].align)}, e.Type())
	object.declared, object.aliasing = arms[0].declared && arms[1].declared, eitherAliasing(arms[0].aliasing, arms[1].aliasing)
	return object
}
