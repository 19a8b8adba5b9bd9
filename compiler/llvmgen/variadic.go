package llvmgen

import (
	"golit/compiler/ast"
	"golit/compiler/layout"
	"golit/compiler/llvm/build"
	"golit/compiler/target"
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
	case !f.target.IsAMDGPU() && !f.target.IsAMDSPIRV():
		f.unsupported(e.Pos, "va_arg on this target")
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
