package llvmgen

import (
	"slices"

	"golit/compiler/abi"
	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/llvm/build"
	"golit/compiler/target"
)

// lowersPrintf reports whether printf is the compiler's to write, and not a function of a library.
func (g *generator) lowersPrintf() bool {
	return g.target.Arch == target.NVPTX || g.lang.HIP && (g.target.Arch == target.AMDGCN || g.target.IsAMDSPIRV())
}

// gpuPrintf writes a call of printf on a device that lowersPrintf.
func (f *function) gpuPrintf(e *ast.Call) build.Value {
	operands := f.arguments(e.Callee().Signature(), e.Args, false)
	if slices.ContainsFunc(operands, func(arg operand) bool { return abi.IsAggregate(arg.typ) }) {
		f.diags.Report(e.Begin, diag.CannotCompile, "non-scalar arg to printf", e.Range)
		return build.Null(build.I32)
	}
	args := make([]build.Value, len(operands))
	for i, arg := range operands {
		args[i] = arg.value
	}
	if f.target.Arch == target.NVPTX {
		return f.vprintf(args[0], args[1:])
	}
	defer func(flags build.Flags) { f.b.FastMath = flags }(f.b.FastMath)
	f.b.FastMath = 0
	p := newAMDGPUPrintf(f.generator, &f.b, args)
	if f.codegen.BufferedPrintf {
		return p.sendBuffer()
	}
	if !p.canSendEach() {
		f.unsupported(e.Pos, "this type of argument of printf")
	}
	return p.sendEach()
}

// vprintf calls NVPTX's function of that name, which takes the arguments in a struct.
func (f *function) vprintf(format build.Value, args []build.Value) build.Value {
	data, ptr := f.module.Layout, build.Ptr(0)
	var buffer build.Value = build.Null(ptr)
	if len(args) > 0 {
		record := f.module.NewStruct("printf_args")
		record.Opaque, record.Fields = false, build.TypesOf(args)
		buffer = f.stackSlot(record, data.PreferredAlign(record), "tmp").ptr
		for i, arg := range args {
			f.b.Store(arg, f.b.StructGEP(record, buffer, i, ""), data.PreferredAlign(arg.Type()))
		}
	}
	return f.callRuntime("vprintf", build.I32, format, buffer)
}
