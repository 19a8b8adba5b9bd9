package llvmgen

import (
	"golit/compiler/ast"
	"golit/compiler/layout"
	"golit/compiler/llvm/build"
	"golit/compiler/target"
	"golit/compiler/types"
)

// argumentList returns the va_list that e names. One that is an array has decayed.
func (f *function) argumentList(e ast.Expr) address {
	if e.Info().Category == ast.RValue {
		return f.dereference(e).address
	}
	return f.lvalue(e).address
}

func (f *function) variadicBuiltin(e *ast.Call, name string) build.Value {
	lists := []build.Value{f.argumentList(e.Args[0]).ptr}
	if name == "va_copy" {
		lists = append(lists, f.argumentList(e.Args[1]).ptr)
	}
	f.b.Intrinsic(name, build.Void, lists...)
	return nil
}

// nextArgument returns the next of a function's variadic arguments, which GPUs pack into a buffer.
func (f *function) nextArgument(e *ast.VAArg) lvalue {
	t, list := e.Type(), f.argumentList(e.List)
	size, align := layout.AlignUp(f.layouts.Size(t), 4), 4
	switch {
	case f.target.Arch == target.NVPTX:
		size, align = f.layouts.Size(t), f.alignOf(t)
	case f.target.Arch == target.X86_64 && t.IsScalar() && f.layouts.Size(t) <= 8 && !types.Is[*types.Complex](t):
		return f.objectAt(address{f.nextSysVScalar(list, t.IsFloat()), f.memoryType(t), f.alignOf(t)}, t)
	case !f.target.IsAMDGPU() && !f.target.IsAMDSPIRV():
		f.unsupported(e.Pos, "va_arg of this type on this target")
	}
	var current build.Value = f.loadRaw(list, "argp.cur")
	if f.target.Arch == target.NVPTX && align > 1 {
		past := f.b.GEP(build.I8, current, build.InBounds, "", build.Int(build.I32, int64(align-1)))
		name := build.NameOf(current) + ".aligned"
		current = f.b.Intrinsic("ptrmask", current.Type(), past, f.intPtr(int64(-align)))
		f.fn.Label(current, name)
	}
	f.storeRaw(f.b.GEP(build.I8, current, build.InBounds, "argp.next", f.intPtr(size)), list)
	return f.objectAt(address{current, f.memoryType(t), align}, t)
}

// nextSysVScalar returns the address of x86-64's next argument: among the saved registers of its class while they last, and then on the stack.
func (f *function) nextSysVScalar(list address, float bool) build.Value {
	const overflowArea, saveArea, word = 2, 3, 8
	class, field, last, step := "gp", 0, int64(40), int64(word)
	if float {
		class, field, last, step = "fp", 1, 160, 2*word
	}
	offsetAt := f.element(list, field, class+"_offset_p")
	offset := f.loadRaw(offsetAt, class+"_offset")
	inRegister, inMemory, end := build.NewBlock("vaarg.in_reg"), build.NewBlock("vaarg.in_mem"), build.NewBlock("vaarg.end")
	f.b.CondBr(f.b.Compare("ule", offset, build.Int(build.I32, last), "fits_in_"+class), inRegister, inMemory)

	f.startBlock(inRegister)
	saved := f.b.GEP(build.I8, f.loadRaw(f.element(list, saveArea, ""), "reg_save_area"), 0, "", offset)
	f.storeRaw(f.b.Binary(build.Add, offset, build.Int(build.I32, step), ""), offsetAt)
	f.branch(end)

	f.startBlock(inMemory)
	stackAt := f.element(list, overflowArea, "overflow_arg_area_p")
	stacked := f.loadRaw(stackAt, "overflow_arg_area")
	f.storeRaw(f.b.GEP(build.I8, stacked, 0, "overflow_arg_area.next", build.Int(build.I32, word)), stackAt)

	f.startBlock(end)
	result := f.b.Phi(saved.Type(), "vaarg.addr")
	result.Add(saved, inRegister)
	result.Add(stacked, inMemory)
	return result
}
