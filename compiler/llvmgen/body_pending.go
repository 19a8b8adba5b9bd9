package llvmgen

import (
	"golit/compiler/ast"
	"golit/compiler/llvm/build"
	"golit/compiler/symbols"
)

type bodyState struct{}

type function struct{ *generator }

func (g *generator) emitBody(sym *symbols.Func, fn *build.Func) {
	g.diags.NotImplemented(sym.Decl.Pos, "function bodies")
}

func (g *generator) globalBlock(lit *ast.BlockLit) build.Constant { return nil }

// errnoTag returns the TBAA access tag of an int, or nil when there is no TBAA.
func (g *generator) errnoTag() *build.Node { return nil }
