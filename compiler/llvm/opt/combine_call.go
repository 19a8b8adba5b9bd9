package opt

import (
	"fmt"
	"math/big"
	"math/bits"
	"strings"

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
	case "amdgcn.wavefrontsize":
		if size := f.wavefrontSize(); size != 0 {
			return build.Int(call.Typ, size)
		}
	case "amdgcn.update.dpp":
		// With every row and bank enabled and out-of-range lanes reading zero, the old value is never used.
		if args := call.Args; isNumber(args[3], 15) && isNumber(args[4], 15) && isNumber(args[5], -1) && !build.IsPoison(args[0]) {
			f.setOperand(n, 1, build.Poison(args[0].Type()))
		}
	}
	return nil
}

// wavefrontSize returns how many lanes the target's waves have, or 0 if the code may run with either size.
func (f *function) wavefrontSize() int64 {
	features, _ := f.fn.Attrs.Func.Get("target-features")
	switch narrow, wide := strings.Contains(features.Value, "+wavefrontsize32"), strings.Contains(features.Value, "+wavefrontsize64"); {
	case !f.amdgpu || narrow == wide:
		return 0
	case narrow:
		return 32
	}
	return 64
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
