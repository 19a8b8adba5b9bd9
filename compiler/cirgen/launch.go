package cirgen

import (
	"fmt"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/symbols"
	"golit/compiler/types"
)

// handle returns the symbol that stands for a kernel on the host: in HIP a
// constant that holds the address of the stub, and in CUDA the stub itself.
func (g *generator) handle(kernel *ast.Func, stub string) string {
	name, ok := g.HandleName(kernel)
	if !ok {
		return stub
	}
	if it, added := g.place(&g.globals, name); added {
		b, defined := g.Binding(g.Func(kernel, symbols.Stub), kernel.Body != nil), kernel.Body != nil
		it.text = words("cir.global", when(b.Linkage == symbols.Internal || !defined, `"private"`), visibility(b), "constant",
			string(b.Linkage), symbol(name), when(defined, "= #cir.global_view<"+symbol(stub)+">"), ":", g.typ(kernel.Type),
			fmt.Sprintf("{alignment = %d : i64}", g.Target.PointerSize(lang.Default)))
	}
	return name
}

// launchStub writes the host's half of a kernel: it gathers the addresses of the
// arguments, pops the launch configuration, and hands both to the runtime.
func (f *function) launchStub() {
	kernel, runtime := f.sym.Decl, f.Launch()
	if runtime.Pop == "" || f.Lang.OffloadViaLLVM {
		f.refuse(kernel.Pos, "a launch stub without -target-sdk-version=9.2 or -fhip-new-launch-api")
	}
	start := f.Declared(runtime.Start)
	const startParams = 6 // kernel, grid, block, arguments, shared memory, stream
	if start == nil || len(start.Signature().Params) != startParams {
		f.Diags.Report(kernel.Pos, diag.NoLaunchFunction, runtime.Start)
		return
	}
	params := start.Signature().Params
	args := f.argumentArray(kernel)

	const dimAlign = 8
	grid, block := f.allocaHere(params[1], "grid_dim", dimAlign), f.allocaHere(params[2], "block_dim", dimAlign)
	shared := f.allocaHere(params[4], "shared_mem", f.Layouts.Align(params[4]))
	stream := f.allocaHere(params[5], "stream", f.Layouts.Align(params[5]))
	slots := []*value{grid.ptr, block.ptr, shared.ptr, stream.ptr}
	if it, added := f.placeFunc(runtime.Pop); added {
		it.text = fmt.Sprintf("cir.func private %s(%s) -> %s", symbol(runtime.Pop), typesOf(slots), f.typ(types.Int.Type()))
	}
	f.callOp(symbol(runtime.Pop), slots, "", types.Int.Type(), true, "")

	self := f.pointer(f.funcAddress(kernel), params[0])
	values := []*value{self, f.load(grid), f.load(block), args, f.load(shared), f.load(stream)}
	f.callOp(symbol(f.declare(f.Func(start, symbols.Whole))), values, "", start.Signature().Result, false, "")
}

// argumentArray returns an array that holds the address of each of a kernel's parameters.
func (f *function) argumentArray(kernel *ast.Func) *value {
	voidPointer := types.PointerTo(types.Void.Type())
	array := types.Of(&types.Array{Elem: voidPointer, Len: int64(len(kernel.Params))})
	const align = 16
	first := f.decay(f.allocaHere(array, "kernel_args", align))
	for i, param := range kernel.Params {
		slot := f.stride(first.ptr, f.integer(int64(i), f.intType(true, 32)))
		f.store(f.pointer(f.locals[param], voidPointer), address{ptr: slot, elem: voidPointer})
	}
	return first.ptr
}
