package llvmgen

import (
	"math"
	"slices"
	"strings"

	"golit/compiler/ast"
	"golit/compiler/builtin"
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/llvm/build"
	"golit/compiler/target"
)

// checkFeatures draws an error if the function's target lacks what a builtin needs. As in clang, a block is not checked.
func (f *function) checkFeatures(call *ast.Call, b *builtin.Builtin) {
	if b.Features == "" || f.decl == nil || f.decl.Kind == ast.BlockFunc {
		return
	}
	if _, features := f.target.Features(f.decl.TargetAttr()); !features.Satisfy(b.Features) {
		f.diags.Report(call.Begin, diag.NeedsFeature, diag.Name(b.Name), b.Features)
	}
}

// A ruledCall is a call of a builtin whose row has a Lowering.
type ruledCall struct {
	*function
	*ast.Call
	row     *builtin.Builtin
	operand string // what follows the rule's name: mostly an intrinsic
	result  build.Type
}

// ruleBuiltin writes a call by the rule that its row names. It returns nil for void.
func (f *function) ruleBuiltin(call *ast.Call, b *builtin.Builtin) build.Value {
	rule, operand, _ := strings.Cut(b.Lowering, " ")
	if strings.HasPrefix(operand, "r600.") && f.target.Arch != target.R600 {
		f.unsupported(call.Pos, b.Name+" on this target")
	}
	if call.Type().IsVoid() {
		ruledCall{f, call, b, operand, build.Void}.apply(rule)
		return nil
	}
	return ruledCall{f, call, b, operand, f.valueType(call.Type())}.apply(rule)
}

// nvptxClusterShared is the address space of a cluster's shared memory, which no source type names.
const nvptxClusterShared = 7

func (c ruledCall) apply(rule string) build.Value {
	inline := c.target.Arch == target.AMDGCN && build.Bits(c.result) <= 64
	if rule == "library" || (rule == "exponent" || rule == "scale") && !inline || c.row.Flags&builtin.Errno != 0 && c.lang.MathErrno {
		return c.libraryCall(c.Call, c.row)
	}
	switch rule {
	case "call", "scale":
		if c.row.Flags&builtin.OnTarget != 0 && !build.IsOverloaded(c.operand) {
			return c.fixedIntrinsic()
		}
		return c.intrinsic(c.values()...)
	case "exponent":
		return c.exponent()
	case "padded":
		return c.padded()
	case "remainder":
		args := c.values()
		return c.b.Binary(build.FRem, args[0], args[1], "fmod")
	case "second-out":
		return c.secondOut()
	case "absolute":
		return c.b.Intrinsic("abs", c.result, c.value(0), build.Bool(!c.codegen.WrapV))
	case "rotate":
		args := c.values()
		return c.intrinsic(args[0], args[0], args[1])
	case "count", "count-zeros", "parity", "first-set":
		return c.b.IntCast(c.countBits(rule, c.value(0)), c.result, true, "cast")
	case "sync-threads":
		return c.intrinsic(build.Int(build.I32, 0))
	case "cluster-pointer":
		return c.b.Intrinsic(c.operand, build.Ptr(nvptxClusterShared), c.values()...)
	case "sized":
		if len(c.Args) > len(c.Callee().Signature().Params) {
			c.operand += ".s"
		}
		return c.intrinsic(c.values()...)
	}
	return c.applyAMDGPU(rule)
}

// value evaluates one argument. One that must be constant is folded, whatever it reads.
func (c ruledCall) value(i int) build.Value {
	if c.row.IsConstantParam(i) {
		if folded, ok := c.eval.Fold(c.Args[i]); ok {
			return c.scalarConstant(folded, c.Args[i].Type())
		}
	}
	return c.scalar(c.Args[i])
}

func (c ruledCall) values() []build.Value {
	return c.valuesWith(func(_ int, x build.Value) build.Value { return x })
}

// valuesWith adapts each argument as soon as it is evaluated.
func (c ruledCall) valuesWith(adapt func(i int, x build.Value) build.Value) []build.Value {
	args := make([]build.Value, len(c.Args))
	for i := range args {
		args[i] = adapt(i, c.value(i))
	}
	return args
}

func (c ruledCall) intrinsic(args ...build.Value) *build.Call {
	call := c.b.Intrinsic(c.operand, c.result, args...)
	if c.operand == "sqrt" {
		c.allowError(call, 3)
	}
	return call
}

// fixedIntrinsic calls an intrinsic that has one signature. clang declares it before it
// evaluates the arguments, and casts pointers to the address spaces that it names.
func (c ruledCall) fixedIntrinsic() build.Value {
	var params []build.Type
	for _, param := range c.Callee().Signature().Params {
		if param.IsPointer() && param.Elem().Space() == lang.Default {
			params = append(params, build.Ptr(0))
		} else {
			params = append(params, c.valueType(param))
		}
	}
	c.module.Intrinsic(c.operand, build.FuncOf(c.result, params...))
	return c.intrinsic(c.valuesWith(func(i int, x build.Value) build.Value { return c.b.Reinterpret(x, params[i], "") })...)
}

// exponent computes logb where there is no library. As in clang, it evaluates the argument twice.
func (c ruledCall) exponent() build.Value {
	x, t := c.value(0), c.result
	power := c.b.ExtractValue(c.b.Intrinsic("frexp", build.StructOf(t, build.I32), x), 1, "")
	finite := c.b.Cast(build.SIToFP, c.b.BinaryWith(build.Add, build.NSW, power, build.Int(build.I32, -1), ""), t, "")
	magnitude := c.b.Intrinsic("fabs", t, c.value(0))
	nonZero := c.b.Select(c.b.Compare("one", magnitude, build.Float(t, math.Inf(1)), ""), finite, magnitude, "")
	return c.b.Select(c.b.Compare("oeq", x, build.Null(t), ""), build.Float(t, math.Inf(-1)), nonZero, "")
}

// padded calls an intrinsic that ends in a flag, which is false unless the call has an extra argument.
func (c ruledCall) padded() build.Value {
	args := c.values()
	named := len(c.Callee().Signature().Params)
	if len(args) == named {
		return c.intrinsic(append(args, build.Bool(false))...)
	}
	return c.intrinsic(append(slices.Clip(args[:named]), c.b.IntCast(args[named], build.I1, false, ""))...)
}

// secondOut calls an intrinsic with two results, and stores the second through the last argument.
func (c ruledCall) secondOut() build.Value {
	args, out := c.values(), c.Args[1].Type().Elem()
	pair := c.b.Intrinsic(c.operand, build.StructOf(c.result, c.valueType(out)), args[0])
	c.store(c.b.ExtractValue(pair, 1, ""), c.pointee(args[1], out))
	return c.b.ExtractValue(pair, 0, "")
}

// countBits returns a count that is as wide as x.
func (c ruledCall) countBits(rule string, x build.Value) build.Value {
	t, zeroIsPoison := x.Type(), build.Bool(true)
	switch rule {
	case "count":
		return c.b.Intrinsic(c.operand, t, x)
	case "count-zeros":
		return c.b.Intrinsic(c.operand, t, x, zeroIsPoison)
	case "parity":
		return c.b.Binary(build.And, c.b.Intrinsic("ctpop", t, x), build.Int(t, 1), "")
	}
	position := c.b.Binary(build.Add, c.b.Intrinsic("cttz", t, x, zeroIsPoison), build.Int(t, 1), "")
	return c.b.Select(c.b.Compare("eq", x, build.Null(t), "iszero"), build.Null(t), position, "ffs")
}
