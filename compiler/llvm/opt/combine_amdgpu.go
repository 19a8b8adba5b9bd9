package opt

import (
	"slices"
	"strings"

	"golit/compiler/llvm/build"
)

// rewriteAMDGPUIntrinsic makes the changes that depend on the hardware, so not for SPIR-V that may run on it.
func (f *function) rewriteAMDGPUIntrinsic(n *node, call *build.Call, name string) value {
	switch args := call.Args; {
	case !f.amdgpu:
	case name == "amdgcn.wavefrontsize" && f.wavefrontSize() != 0:
		return build.Int(call.Typ, f.wavefrontSize())
	case name == "amdgcn.update.dpp":
		// With every row and bank enabled and out-of-range lanes reading zero, the old value is never used.
		if isNumber(args[3], 15) && isNumber(args[4], 15) && isNumber(args[5], -1) && !build.IsPoison(args[0]) {
			f.setOperand(n, 1, build.Poison(args[0].Type()))
		}
	case name == "amdgcn.ballot" && build.IsNull(args[0]):
		return build.Null(call.Typ)
	case name == "amdgcn.ballot" && laneBits(call) == 64 && f.wavefrontSize() == 32:
		narrow := f.b.Intrinsic(name, build.I32, args[0])
		f.takeName(narrow, call)
		return f.b.Cast(build.ZExt, narrow, call.Typ, "")
	case (name == "amdgcn.readfirstlane" || name == "amdgcn.readlane") && build.IsConstant(args[0]):
		return args[0]
	case strings.HasPrefix(name, "amdgcn.mfma.scale.") && strings.HasSuffix(name, ".f8f6f4"):
		return f.shortenMatrices(call, name, map[int]value{0: args[3], 1: args[4]})
	case strings.HasPrefix(name, "amdgcn.wmma.") && strings.HasSuffix(name, ".f8f6f4"):
		return f.shortenMatrices(call, name, map[int]value{1: args[0], 3: args[2]})
	}
	return nil
}

// wavefrontSize returns how many lanes the target's waves have, or 0 if the code may run with either size.
func (f *function) wavefrontSize() int64 {
	features, _ := f.fn.Attrs.Func.Get("target-features")
	switch narrow, wide := strings.Contains(features.Value, "+wavefrontsize32"), strings.Contains(features.Value, "+wavefrontsize64"); {
	case narrow == wide:
		return 0
	case narrow:
		return 32
	}
	return 64
}

// shortenMatrices passes only the registers that a matrix of 6-bit or 4-bit numbers fills.
// formats gives, by the position of each matrix among the arguments, the one that says what it holds.
func (f *function) shortenMatrices(call *build.Call, name string, formats map[int]value) value {
	bitsByFormat := [...]int{8, 8, 6, 6, 4}
	args, full := slices.Clone(call.Args), 8
	if strings.Contains(name, "wmma") {
		full = 16
	}
	for i, arg := range args {
		format, ok := build.IntValue(formats[i])
		if !ok || format < 0 || format >= int64(len(bitsByFormat)) {
			continue
		}
		if needed := full * bitsByFormat[format] / 8; needed < build.Len(arg.Type()) {
			args[i] = f.b.Shuffle(arg, nil, lanesOf(needed, func(lane int) int { return lane }), "")
		}
	}
	if slices.Equal(args, call.Args) {
		return nil
	}
	return f.b.Intrinsic(name, call.Typ, args...)
}
