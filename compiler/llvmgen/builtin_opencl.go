package llvmgen

import (
	"strconv"
	"strings"

	"golit/compiler/ast"
	"golit/compiler/lang"
	"golit/compiler/llvm/build"
	"golit/compiler/types"
)

// openCLBuiltin writes one of the functions that OpenCL builds into the language. Each becomes a call of the runtime.
func (f *function) openCLBuiltin(e *ast.Call, name string) build.Value {
	switch {
	case strings.Contains(name, "_pipe"):
		return f.pipeCall(e, name)
	case strings.HasPrefix(name, "to_"):
		return f.callRuntime("__"+name, f.valueType(e.Type()), f.genericPointer(e.Args[0]))
	case name == "enqueue_kernel":
		return f.enqueueKernel(e)
	case strings.HasPrefix(name, "get_kernel_"):
		return f.kernelQuery(e, name)
	}
	f.unsupported(e.Pos, name)
	return nil
}

// pipeCall passes the arguments on, and then the size and alignment of a packet.
func (f *function) pipeCall(e *ast.Call, name string) build.Value {
	pipe, args := types.As[*types.Pipe](e.Args[0].Type()), f.scalars(e.Args)
	for i, arg := range e.Args {
		if arg.Type().IsInteger() {
			args[i] = f.b.IntCast(args[i], build.I32, false, "")
		}
	}
	switch last := len(args) - 1; {
	case name == "read_pipe" || name == "write_pipe":
		name += "_" + strconv.Itoa(len(args))
		args[last] = f.b.Reinterpret(args[last], f.pointerType(lang.Generic), "")
	case strings.HasPrefix(name, "get_") && pipe.Access == lang.WriteOnly:
		name += "_wo"
	case strings.HasPrefix(name, "get_"):
		name += "_ro"
	}
	args = append(args, build.Int(build.I32, f.layouts.Size(pipe.Elem)), build.Int(build.I32, int64(f.alignOf(pipe.Elem))))
	if strings.Contains(name, "commit_") {
		f.callRuntime("__"+name, build.Void, args...)
		return nil
	}
	return f.callRuntime("__"+name, f.valueType(e.Type()), args...)
}

// scalars evaluates expressions from the left.
func (f *function) scalars(exprs []ast.Expr) []build.Value {
	values := make([]build.Value, len(exprs))
	for i, e := range exprs {
		values[i] = f.scalar(e)
	}
	return values
}
