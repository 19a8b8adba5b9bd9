package llvmgen

import (
	"github.com/llir/llvm/ir/enum"

	"golit/compiler/ast"
	"golit/compiler/builtin"
	"golit/compiler/llvm/build"
)

type blockState struct{}
type closure struct{}
type atomicOptions struct{ remote, fineGrained, ignoreDenormals bool }

func (o *atomicOptions) apply(attrs ast.Attrs)   {}
func (c *closure) captures(v *ast.Var) bool      { return false }
func (f *function) captured(v *ast.Var) address  { return address{} }
func (f *function) noteBlockVariable(v *ast.Var) {}
func (g *generator) globalBlock(lit *ast.BlockLit) build.Constant {
	g.diags.NotImplemented(lit.Pos, "blocks")
	return nil
}
func (f *function) blockLiteral(e *ast.BlockLit) build.Value { return f.globalBlock(e) }
func (f *function) callBlock(e *ast.Call, dest slot) operand {
	f.unsupported(e.Pos, "blocks")
	return operand{}
}
func (f *function) asm(s *ast.Asm)                   { f.unsupported(s.Begin, "inline assembly") }
func (f *function) nextArgument(e *ast.VAArg) lvalue { f.unsupported(e.Pos, "va_arg"); return lvalue{} }
func (f *function) namedBuiltin(e *ast.Call, b *builtin.Builtin) build.Value {
	f.unsupported(e.Pos, b.Name)
	return nil
}
func (f *function) loadAtomic(from lvalue, order enum.AtomicOrdering) build.Value {
	f.unsupported(0, "atomics")
	return nil
}
func (f *function) storeAtomic(x build.Value, to lvalue, order enum.AtomicOrdering) {
	f.unsupported(0, "atomics")
}
func (f *function) stepAtomic(e *ast.Unary, object lvalue) build.Value {
	f.unsupported(0, "atomics")
	return nil
}
func (f *function) updateAtomic(e *ast.Assign, object lvalue, y build.Value) build.Value {
	f.unsupported(0, "atomics")
	return nil
}
