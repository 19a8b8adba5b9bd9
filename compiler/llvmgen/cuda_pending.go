package llvmgen

import (
	"github.com/llir/llvm/ir"

	"golit/compiler/ast"
	"golit/compiler/llvm/build"
	"golit/compiler/symbols"
)

func (g *generator) declareHandle(sym *symbols.Func, fn *build.Func)                 {}
func (g *generator) finishStartup()                                                  {}
func (g *generator) initializeAtStartup(v *ast.Var, global *ir.Global, dynamic bool) {}
func (f *function) initializeOnce(v *ast.Var, global *ir.Global, dynamic bool)       {}
