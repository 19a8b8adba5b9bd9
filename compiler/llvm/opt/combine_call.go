package opt

import (
	"fmt"
	"math/big"
	"math/bits"

	"golit/compiler/llvm/build"
)

func (f *function) rewriteCall(n *node, call *build.Call) value {
	if b, ok := bulkOf(call); ok {
		f.rewriteBulkCall(n, b)
		return nil
	}
	for i, arg := range call.Args {
		if build.IsPointer(arg.Type()) && !argumentHas(call, i, "nonnull") && f.isNonNull(arg) {
			call.Attrs.SetParam(i, call.Attrs.Param(i).With("nonnull"))
		}
		if n.useCount > 0 && argumentHas(call, i, "returned") {
			f.redirect(n, arg)
		}
	}
	if name := intrinsicOf(call); name != "" {
		return f.rewriteIntrinsic(n, call, name)
	}
	if callee := calleeOf(call); callee != nil && call.Attrs.Func.Has("convergent") && !callee.Attrs.Func.Has("convergent") {
		call.Attrs.Func = call.Attrs.Func.Without("convergent")
	}
	return nil
}

func (f *function) rewriteIntrinsic(n *node, call *build.Call, name string) value {
	switch name {
	case "expect", "expect.with.probability":
		return call.Args[0]
	case "assume":
		if isNumber(call.Args[0], -1) && len(call.OperandBundles) == 0 {
			f.erase(n)
		}
	case "lifetime.start":
		if intrinsicOf(n.next.inst) == "lifetime.end" && n.next.operand(1) == call.Args[0] {
			f.erase(n.next)
			f.erase(n)
		}
	case "ctlz", "cttz", "ctpop":
		if width := laneBits(call); width > 2 && !call.Attrs.Result.Has("range") {
			call.Attrs.Result = call.Attrs.Result.With(fmt.Sprintf("range(i%d 0, %d)", width, width+1))
		}
	case "smin", "smax", "umin", "umax", "minnum", "maxnum", "fma", "fmuladd":
		if build.IsConstant(call.Args[0]) && !build.IsConstant(call.Args[1]) {
			f.swapOperands(n, 1, 2)
		}
	default:
		return f.rewriteAMDGPUIntrinsic(n, call, name)
	}
	return nil
}

// integerIntrinsics computes intrinsics on scalars of at most 64 bits. The operands are sign-extended.
var integerIntrinsics = map[string]func(x, y int64, width int) int64{
	"smin": func(x, y int64, _ int) int64 { return min(x, y) },
	"smax": func(x, y int64, _ int) int64 { return max(x, y) },
	"umin": func(x, y int64, _ int) int64 { return int64(min(uint64(x), uint64(y))) },
	"umax": func(x, y int64, _ int) int64 { return int64(max(uint64(x), uint64(y))) },
	"abs":  func(x, _ int64, _ int) int64 { return max(x, -x) },
	"ctpop": func(x, _ int64, width int) int64 {
		return int64(bits.OnesCount64(uint64(x) & lowBits(width)))
	},
	"ctlz": func(x, _ int64, width int) int64 { return int64(width - bits.Len64(uint64(x)&lowBits(width))) },
	"cttz": func(x, _ int64, width int) int64 { return int64(min(bits.TrailingZeros64(uint64(x)), width)) },
	"bswap": func(x, _ int64, width int) int64 {
		return int64(bits.ReverseBytes64(uint64(x)) >> (64 - width))
	},
	"bitreverse": func(x, _ int64, width int) int64 { return int64(bits.Reverse64(uint64(x)) >> (64 - width)) },
}

// foldIntrinsic returns the result of a call whose arguments are all constants, or nil.
func foldIntrinsic(call *build.Call) constant {
	name := intrinsicOf(call)
	if name == "" || len(call.Args) == 0 {
		return nil
	}
	if compute := integerIntrinsics[name]; compute != nil && laneBits(call) <= 64 {
		x, xKnown := number(call.Args[0])
		if y, yKnown := number(call.Args[len(call.Args)-1]); xKnown && yKnown {
			return build.Int(call.Typ, compute(x, y, laneBits(call)))
		}
	}
	switch x, isScalar := call.Args[0].(*build.FloatConst); {
	case name == "is.constant" && (isScalar || build.IsInt(call.Args[0].Type()) && !is[*build.ConstExpr](call.Args[0])):
		return build.Bool(true)
	case name == "fabs" && isScalar && !x.NaN:
		return build.BigFloat(call.Typ, new(big.Float).Abs(x.X))
	case name == "fma" || name == "fmuladd":
		return fusedMultiplyAdd(call)
	}
	return nil
}

func fusedMultiplyAdd(call *build.Call) constant {
	var operands [3]*big.Float
	for i, arg := range call.Args {
		x, ok := build.SplatValue(arg.(constant)).(*build.FloatConst)
		if !ok || x.NaN || x.X.IsInf() || laneBits(call) > 64 {
			return nil
		}
		operands[i] = x.X
	}
	const exactBits = 4400 // spans the product of two doubles and a third
	result := new(big.Float).SetPrec(exactBits).Mul(operands[0], operands[1])
	return build.BigFloat(call.Typ, result.Add(result, operands[2]))
}
