package llvmgen

import (
	"github.com/llir/llvm/ir"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/layout"
	"golit/compiler/llvm/build"
	"golit/compiler/symbols"
	"golit/compiler/types"
)

// launchAlign is the alignment of the block of arguments that a stub hands to the runtime.
const launchAlign = 16

// declareHandle adds the constant that stands for a kernel in HIP host code, when its stub is first named.
func (g *generator) declareHandle(sym *symbols.Func, stub *build.Func) {
	name, ok := g.symbols.HandleName(sym.Decl)
	if !ok || g.handles[sym.Decl] != nil {
		return
	}
	handle := g.module.NewGlobal(name, stub.Type(), g.target.GlobalsSpace)
	g.handles[sym.Decl] = handle
	handle.Immutable, handle.Align = true, g.pointerAlign()
	handle.Linkage, handle.Visibility = stub.Linkage, stub.Visibility
	if sym.Decl.Body != nil {
		handle.Comdat = comdatOf(name, g.symbols.Binding(sym, true))
	}
}

// launch evaluates kernel<<<…>>>(…): the stub is called if the runtime accepts the configuration.
func (f *function) launch(e *ast.Call) {
	start, accepted, end := f.b.Block, build.NewBlock("kcall.configok"), build.NewBlock("kcall.end")
	f.branchOn(e.Launch, end, accepted)
	f.startBlock(accepted)
	f.conditionally(start, func() {
		to := f.plainCallee(e)
		args := f.arguments(to.typ, e.Args, false)
		if to.decl == nil && f.lang.HIP && !f.lang.IsDevice {
			to.pointer = f.b.Load(to.pointer.Type(), to.pointer, int(f.pointerAlign()), "")
		}
		f.invoke(to, args, slot{})
	})
	f.startBlock(end)
}

// launchStub writes the host function that passes a kernel's arguments to the runtime.
func (f *function) launchStub() {
	var kernel build.Constant = f.fn
	if handle := f.handles[f.decl]; handle != nil {
		handle.Linkage, handle.Init, kernel = f.fn.Linkage, f.fn, handle
	}
	f.kernels = append(f.kernels, stubbedKernel{f.decl, kernel})
	end := build.NewBlock("setup.end")
	if launch := f.symbols.Launch(); launch.Pop != "" {
		f.launchAtOnce(launch, kernel)
	} else {
		f.setUpArguments(launch, end)
		f.callRuntime(launch.Start, build.I32, kernel)
	}
	f.startBlock(end)
}

// setUpArguments copies each argument to the runtime, as the older launch form does, and gives up at the first failure.
func (f *function) setUpArguments(launch symbols.Launch, failed *ir.Block) {
	f.runtimeFunc(launch.Setup, build.FuncOf(build.I32, build.Ptr(0), f.sizeType(), f.sizeType()))
	offset := int64(0)
	for _, param := range f.decl.Params {
		size, next := f.layouts.Size(param.Type), build.NewBlock("setup.next")
		offset = layout.AlignUp(offset, f.alignOf(param.Type))
		status := f.callRuntime(launch.Setup, build.I32, f.locals[param].ptr, f.intPtr(size), f.intPtr(offset))
		f.b.CondBr(f.b.Compare("eq", status, build.Null(build.I32), ""), next, failed)
		f.startBlock(next)
		offset += size
	}
}

// launchAtOnce fetches the configuration, and starts the kernel with it and the arguments.
func (f *function) launchAtOnce(launch symbols.Launch, kernel build.Constant) {
	arguments := f.argumentPointers
	if f.lang.OffloadViaLLVM {
		arguments = f.argumentRecord
	}
	block, start := arguments(), f.symbols.Declared(launch.Start)
	if start == nil {
		f.diags.Report(f.decl.Pos, diag.NoLaunchFunction, launch.Start)
		return
	}
	params := start.Signature().Params
	if len(params) != 6 || !params[1].IsRecord() || !params[2].IsRecord() {
		f.unsupported(start.Pos, "a launch function with these parameters")
	}
	const dimAlign = 8
	dim3, ptr, word := f.memoryType(params[1]), build.Ptr(0), int(f.pointerAlign())
	grid, group := f.alloca(dim3, dimAlign, "grid_dim"), f.alloca(dim3, dimAlign, "block_dim")
	shared, stream := f.alloca(f.sizeType(), word, "shmem_size"), f.alloca(ptr, word, "stream")
	f.callRuntime(launch.Pop, build.I32, grid.ptr, group.ptr, shared.ptr, stream.ptr)
	args := []operand{{value: kernel}, f.operandAt(grid, params[1]), f.operandAt(group, params[2]),
		{value: block}, {value: f.loadRaw(shared, "")}, {value: f.loadRaw(stream, "")}}
	to := callee{typ: &types.Func{Result: start.Signature().Result, Params: params}}
	to.pointer = f.runtimeFunc(launch.Start, f.funcType(f.classifyCall(to, args)))
	f.invoke(to, args, slot{})
}

// argumentPointers returns an array of the addresses of the arguments.
func (f *function) argumentPointers() build.Value {
	ptr, params := build.Ptr(0), f.decl.Params
	array := f.b.Alloca(ptr, f.intPtr(max(int64(len(params)), 1)), launchAlign, "kernel_args")
	for i, param := range params {
		f.b.Store(f.locals[param].ptr, f.b.GEP(ptr, array, 0, "", build.Int(build.I32, int64(i))), int(f.pointerAlign()))
	}
	return array
}

// argumentRecord returns what LLVM's offloading runtime takes: the size and the address of a struct of the arguments.
func (f *function) argumentRecord() build.Value {
	values, header, ptr := f.module.NewStruct(""), f.module.NewStruct(""), build.Ptr(0)
	for _, param := range f.decl.Params {
		values.Fields = append(values.Fields, f.memoryType(param.Type))
	}
	values.Opaque, header.Opaque, header.Fields = false, false, []build.Type{build.I64, ptr, ptr}
	record, params := f.stackSlot(values, launchAlign, "kernel_args"), f.stackSlot(header, launchAlign, "kernel_launch_params")
	for i, x := range [...]build.Value{build.Int(build.I64, f.module.Layout.Size(values)), record.ptr, build.Null(ptr)} {
		f.storeRaw(x, f.element(params, i, ""))
	}
	for i, param := range f.decl.Params {
		f.storeRaw(f.loadRaw(f.locals[param], ""), f.element(record, i, ""))
	}
	return params.ptr
}
