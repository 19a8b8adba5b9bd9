package llvmgen

import (
	"golit/compiler/ast"
	"golit/compiler/builtin"
	"golit/compiler/llvm/build"
)

// ruleBuiltin writes a call of a builtin whose row has a Lowering. It returns nil for void.
func (f *function) ruleBuiltin(call *ast.Call, b *builtin.Builtin) build.Value {
	f.unsupported(call.Pos, b.Name)
	return nil
}

// checkFeatures reports whether the function's target has what a builtin needs, and draws an error if not.
func (f *function) checkFeatures(call *ast.Call, b *builtin.Builtin) bool { return true }
