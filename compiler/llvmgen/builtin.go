package llvmgen

import (
	"slices"
	"strings"

	"golit/compiler/ast"
	"golit/compiler/builtin"
	"golit/compiler/consteval"
	"golit/compiler/llvm/build"
	"golit/compiler/symbols"
	"golit/compiler/types"
)

// builtinCall writes a call of a builtin, and returns nil for void.
func (f *function) builtinCall(e *ast.Call, b *builtin.Builtin) build.Value {
	switch value, _ := f.eval.Fold(e); value.(type) {
	case consteval.Int, consteval.Float:
		return f.scalarConstant(value, e.Type())
	}
	if f.checkFeatures(e, b); b.Lowering != "" {
		return f.ruleBuiltin(e, b)
	}
	return f.namedBuiltin(e, b)
}

// libraryName returns the name of the library function that a builtin stands for.
func libraryName(b *builtin.Builtin) string { return strings.TrimPrefix(b.Name, "__builtin_") }

// libraryCall writes a builtin as an ordinary call of its library function.
func (f *function) libraryCall(e *ast.Call, b *builtin.Builtin) build.Value {
	decl := *e.Callee()
	decl.Name, decl.ExternC, decl.Parent = libraryName(b), true, nil
	t := *decl.Signature()
	t.Params = slices.Clone(t.Params)
	for i := range t.Params {
		t.Params[i] = e.Args[i].Type() // a pointer keeps its address space
	}
	if f.target.IsSPIR() && !t.SameParams(decl.Signature()) {
		f.unsupported(e.Pos, b.Name+" with this address space on SPIR")
	}
	decl.Type = types.Of(&t)
	to := f.calleeOf(&decl, symbols.Whole)
	return f.invoke(to, f.arguments(to.typ, e.Args, false), slot{}).value
}
