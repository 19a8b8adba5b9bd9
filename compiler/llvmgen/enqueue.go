package llvmgen

import (
	"slices"
	"strconv"

	"github.com/llir/llvm/ir/enum"

	"golit/compiler/abi"
	"golit/compiler/ast"
	"golit/compiler/lang"
	"golit/compiler/llvm/build"
	"golit/compiler/target"
	"golit/compiler/types"
)

// enqueueKernel calls the runtime's function for the form of enqueue_kernel at hand: with or without events, and sizes of local memory.
func (f *function) enqueueKernel(e *ast.Call) build.Value {
	queue, flags := f.scalar(e.Args[0]), f.scalar(e.Args[1])
	grid := f.stackSlot(f.memoryType(e.Args[2].Type()), f.alignOf(e.Args[2].Type()), "tmp")
	f.aggregate(e.Args[2], slot{address: f.frameAddress(grid, lang.Default)})
	args, rest := []build.Value{queue, flags, grid.ptr}, e.Args[3:]
	plain, sized := "__enqueue_kernel_basic", "__enqueue_kernel_varargs"
	if !types.Is[*types.BlockPointer](rest[0].Type()) {
		plain, sized = "__enqueue_kernel_basic_events", "__enqueue_kernel_events_varargs"
		args = append(args, f.b.IntCast(f.scalar(rest[0]), build.I32, false, ""), f.eventPointer(rest[1]), f.eventPointer(rest[2]))
		rest = rest[3:]
	}
	args, sizes := append(args, f.enqueuedBlock(rest[0])...), rest[1:]
	if len(sizes) == 0 {
		return f.callRuntime(plain, build.I32, args...)
	}
	sizeType := types.FromTarget(f.target.SizeType).Type()
	arrayType := types.Of(&types.Array{Elem: sizeType, Len: int64(len(sizes))})
	array := f.stackSlot(f.memoryType(arrayType), f.alignOf(arrayType), "block_sizes")
	f.frameAddress(array, lang.Default)
	f.markLifetime("start", array)
	defer f.markLifetime("end", array)
	args = append(args, build.Int(build.I32, int64(len(sizes))))
	for i, size := range sizes {
		at := f.elementWith(array, i, 0, "")
		if i == 0 {
			args = append(args, at.ptr)
		}
		f.storeRaw(f.b.IntCast(f.scalar(size), at.elem, false, ""), at)
	}
	return f.callRuntime(sized, build.I32, args...)
}

func (f *function) eventPointer(e ast.Expr) build.Value {
	if f.isPlainZero(e) || f.eval.IsNullConstant(e) || !e.Type().IsPointer() && !e.Type().IsArray() {
		return build.Null(f.pointerType(lang.Generic))
	}
	return f.genericPointer(e)
}

func (f *function) genericPointer(e ast.Expr) build.Value {
	if e.Type().IsArray() {
		return f.b.Reinterpret(f.decay(e).ptr, f.pointerType(lang.Generic), "")
	}
	return f.b.Reinterpret(f.scalar(e), f.pointerType(lang.Generic), "")
}

// kernelQuery asks the runtime about the kernel of a block, which is the last argument.
func (f *function) kernelQuery(e *ast.Call, name string) build.Value {
	var args []build.Value
	if len(e.Args) == 2 {
		args = append(args, f.inTemporary(e.Args[0]).ptr)
	}
	return f.callRuntime("__"+name+"_impl", build.I32, append(args, f.enqueuedBlock(e.Args[len(e.Args)-1])...)...)
}

// enqueuedBlock returns how the runtime knows the kernel that runs a block, and the block's literal.
func (f *function) enqueuedBlock(e ast.Expr) []build.Value {
	c, _ := f.evaluateBlock(e)
	if c.enqueueable == nil && f.target.Arch == target.AMDGCN {
		c.enqueueable = f.amdgpuBlockKernel(c)
	} else if c.enqueueable == nil {
		c.enqueueable = f.blockKernel(c, c.invoke.Sig.Params[0], func(k *function) build.Value { return k.fn.Params[0] })
	}
	return []build.Value{build.InSpace(c.enqueueable, f.target.AddrSpace(lang.Generic)), f.b.Reinterpret(c.address, f.pointerType(lang.Generic), "")}
}

// blockKernel adds a kernel that calls a block. It takes a first parameter of its own, from which self makes the literal's address.
func (g *generator) blockKernel(c *closure, first build.Type, self func(k *function) build.Value) *build.Func {
	params := slices.Concat([]build.Type{first}, c.invoke.Sig.Params[1:])
	kernel := g.module.NewFunc(c.invoke.GlobalName+"_kernel", build.FuncOf(build.Void, params...))
	kernel.CallingConv, kernel.Attrs.Func = callingConv(g.abi.Convention(true)), g.base().decl.Union(g.base().target)
	k := g.newFunction(kernel, &abi.Signature{})
	args := []build.Value{self(k)}
	for _, param := range kernel.Params[1:] {
		args = append(args, param)
	}
	k.b.Call(c.invoke.Sig, c.invoke, "", args...).CallingConv = c.invoke.CallingConv
	k.b.Ret(nil)
	return kernel
}

// amdgpuBlockKernel adds a kernel that takes a literal by value, and returns the handle that the runtime fills in for it.
func (g *generator) amdgpuBlockKernel(c *closure) build.Constant {
	kernel := g.blockKernel(c, c.typ, func(k *function) build.Value {
		align := max(g.module.Layout.PreferredAlign(c.typ), 8)
		own := k.b.Alloca(c.typ, nil, align, "")
		k.b.Store(k.fn.Params[0], own, align)
		return k.b.Reinterpret(own, c.invoke.Sig.Params[0], "")
	})
	kernel.Linkage = enum.LinkageInternal
	handleType := g.module.NewStruct("block.runtime.handle.t")
	handleType.Opaque, handleType.Fields = false, []build.Type{build.Ptr(g.target.GlobalsSpace), build.I32, build.I32}
	handle := g.plainGlobal(kernel.GlobalName+".runtime.handle", enum.LinkageInternal, build.Null(handleType))
	handle.Immutable, handle.ExternallyInitialized, handle.Section = true, true, ".amdgpu.kernel.runtime.handle"
	g.lists.used = append(g.lists.used, kernel, handle)
	g.module.Attach(kernel, "associated", g.module.Node(handle))
	column := func(kind string, literal, local any) {
		g.module.Attach(kernel, kind, g.module.Node(append([]any{literal}, slices.Repeat([]any{local}, len(kernel.Params)-1)...)...))
	}
	column("kernel_arg_addr_space", 0, spirSpace(lang.Local))
	column("kernel_arg_access_qual", "none", "none")
	column("kernel_arg_type", "__block_literal", "void*")
	column("kernel_arg_base_type", "__block_literal", "void*")
	column("kernel_arg_type_qual", "", "")
	if g.codegen.KernelArgInfo {
		names := []any{"block_literal"}
		for i := range kernel.Params[1:] {
			names = append(names, "local_arg"+strconv.Itoa(i+1))
		}
		g.module.Attach(kernel, "kernel_arg_name", g.module.Node(names...))
	}
	return handle
}
